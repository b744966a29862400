package play

import (
	"cmp"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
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
	if venue.Has(call, name, (*match.Match).IsOn) {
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

// List shows the boards in use, and counts the others.
func List(call game.Call) error {
	var free []string
	for _, name := range venue.Names(call) {
		venue.ReadOpen(call, name, func(m *match.Match) {
			if m.IsEmpty() {
				free = append(free, name)
			} else {
				call.Reply(summary(m, name))
			}
		})
	}
	if len(free) == 0 {
		call.Reply(game.T("No board is free."))
	} else {
		call.Reply(game.T("<0> free board(s), such as <1>. <2>", len(free), free[0], chat.Button(game.T("Take a seat"), "play", free[0])))
	}
	return nil
}

// summary describes a match in which somebody has a seat.
func summary(m *match.Match, board string) game.Text {
	white, black := m.Seats[rules.White], m.Seats[rules.Black]
	if m.IsOn() {
		return game.T("<gold><0></gold>: <1> against <2>, at move <3>. <4>",
			board, white.Name, black.Name, m.Game.MoveNumber(), chat.Button(game.T("Watch"), "watch", board))
	}
	return game.T("<gold><0></gold>: <1> wants an opponent. <gray><2></gray> <3>",
		board, cmp.Or(white, black).Name, chat.DescribeTerms(&m.Game, m.Clock.Control), chat.Button(game.T("Play"), "play", board))
}
