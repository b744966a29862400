package catan

import (
	"maps"
	"slices"
	"strconv"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
)

// launch starts a match in a world whose name has never been used.
func (l *lobbyRoom) launch(tx game.Tx, m mode, entrants []match.Entrant) {
	worlds, name := tx.Server().Worlds, ""
	for name == "" || slices.Contains(worlds, name) {
		l.Started++
		name = "settlers_" + strconv.Itoa(l.Started)
	}
	start := match.Start{Rules: m.settings.Rules, Players: slices.Clone(entrants), Spawns: l.settings.Spawns, Mode: m.Name, Overrides: m.Values}
	for i, e := range entrants {
		start.Players[i].Party = 1 + l.PartyIndex(e.ID)
	}
	l.offerTemplate(tx.Server(), &start)
	if l.hasLobby(tx) {
		start.Exit = lobbyWorld
	}
	tx.Send(l.matches.ID(name), match.StartTopic, start)
	l.Matches = append(l.Matches, name)
	if _, own := m.Values[victoryCommandsKey]; own {
		if l.VictoryCommands == nil {
			l.VictoryCommands = map[string][]string{}
		}
		l.VictoryCommands[name] = m.settings.VictoryCommands
	}
}

// victoryCommands returns what the winners of the match in a world are given.
func (l *lobbyRoom) victoryCommands(world string) []string {
	if commands, own := l.VictoryCommands[world]; own {
		return commands
	}
	return l.settings.VictoryCommands
}

// forgetMatches frees the worlds of the matches that are gone.
func (l *lobbyRoom) forgetMatches(gone func(world string) bool) {
	l.Matches = slices.DeleteFunc(l.Matches, gone)
	maps.DeleteFunc(l.VictoryCommands, func(world string, _ []string) bool { return gone(world) })
}
