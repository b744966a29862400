package lobby

import (
	"fmt"
	"slices"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// maxSigns bounds what is described again whenever a queue changes.
const maxSigns = 200

// JoinSign is a builder's sign that shows a queue, and that players click to join it.
type JoinSign struct {
	World string    `json:"world"`
	Pos   voxel.Pos `json:"pos"`
	// Queue is the game's name for the queue, such as a mode's.
	Queue string `json:"queue"`
}

func (s JoinSign) key() string { return fmt.Sprint("sign/", s.World, "/", s.Pos) }

func (s JoinSign) guardKey() string { return s.key() + "/guard" }

// JoinSigns are saved by the room that has the queues. A [game.Mark] adds to them, and the room
// passes them its attempts and its scene.
type JoinSigns []JoinSign

// Add makes the sign that bears a mark a join sign, in place of any that stood there.
func (s *JoinSigns) Add(marked game.Marked, queue string) error {
	sign := JoinSign{World: marked.At.World, Pos: marked.At.Block(), Queue: queue}
	*s = slices.DeleteFunc(*s, func(other JoinSign) bool { return other.key() == sign.key() })
	if len(*s) >= maxSigns {
		return game.TN(len(*s), "There is already <0> join sign. Take it down first.",
			"There are already <0> join signs. Take one down first.", len(*s))
	}
	*s = append(*s, sign)
	return nil
}

// Attempted returns the queue of the sign that a player has clicked, or "" for any other attempt.
// Breaking a sign takes it down, for a player who has the permission manage.
func (s *JoinSigns) Attempted(tx game.Tx, attempt game.Attempt, manage string) (queue string) {
	i := slices.IndexFunc(*s, func(sign JoinSign) bool { return sign.guardKey() == attempt.Key })
	switch {
	case i < 0:
		return ""
	case attempt.Action == game.Break && attempt.Sender.Has(manage):
		*s = slices.Delete(*s, i, i+1)
		tx.Tell(attempt.Sender.ID, game.T("That is no longer a join sign, and can be broken."))
		return ""
	}
	return (*s)[i].Queue
}

// Describe writes on each sign the lines for its queue, and guards it.
func (s JoinSigns) Describe(scene game.Scene, lines func(queue string) []game.Line) {
	for _, sign := range s {
		scene.Put(sign.key(), game.Sign{World: sign.World, Pos: sign.Pos, Lines: lines(sign.Queue)})
		scene.Put(sign.guardKey(), game.Guard{
			Region: game.Region{World: sign.World, Box: voxel.Span(sign.Pos, sign.Pos)}, Priority: 1,
			Deny: []game.Action{game.Change}, Relay: []game.Action{game.Use, game.Break},
		})
	}
}

// SignLines returns the last two lines of a join sign: how full the queue is, and what it waits for.
func (q Queue[E]) SignLines() []game.Line {
	state := game.TC("sign", "Click to join")
	switch q.Phase {
	case Waiting:
		state = game.TC("sign, before a time", "Join within")
	case Blocked:
		state = game.TC("sign", "Up next")
	case Counting, Forced:
		state = game.TC("sign, before a time", "Starts in")
	case Gathering:
	}
	return []game.Line{{Text: game.TC("sign", "<0>/<1> queued", len(q.Entrants), q.Size)}, {Text: state, Until: q.DueAt}}
}
