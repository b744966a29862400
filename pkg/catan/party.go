package catan

import (
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
)

const (
	partyCommand = "set.party"
	maxPartySize = 10
)

func (l *lobbyRoom) parties() lobby.Parties {
	return lobby.Parties{
		PartyState: &l.PartyState, Command: partyCommand, MaxSize: maxPartySize,
		Joined: l.joinedParty,
		// Whoever leaves a party must not end up in the match that it had queued them for.
		Left: func(tx game.Tx, player game.Player) { l.leaveQueue(tx, player.ID) },
	}
}

// joinedParty takes a new member out of any queue that their leader is not in, and offers them the one that the leader is in.
func (l *lobbyRoom) joinedParty(tx game.Tx, player game.Player) {
	m, queued := l.queuedFor(l.PartyOf(player.ID).Leader(tx).ID)
	if queued && l.queue(m).Index(player.ID) >= 0 {
		return
	}
	l.leaveQueue(tx, player.ID)
	if queued {
		tx.Tell(player.ID, game.T("<gold>Your party is in the queue for <0>.</gold> <1>", m.Name, button(game.T("Join them"), "set.q "+m.Name)))
	}
}

// enqueueParty makes the players whom a lobby server has sent a party here too, and has their leader queue it.
func (s *settlers) enqueueParty(call game.Call, party []game.Player, args string) error {
	sender := call.Sender()
	switch {
	case !sender.Has(mayQueue) && !sender.Has(mayManage):
		return game.T("You need the permission <0> for that.", mayQueue)
	case sender.Hindrance == game.WrongWorld:
		return game.WrongWorld.Refusal()
	case sender.ID != party[0].ID:
		return nil
	}
	err := s.inLobby(call, func(l *lobbyRoom, tx game.Tx) error {
		l.parties().Regroup(tx, party)
		return nil
	})
	if err != nil {
		return err
	}
	return call.Run("set.q " + args)
}

func (s *settlers) partyCommands() lobby.PartyCommands {
	return lobby.PartyCommands{
		Command: partyCommand, Permission: mayQueue,
		Update: func(call game.Call, change func(lobby.Parties, game.Tx) error) error {
			return s.inLobby(call, func(l *lobbyRoom, tx game.Tx) error { return change(l.parties(), tx) })
		},
		Read: func(call game.Call, look func(lobby.Parties, game.RoomView) error) error {
			return s.lobbies.Read(call, lobbyName, func(l *lobbyRoom, view game.RoomView) error { return look(l.parties(), view) })
		},
	}
}
