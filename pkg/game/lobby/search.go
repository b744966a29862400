package lobby

import (
	"errors"
	"slices"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/phrase"
)

// Fit is how well a room suits a [Search].
type Fit int

// The fits.
const (
	// Unfit rooms are passed over.
	Unfit Fit = iota
	// Usable rooms are taken if none is preferred, such as an empty board.
	Usable
	// Preferred rooms are taken first, such as a board where somebody waits for an opponent.
	Preferred
)

// PreferredIf is the fit for a search that takes the first room to meet a condition.
func PreferredIf(condition bool) Fit {
	if condition {
		return Preferred
	}
	return Unfit
}

// ErrNoFreeRoom says that a [Search] found nothing. A game may test for it, and answer in its own words.
var ErrNoFreeRoom error = phrase.New("there is nowhere free to play; try again later")

// Search chooses a room for a command. R is the rooms' type, or an interface
// that all of them implement if they are of several kinds.
type Search[R any] struct {
	// Rooms are the candidates. Of two that fit equally, the earlier is chosen.
	// Those that are suspended, gone or can't be opened are passed over.
	Rooms []game.RoomID
	// Fit judges a room. It must change nothing.
	Fit func(R, game.RoomView) Fit
	// Before, if set, runs outside any room just before one is entered, for
	// example to have the players leave another. Its error ends the search.
	Before func(game.RoomID) error
}

// Find returns the room that fits best. It only reads, so another player may
// take the room at any moment; to take it, use [Search.Enter].
func (s Search[R]) Find(call game.Call) (best game.RoomID, found bool) {
	// Each room is judged once. A second pass for a lesser fit would miss a room that had become preferred meanwhile.
	for _, id := range s.Rooms {
		fit := Unfit
		// A room that can't be read stays unfit.
		_ = call.Read(id, func(room game.Room, view game.RoomView) error {
			fit = s.judge(room, view)
			return nil
		})
		switch {
		case fit == Preferred:
			return id, true
		case fit == Usable && !found:
			best, found = id, true
		}
	}
	return best, found
}

// Enter runs change as a transaction of the room that fits best. It judges that
// room again inside the transaction, and if others have taken it meanwhile, it
// searches on. So players who ask at the same moment fill every free place. It
// returns [ErrNoFreeRoom] if there is none left, and otherwise what change returns.
func (s Search[R]) Enter(call game.Call, change func(R, game.Tx) error) error {
	for {
		id, found := s.Find(call)
		if !found {
			return ErrNoFreeRoom
		}
		if s.Before != nil {
			if err := s.Before(id); err != nil {
				return err
			}
		}
		fits := false
		err := call.Enter(id, game.MustExist, func(room game.Room, tx game.Tx) error {
			if fits = s.judge(room, tx) != Unfit; !fits {
				return nil
			}
			return change(room.(R), tx)
		})
		if fits || err != nil && !errors.Is(err, game.ErrNoRoom) {
			return err
		}
		s.Rooms = slices.DeleteFunc(slices.Clone(s.Rooms), func(other game.RoomID) bool { return other == id })
	}
}

func (s Search[R]) judge(room game.Room, view game.RoomView) Fit {
	if view.Suspended() != nil {
		return Unfit
	}
	return s.Fit(room.(R), view)
}
