package play

import (
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
)

// Watch makes the sender a spectator of a board, of a player, or of any game.
func Watch(call game.Call) error {
	player := call.Sender().Player
	name, found := WatchedArg().Lookup(call)
	if !found {
		if name, found = venue.Find(call, (*match.Match).IsOn); !found {
			return game.T("Nobody is playing chess just now.")
		}
	} else if named, err := call.Players(name); err == nil && !venue.Exists(call, name) {
		if name, found = venue.Of(call, named[0].ID); !found {
			return game.T("<0> is not playing chess.", named[0].Name)
		}
	}
	if venue.Has(call, name, (*match.Match).IsBusy) {
		if err := venue.LeaveOthers(call, name, player); err != nil {
			return err
		}
	}
	return venue.Update(call, name, venue.UnlessSuspended(func(m *match.Match, tx game.Tx) error { return m.Watch(tx, player) }))
}

// View shows the sender the game from above, or brings them back.
func View(call game.Call) error {
	name, found := ownOrUnder(call)
	if !found {
		return venue.ErrNoView()
	}
	return venue.Enter(call, name, func(room venue.Room, tx game.Tx) error { return room.View(tx, call.Sender()) })
}

// ownOrUnder returns the venue that the sender has a seat at, or watches, or else stands on.
func ownOrUnder(call game.Call) (string, bool) {
	if name, found := venue.Own(call); found {
		return name, true
	}
	return venue.Under(call)
}

// FEN replies with a board's position.
func FEN(call game.Call) error {
	name, found := boardMeant(call)
	if !found {
		return game.T("Say which board: /chess fen \\<board>. <0>", venue.Hint(call))
	}
	return venue.Read(call, name, func(m *match.Match, _ game.RoomView) error {
		call.Reply(game.Clipboard(game.Plain(m.Game.FEN()), m.Game.FEN()))
		return nil
	})
}

// boardMeant is the board that a command names, or else the one that its sender
// sits at, or stands on, or the only one that there is.
func boardMeant(call game.Call) (string, bool) {
	if name, given := venue.NameArg().Lookup(call); given {
		return name, true
	}
	if name, found := ownOrUnder(call); found {
		return name, true
	}
	names := venue.Names(call)
	return strings.Join(names, ""), len(names) == 1
}
