package catan

import (
	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
)

func (s *settlers) inOwnMatch(call game.Call, change func(*match.Room, game.Tx) error) error {
	return s.inMatchOf(call, call.Sender().Player, change)
}

func (s *settlers) craft(call game.Call) error {
	return s.inOwnMatch(call, func(m *match.Room, tx game.Tx) error { return m.Craft(tx, call.Sender().ID) })
}

func (s *settlers) trade(call game.Call) error {
	return s.inOwnMatch(call, func(m *match.Room, tx game.Tx) error {
		return m.Trade(tx, call.Sender().ID, s.partnerArg().Get(call))
	})
}

func (s *settlers) unstuck(call game.Call) error {
	return s.inOwnMatch(call, func(m *match.Room, tx game.Tx) error { return m.Unstuck(tx, call.Sender()) })
}

func (s *settlers) leave(call game.Call) error {
	if sender := call.Sender(); s.isQueued(call, sender.ID) {
		return s.unqueue(call, sender.Player)
	}
	return s.inOwnMatch(call, func(m *match.Room, tx game.Tx) error { return m.Leave(tx, call.Sender().ID) })
}

func (s *settlers) spectate(call game.Call) error {
	if s.isQueued(call, call.Sender().ID) {
		return game.T("You are in the queue. Leave it first with /set.dq.")
	}
	name, err := s.matchMeant(call)
	if err != nil {
		return err
	}
	return s.inMatch(call, name, func(m *match.Room, tx game.Tx) error { return m.Spectate(tx, call.Sender().Player) })
}

func (s *settlers) sayToTeam(call game.Call) error {
	return s.inOwnMatch(call, func(m *match.Room, tx game.Tx) error {
		return m.SayToTeam(tx, call.Sender().ID, messageArg().Get(call))
	})
}

func (s *settlers) sayToAll(call game.Call) error {
	sender := call.Sender()
	line := game.T("<gray>[all]</gray> <0>: <1>", sender.Name, messageArg().Get(call))
	if !sender.IsPlayer() {
		call.Reply(line)
	}
	return s.inLobby(call, func(_ *lobbyRoom, tx game.Tx) error {
		tx.Emit(game.Broadcast{World: sender.Location.World, From: sender.ID, Text: line})
		return nil
	})
}

func (s *settlers) status(call game.Call) error {
	err := s.lobbies.Read(call, lobbyName, func(l *lobbyRoom, _ game.RoomView) error {
		for _, m := range l.modes {
			call.Reply(l.queueStatus(m))
		}
		call.Reply(game.T("<gold>Matches</gold>: <0>/<1>", len(l.Matches), s.settings.MaxWorlds))
		return nil
	})
	for _, name := range call.Rooms(s.matches.Name) {
		// A match that has just closed has no status.
		_ = s.matches.Read(call, name, func(m *match.Room, view game.RoomView) error {
			for _, line := range m.Status(view) {
				call.Reply(line)
			}
			return nil
		})
	}
	return err
}
