package catan

import (
	"maps"
	"time"

	"github.com/parlormc/parlor/pkg/catan/bots"
	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
)

// soloInterval is the least time between a player's starts, since each has the server make a world.
const soloInterval = time.Minute

// solo starts a match against bots for the sender alone, unless there is one under way to offer them first.
func (s *settlers) solo(call game.Call) error {
	player, m := call.Sender().Player, s.defaultMode()
	if named := s.modeArg().Get(call); named != nil {
		m = *named
	}
	strength, picked := strengthArg().Lookup(call)
	if !picked {
		strength = m.settings.Strength()
	}
	if !m.settings.Bots {
		return game.T("There are no bots in <0>, so it can't be played alone. <1>", m.Name, button(game.T("Join the queue"), "set.q "+m.Name))
	}
	// The match's own start has no sender, so nothing else would keep this from being a way out of a fight.
	if err := call.Sender().Hindrance.Refusal(); err != nil {
		return err
	}
	_, playing := s.matchOf(call, player.ID)
	if world := s.joinableMatch(call, m.Name, player.ID); world != "" && !playing && anywayArg().Get(call) == "" {
		line := "set.solo " + m.Name + " " + strength.String()
		if w := wishArg().Get(call); w != nil {
			line = w.addTo(line)
		}
		call.Reply(offer(world))
		call.Reply(game.T("For an island of your own, add \"anyway\" to the command. <0>", button(game.T("Play alone anyway"), line+" anyway")))
		return nil
	}
	return s.inLobby(call, func(l *lobbyRoom, tx game.Tx) error {
		return l.startSolo(tx, request{player: player, own: true, mode: &m, wish: wishArg().Get(call)}, strength)
	})
}

func (l *lobbyRoom) startSolo(tx game.Tx, r request, strength bots.Strength) error {
	entrant, err := l.takeOut(tx, r.player, r)
	if err != nil {
		return err
	}
	tx.Release(r.player.ID)
	maps.DeleteFunc(l.SoloStarts, func(_ game.PlayerID, at time.Duration) bool { return tx.Clock()-at >= soloInterval })
	toQueue := button(game.T("Join the queue"), "set.q "+r.mode.Name)
	if _, recent := l.SoloStarts[r.player.ID]; recent {
		return game.T("You started a match less than a minute ago. Wait a little, or queue. <0>", toQueue)
	}
	if l.freeWorlds() <= l.worldsKeptForQueues() {
		return game.T("No island can be spared for one player just now, but the queue gets the next. <0>", toQueue)
	}
	m, err := r.mode.against(strength)
	if err != nil {
		return err
	}
	if len(m.settings.VictoryCommands) < len(r.mode.settings.VictoryCommands) {
		tx.Tell(r.player.ID, game.T("<gray>These bots are weaker than usual, so a win brings no reward."))
	}
	if l.SoloStarts == nil {
		l.SoloStarts = map[game.PlayerID]time.Duration{}
	}
	l.SoloStarts[r.player.ID] = tx.Clock()
	l.launch(tx, m, []match.Entrant{entrant})
	return nil
}

// worldsKeptForQueues is how many worlds lone players must leave free: one for each queue that has
// somebody in it, and in any case the last of several.
func (l *lobbyRoom) worldsKeptForQueues() int {
	waiting := 0
	for _, m := range l.modes {
		if q := l.queue(m); len(q.Entrants) > 0 && !isCounting(q.Phase) {
			waiting++
		}
	}
	return max(waiting, min(1, l.settings.MaxWorlds-1))
}

// against returns the mode with bots of a strength. Weaker ones than the owner's would make the rewards cheap, so there are none.
func (m mode) against(strength bots.Strength) (mode, error) {
	preset := game.Preset{Name: m.Name, Values: map[string]any{}}
	maps.Copy(preset.Values, m.Values)
	preset.Values[botStrengthKey] = strength.String()
	if strength < m.settings.Strength() {
		preset.Values[victoryCommandsKey] = []string{}
	}
	settings, err := m.settings.With(preset)
	return mode{preset, settings}, err
}
