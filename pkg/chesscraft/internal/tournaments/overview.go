package tournaments

import "github.com/parlormc/parlor/pkg/game"

// Overview is an open tournament, as a menu shows it to one player.
type Overview struct {
	Name string
	// About has a sentence on its plan, and one on how far it has got.
	About []game.Text
	// Entered says that the player is in it, and Closed that it is too late to join.
	Entered, Closed bool
}

// Overviews returns the open tournaments, as a command's sender sees them.
func Overviews(call game.Call) (all []Overview) {
	kind := Kind(nil)
	for _, name := range kind.Names(call) {
		// One that has ended meanwhile is left out.
		_ = kind.Read(call, name, func(r *Room, view game.RoomView) error {
			all = append(all, Overview{name, []game.Text{r.Plan.Describe(), r.Progress(view)}, r.isIn(call.Sender().ID), r.IsPairedToTheEnd()})
			return nil
		})
	}
	return all
}
