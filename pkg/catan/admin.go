package catan

import (
	"slices"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

func (s *settlers) startMatch(call game.Call) error {
	queued := 0
	err := s.inLobby(call, func(l *lobbyRoom, tx game.Tx) error {
		m := s.defaultMode()
		if named := s.modeArg().Get(call); named != nil {
			m = *named
		} else if i := slices.IndexFunc(s.modes, func(m mode) bool { return len(l.queue(m).Entrants) > 0 }); i >= 0 {
			m = s.modes[i]
		}
		queued = len(l.queue(m).Entrants)
		return l.force(tx, m)
	})
	if err == nil {
		call.Reply(game.TN(queued, "Starting a match with 1 player.", "Starting a match with <0> players.", queued))
	}
	return err
}

func (s *settlers) stop(call game.Call) error {
	name, err := s.matchMeant(call)
	if err == nil {
		err = s.inMatch(call, name, func(m *match.Room, tx game.Tx) error {
			m.Stop(tx, call.Sender().Name)
			return nil
		})
	}
	if err == nil {
		call.Reply(game.T("Stopped the match in <0>.", name))
	}
	return err
}

// toLobby takes a player out of their match, whose end of visit then moves them.
func (s *settlers) toLobby(call game.Call) error {
	return forPlayers(call, mayManage, func(player game.Player) error {
		if name, playing := s.matchOf(call, player.ID); playing {
			err := s.inMatch(call, name, func(m *match.Room, tx game.Tx) error { return m.Leave(tx, player.ID) })
			return confirm(call, player, err, game.T("Took <0> out of <1>.", player.Name, name))
		}
		err := s.inLobby(call, func(_ *lobbyRoom, tx game.Tx) error {
			if !s.hasLobby(tx) && !slices.Contains(tx.Server().Worlds, lobbyWorld) {
				return game.T("This server has no lobby, and <0> is not in a match. For a lobby, set dedicated in config.yml.", player.Name)
			}
			tx.Emit(game.ToSpawn{Player: player.ID, World: lobbyWorld})
			return nil
		})
		return confirm(call, player, err, game.T("Sent <0> to the lobby.", player.Name))
	})
}

func (s *settlers) toWorld(call game.Call) error {
	return forPlayers(call, mayManage, func(player game.Player) error { return s.admit(call, s.worldArg().Get(call), player, nil) })
}

// toTeam acts on the player's own match. Unless a world is named, somebody in the queue gets the team in the next one.
func (s *settlers) toTeam(call game.Call) error {
	team := teamArg().Get(call)
	_, named := s.worldArg().Lookup(call)
	return forPlayers(call, mayManage, func(player game.Player) error {
		if name, playing := s.matchOf(call, player.ID); playing && !named {
			return s.admit(call, name, player, &team)
		}
		if s.isQueued(call, player.ID) && !named {
			return s.reserveTeam(call, player, team)
		}
		name, err := s.matchMeant(call)
		if err != nil {
			return game.T("<0> is neither playing nor in the queue. <1>", player.Name, err)
		}
		return s.admit(call, name, player, &team)
	})
}

func (s *settlers) reserveTeam(call game.Call, player game.Player, team rules.Colour) error {
	err := s.inLobby(call, func(l *lobbyRoom, _ game.Tx) error {
		entrant := l.entrant(player.ID)
		if entrant == nil {
			return game.T("<0> has just left the queue. Try again.", player.Name)
		}
		entrant.Team = &team
		return nil
	})
	if err == nil {
		call.Reply(game.T("<0> will be on team <1>.", player.Name, team))
	}
	return err
}

func (s *settlers) admit(call game.Call, world string, player game.Player, team *rules.Colour) error {
	if s.isQueued(call, player.ID) {
		return game.T("<0> is in the queue. Take them out first with /set.dq <0>.", player.Name)
	}
	err := s.inMatch(call, world, func(m *match.Room, tx game.Tx) error { return m.Admit(tx, player, team) })
	return confirm(call, player, err, game.T("Sent <0> to their team's wreck in <1>.", player.Name, world))
}
