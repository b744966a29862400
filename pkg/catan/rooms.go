package catan

import (
	"errors"
	"strings"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
)

func (s *settlers) inLobby(call game.Call, change func(*lobbyRoom, game.Tx) error) error {
	return s.lobbies.Update(call, lobbyName, func(l *lobbyRoom, tx game.Tx) error {
		return l.change(tx, func() error { return change(l, tx) })
	})
}

func (s *settlers) matchOf(call game.Call, player game.PlayerID) (string, bool) {
	id, claimed := call.RoomOf(player)
	return id.Name, claimed && id.Kind == s.matches.Name
}

func (s *settlers) inMatchOf(call game.Call, player game.Player, change func(*match.Room, game.Tx) error) error {
	name, playing := s.matchOf(call, player.ID)
	switch {
	case playing:
		return s.inMatch(call, name, change)
	case player.ID == call.Sender().ID:
		return game.T("You are not in a match. Queue for one with /set.q.")
	}
	return game.T("<0> is not in a match.", player.Name)
}

func (s *settlers) inMatch(call game.Call, name string, change func(*match.Room, game.Tx) error) error {
	err := s.matches.Update(call, strings.ToLower(name), change)
	if errors.Is(err, game.ErrNoRoom) {
		return game.T("No match is running in <0>. <1>", name, s.listMatches(call))
	}
	return err
}

// matchMeant is the match that the command names, or else the sender's, or the only one.
func (s *settlers) matchMeant(call game.Call) (string, error) {
	if name, given := s.worldArg().Lookup(call); given {
		return name, nil
	}
	if name, playing := s.matchOf(call, call.Sender().ID); playing {
		return name, nil
	}
	if names := call.Rooms(s.matches.Name); len(names) == 1 {
		return names[0], nil
	}
	return "", s.listMatches(call)
}

func (s *settlers) listMatches(call game.Call) game.Text {
	names := call.Rooms(s.matches.Name)
	if len(names) == 0 {
		return game.T("No match is running.")
	}
	return game.T("Name one of these worlds: <0>.", strings.Join(names, ", "))
}

// forPlayers acts on each player that the command names, or else on the
// sender. Acting on oneself takes the node own, and on others the admins'. With
// several players, one's refusal doesn't stop the rest.
func forPlayers(call game.Call, own string, act func(game.Player) error) error {
	sender := call.Sender()
	players, named := playersArg().Lookup(call)
	if !named && !sender.IsPlayer() {
		return game.T("Name a player, since only a player can do that for themselves.")
	}
	if !named {
		players = []game.Player{sender.Player}
	}
	needed := mayManage
	if len(players) == 1 && players[0].ID == sender.ID && !sender.Has(mayManage) {
		needed = own
	}
	if !sender.Has(needed) {
		return game.T("You need the permission <0> for that.", needed)
	}
	var last error
	for _, player := range players {
		if err := act(player); err != nil {
			if last != nil {
				call.Reply(game.T("<red><0>", last))
			}
			last = err
		}
	}
	return last
}

// confirm replies to a sender who acted on somebody else, since only that player is told otherwise.
func confirm(call game.Call, player game.Player, err error, text game.Text) error {
	if err == nil && player.ID != call.Sender().ID {
		call.Reply(text)
	}
	return err
}
