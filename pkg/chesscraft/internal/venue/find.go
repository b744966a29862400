package venue

import (
	"errors"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
)

// search tries the venues that the players are at, then the one under the sender, and then all that are public.
func search(call game.Call, players []game.Player, fit func(*match.Match) lobby.Fit) lobby.Search[Room] {
	var near []game.RoomID
	for _, player := range players {
		if name, found := Of(call, player.ID); found {
			near = append(near, idOf(call, name))
		}
	}
	if name, found := Under(call); found {
		near = append(near, idOf(call, name))
	}
	ids := slices.Clone(near)
	for _, kind := range []string{BoardKind, TableKind} {
		for _, name := range call.Rooms(kind) {
			ids = append(ids, game.RoomID{Kind: kind, Name: name})
		}
	}
	return lobby.Search[Room]{
		Rooms: ids,
		Fit: func(room Room, view game.RoomView) lobby.Fit {
			if m, open := openMatch(room, view); open && (!m.Options.Private || slices.Contains(near, view.Room())) {
				return fit(m)
			}
			return lobby.Unfit
		},
		Before: func(id game.RoomID) error { return LeaveOthers(call, id.Name, players...) },
	}
}

// Find returns the first open venue whose match is wanted. A private one counts only if the sender is on it.
func Find(call game.Call, wanted func(*match.Match) bool) (string, bool) {
	id, found := search(call, nil, func(m *match.Match) lobby.Fit { return lobby.PreferredIf(wanted(m)) }).Find(call)
	return id.Name, found
}

// UpdateBest changes the match that fits some players best, once they have left any other. If somebody else
// takes it first, the search goes on. It returns [lobby.ErrNoFreeRoom] if none fits.
func UpdateBest(call game.Call, players []game.Player, fit func(*match.Match) lobby.Fit, change Change) error {
	return search(call, players, fit).Enter(call, func(room Room, tx game.Tx) error { return room.Play(tx, change) })
}

// HasQueue reports whether anybody is waiting for a venue.
func HasQueue(call game.Call) bool { return len(call.Rooms(QueueKind)) > 0 }

// Has reports whether there is an open venue of a name whose match is wanted.
func Has(call game.Call, name string, wanted func(*match.Match) bool) (is bool) {
	ReadOpen(call, name, func(m *match.Match) { is = wanted(m) })
	return is
}

// UpdateFree changes the match at the venue of a name, or with "" at any, provided that nobody but these players
// has a seat there.
func UpdateFree(call game.Call, name string, players []game.Player, change Change) error {
	if err := CheckAvailable(call, players...); err != nil {
		return err
	}
	isFree := func(m *match.Match) bool { return m.IsFreeFor(players...) }
	if name == "" {
		queuing := HasQueue(call)
		err := UpdateBest(call, players, func(m *match.Match) lobby.Fit { return lobby.PreferredIf(isFree(m) && !m.IsReserved(queuing)) }, change)
		if errors.Is(err, lobby.ErrNoFreeRoom) {
			return ErrNoneFree(call)
		}
		return err
	}
	if Has(call, name, isFree) {
		if err := LeaveOthers(call, name, players...); err != nil {
			return err
		}
	}
	return UpdateOpen(call, name, func(m *match.Match, tx game.Tx) error {
		if !isFree(m) {
			return game.T("The board <0> is in use. Try again later, or on another board.", name)
		}
		return change(m, tx)
	})
}

// ErrNoneFree says why no venue can be had.
func ErrNoneFree(call game.Call) error {
	if len(Names(call)) == 0 {
		return game.T("There is no board to play on. <0>", Hint(call))
	}
	if _, open := Find(call, func(*match.Match) bool { return true }); !open {
		return game.T("No public board is open for play just now. Please tell an operator.")
	}
	return game.T("Every board is in use. /chess list shows who is playing, and /chess play queues for the next one.")
}

// LeaveOthers has players leave any other venue at which they wait or watch.
func LeaveOthers(call game.Call, name string, players ...game.Player) error {
	for _, player := range players {
		other, found := Of(call, player.ID)
		if !found || other == strings.ToLower(name) {
			continue
		}
		err := Update(call, other, func(m *match.Match, tx game.Tx) error {
			if m.IsPlaying(player.ID) {
				return errBusy(call, player, other)
			}
			return m.Leave(tx, player.ID)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// CheckAvailable refuses if any of some players is in a game, of chess or anything else.
func CheckAvailable(call game.Call, players ...game.Player) error {
	for _, player := range players {
		if id, claimed := call.RoomOf(player.ID); claimed && (!isVenue(id) || IsPlaying(call, player.ID)) {
			return errBusy(call, player, id.Name)
		}
	}
	return nil
}

func errBusy(call game.Call, player game.Player, where string) error {
	if player.ID == call.Sender().ID {
		return match.ErrElsewhere(where)
	}
	return game.T("<0> is in a game at <1>. Try again when it is over.", player.Name, where)
}

// IsPlaying reports whether a player is in a game of chess that is on, even at a venue that is suspended.
func IsPlaying(call game.Call, player game.PlayerID) (playing bool) {
	if name, found := Of(call, player); found {
		// A venue that can't be read has no game on.
		_ = Read(call, name, func(m *match.Match, _ game.RoomView) error {
			playing = m.IsPlaying(player)
			return nil
		})
	}
	return playing
}
