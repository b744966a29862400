// Package venue lets commands find a board or a table, and reach the match on it, without knowing which of
// the two it is. It imports neither.
package venue

import (
	"errors"
	"log/slog"
	"sync"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/stylecfg"
)

// The kinds of room that are venues. Their names are unique across both.
const (
	BoardKind = "chess-board"
	TableKind = "chess-table"
)

// QueueKind is the kind of the room in which people wait for a venue. It exists only while somebody does.
const QueueKind = "chess-queue"

// Config is what all boards and tables share. It changes only while the game is stopped.
type Config struct {
	Match match.Config
	// CreaturesSpawn says whether animals and monsters may spawn on a venue.
	CreaturesSpawn bool

	Styles  *stylecfg.Library
	DataDir string
	Log     *slog.Logger
	// Building lets one operator at a time change boards and tables, so that what a command has found out
	// about a site still holds when it acts.
	Building sync.Mutex
}

// Room is a board or a table.
type Room interface {
	// Play changes the room's match, and brings the room into line with it.
	Play(tx game.Tx, change Change) error
	// Current returns the match, for reading only, or why there is none yet.
	Current(view game.View) (*match.Match, error)
	// CheckOpen says why nobody can take a seat, if nobody can.
	CheckOpen(view game.View) error
	// View moves a player to the next view of the game.
	View(tx game.Tx, sender game.Sender) error
	// Exit returns the way out for a player who leaves, or nil if nobody can be shut in.
	Exit(tx game.Tx, player game.PlayerID) (*Exit, error)
}

// Change is something done to a match in a transaction.
type Change func(*match.Match, game.Tx) error

// Exit is the way off a venue that has walls.
type Exit struct {
	// Outside is just beyond the walls, at the height of the floor.
	Outside game.Location
	// Rim is on top of the walls, for when there is no ground outside.
	Rim game.Location
}

// Enter runs a transaction on the venue of a name.
func Enter(call game.Call, name string, change func(Room, game.Tx) error) error {
	err := call.Enter(idOf(call, name), game.MustExist, func(room game.Room, tx game.Tx) error { return change(room.(Room), tx) })
	if errors.Is(err, game.ErrNoRoom) {
		return ErrUnknown(call, name)
	}
	return err
}

// Read shows look the match at the venue of a name, without a transaction.
func Read(call game.Call, name string, look func(*match.Match, game.RoomView) error) error {
	err := call.Read(idOf(call, name), func(room game.Room, view game.RoomView) error {
		m, err := room.(Room).Current(view)
		if err != nil {
			return err
		}
		return look(m, view)
	})
	if errors.Is(err, game.ErrNoRoom) {
		return ErrUnknown(call, name)
	}
	return err
}

// Update changes the match at the venue of a name.
func Update(call game.Call, name string, change Change) error {
	return Enter(call, name, func(room Room, tx game.Tx) error { return room.Play(tx, change) })
}

// UpdateOpen is Update for a change that may take a seat, and so needs the venue to be open, and not reserved.
func UpdateOpen(call game.Call, name string, change Change) error {
	return Enter(call, name, func(room Room, tx game.Tx) error {
		if err := room.CheckOpen(tx); err != nil {
			return err
		}
		return room.Play(tx, UnlessSuspended(func(m *match.Match, tx game.Tx) error {
			if err := m.CheckQueue(tx); err != nil {
				return err
			}
			return change(m, tx)
		}))
	})
}

// UpdateOwn changes the match in which the sender has a seat, or watches.
func UpdateOwn(call game.Call, change Change) error {
	name, found := Own(call)
	if !found {
		return match.ErrNotSeated()
	}
	return Update(call, name, UnlessSuspended(change))
}

// ReadOwn shows look the match in which the sender has a seat, or watches, if there is one and it is open.
func ReadOwn(call game.Call, look func(*match.Match)) {
	if name, found := Own(call); found {
		ReadOpen(call, name, look)
	}
}

// ReadOpen shows look the match at the venue of a name, if there is one and it is open.
func ReadOpen(call game.Call, name string, look func(*match.Match)) {
	// A venue that can't be read is as good as closed.
	_ = call.Read(idOf(call, name), func(room game.Room, view game.RoomView) error {
		if m, open := openMatch(room.(Room), view); open {
			look(m)
		}
		return nil
	})
}

func openMatch(room Room, view game.RoomView) (*match.Match, bool) {
	m, err := room.Current(view)
	return m, err == nil && view.Suspended() == nil && room.CheckOpen(view) == nil
}

// UnlessSuspended refuses a change while the room is suspended. It does not say why, since that would give away
// what others have built, and where.
func UnlessSuspended(change Change) Change {
	return func(m *match.Match, tx game.Tx) error {
		if tx.Suspended() == nil {
			return change(m, tx)
		}
		return game.T("<0> is suspended until an operator has seen to it. If you have a seat there, /chess leave frees it.", tx.Room().Name)
	}
}

// ErrNoView is the refusal for somebody who asks for the view from above, and is at no board.
func ErrNoView() error {
	return game.T("Only players and spectators can fly over a board. Use /chess play or /chess watch first.")
}

// ErrNowhereToLeave is the refusal for somebody who has nothing to leave.
func ErrNowhereToLeave() error { return game.T("You have no seat, and are not on a board.") }
