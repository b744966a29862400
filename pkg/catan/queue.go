package catan

import (
	"slices"
	"strconv"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
)

func (l *lobbyRoom) queue() lobby.Queue[match.Entrant] {
	return lobby.Queue[match.Entrant]{
		QueueState: &l.QueueState,
		Size:       l.settings.PlayersToStart,
		AllowFewer: l.settings.Bots,
		Wait:       seconds(l.settings.QueueWait),
		Countdown:  seconds(l.settings.GameStartCountdown),
		HasRoom:    l.hasFreeWorld,
		NoRoom:     game.T("<yellow>Every island is in use. Your match starts when one ends."),
		Start:      l.launch,
	}
}

func (l *lobbyRoom) force(tx game.Tx) error {
	switch {
	case len(l.Entrants) == 0:
		return game.T("Nobody is in the queue. Add somebody with /set.q \\<player>.")
	case !l.hasFreeWorld():
		return game.T("All <0> match worlds are in use. Wait, use /set.stop, or raise max_worlds.", l.settings.MaxWorlds)
	}
	l.queue().Force(tx)
	return nil
}

func (l *lobbyRoom) hasFreeWorld() bool { return len(l.Matches) < l.settings.MaxWorlds }

// launch starts a match in a world whose name has never been used.
func (l *lobbyRoom) launch(tx game.Tx, entrants []match.Entrant) {
	worlds, name := tx.Server().Worlds, ""
	for name == "" || slices.Contains(worlds, name) {
		l.Started++
		name = "settlers_" + strconv.Itoa(l.Started)
	}
	start := match.Start{Rules: l.settings.Rules, Players: entrants, Spawns: l.settings.Spawns}
	if slices.Contains(worlds, templateWorld) {
		start.Template = templateWorld
	}
	if l.hasLobby(tx) {
		start.Exit = lobbyWorld
	}
	tx.Send(l.matches.ID(name), match.StartTopic, start)
	l.Matches = append(l.Matches, name)
}

func (l *lobbyRoom) describeQueue(scene game.Scene) {
	if len(l.Entrants) == 0 {
		return
	}
	next := map[lobby.Phase]game.Text{
		lobby.Gathering: game.T("<gray>Waiting for players"),
		lobby.Waiting:   game.T("<gray>Bots fill in after"),
		lobby.Blocked:   game.T("<gray>Waiting for an island"),
		lobby.Counting:  game.T("<green>Starting in"),
		lobby.Forced:    game.T("<green>Starting in"),
	}
	sidebar := game.Sidebar{Title: game.T("<gold>Settlers"), Lines: []game.Line{
		{Text: game.T("Queue: <0>/<1>", len(l.Entrants), l.settings.PlayersToStart)},
		{Text: next[l.Phase], Until: l.DueAt},
		{Text: game.T("<gray>/set.dq to leave")},
	}}
	for _, e := range l.Entrants {
		sidebar.Players = append(sidebar.Players, e.ID)
	}
	scene.Put("sidebar", sidebar)
}
