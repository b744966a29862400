package lobby

import (
	"path"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

// Entrant is somebody in a [Queue]. A game that keeps more about them, such as
// a chosen team, embeds it in a struct of its own.
type Entrant struct{ game.Player }

func (e Entrant) player() game.Player { return e.Player }

// AnyEntrant is an [Entrant], or a struct that embeds one.
type AnyEntrant interface{ player() game.Player }

// Phase is what a [Queue] is waiting for.
type Phase string

// The phases.
const (
	// Gathering waits for players, for as long as it takes.
	Gathering Phase = ""
	// Waiting gives the queue until its due time to fill, and then goes on with fewer.
	Waiting Phase = "waiting"
	// Blocked is ready, but there is nowhere to play.
	Blocked Phase = "blocked"
	// Counting starts a match at its due time, if enough players are still there.
	Counting Phase = "counting"
	// Forced starts a match at its due time, unless everybody leaves.
	Forced Phase = "forced"
)

// QueueState is the part of a [Queue] that its room saves.
type QueueState[E AnyEntrant] struct {
	Entrants []E   `json:"queue,omitempty"`
	Phase    Phase `json:"phase,omitempty"`
	// Due is when the phase ends by the room's clock, and DueAt the same in Unix milliseconds.
	Due   time.Duration `json:"due,omitempty"`
	DueAt int64         `json:"due_at,omitempty"`
}

// Index returns a player's place in Entrants, or -1.
func (s *QueueState[E]) Index(player game.PlayerID) int {
	return slices.IndexFunc(s.Entrants, func(e E) bool { return e.player().ID == player })
}

// Queue gathers players and counts down to their match. Its room saves only the
// state, builds a Queue around that when it needs one, and passes its events to
// [Queue.Handle]. It claims the players in it, and uses the timer "phase".
type Queue[E AnyEntrant] struct {
	*QueueState[E]
	// Name tells apart the queues of a room that has several, and is added to the timer's name.
	Name string
	// Size is how many players start the countdown at once.
	Size int
	// AllowFewer starts the countdown with any number of players after Wait, as for a game that has bots.
	AllowFewer      bool
	Wait, Countdown time.Duration
	// NeedsRival, if set, keeps a full queue from starting, as when all in it would be on one team.
	NeedsRival func() bool
	// HasRoom reports whether there is somewhere to play. While there is not, the
	// players wait, and are told NoRoom. Call [Queue.Update] when that changes.
	HasRoom func() bool
	NoRoom  game.Text
	// Start hands everybody in the queue to a match, usually by [game.Tx.Send]. The queue then releases them.
	Start func(game.Tx, []E)
}

// Handle applies the events that concern the queue, and ignores the others.
func (q Queue[E]) Handle(tx game.Tx, event game.Event) {
	switch event := event.(type) {
	case game.Quit:
		q.Leave(tx, event.Player)
	case game.Resumed:
		q.setDueAt(tx)
		q.Update(tx)
	case game.Timer:
		switch {
		case event.Name != q.timer():
		case q.Phase == Waiting:
			q.countDown(tx, Counting)
		default:
			q.start(tx)
		}
	}
}

func (q Queue[E]) timer() string { return path.Join("phase", q.Name) }

// Join adds somebody who is in no game, and any party that comes with them. No match starts
// with only some of a party, even if it has more players than the queue has places left.
func (q Queue[E]) Join(tx game.Tx, entrant E, party ...E) error {
	for _, e := range append([]E{entrant}, party...) {
		if q.Index(e.player().ID) >= 0 {
			return game.T("<0> is already in the queue.", e.player().Name)
		}
		if err := claimFree(tx, e.player()); err != nil {
			return err
		}
		q.Entrants = append(q.Entrants, e)
	}
	if len(party) == 0 {
		q.tellAbout(tx, entrant, game.T("<green>You joined the queue (<0>/<1>).", len(q.Entrants), q.Size),
			game.T("<green><0> joined the queue (<1>/<2>).", entrant.player().Name, len(q.Entrants), q.Size))
	} else {
		q.tell(tx, game.T("<green>A party of <0> joined the queue (<1>/<2>).", 1+len(party), len(q.Entrants), q.Size))
	}
	q.Update(tx)
	return nil
}

// Leave takes a player out, and reports whether they were in the queue.
func (q Queue[E]) Leave(tx game.Tx, player game.PlayerID) bool {
	i := q.Index(player)
	if i < 0 {
		return false
	}
	q.tellAbout(tx, q.Entrants[i], game.T("<yellow>You left the queue."),
		game.T("<yellow><0> left the queue (<1>/<2>).", q.Entrants[i].player().Name, len(q.Entrants)-1, q.Size))
	q.Entrants = slices.Delete(q.Entrants, i, i+1)
	tx.Release(player)
	q.Update(tx)
	return true
}

// Clear takes everybody out, and tells them why.
func (q Queue[E]) Clear(tx game.Tx, why game.Text) {
	q.tell(tx, why)
	q.release(tx)
}

// Update moves to the phase that the number of players calls for.
func (q Queue[E]) Update(tx game.Tx) {
	full := len(q.Entrants) >= q.Size && (q.NeedsRival == nil || !q.NeedsRival())
	switch {
	case len(q.Entrants) == 0:
		q.enter(tx, Gathering, 0)
	case q.Phase == Forced, q.Phase == Counting && (full || q.AllowFewer):
	case full, q.Phase == Blocked && q.AllowFewer:
		q.countDown(tx, Counting)
	case !q.AllowFewer:
		q.enter(tx, Gathering, 0)
	case q.Phase != Waiting:
		q.enter(tx, Waiting, q.Wait)
	}
}

// Force counts down with however few players there are. It does nothing to an empty queue.
func (q Queue[E]) Force(tx game.Tx) {
	switch {
	case len(q.Entrants) == 0:
	case q.Phase == Counting || q.Phase == Forced:
		q.Phase = Forced
	default:
		q.countDown(tx, Forced)
	}
}

func (q Queue[E]) countDown(tx game.Tx, as Phase) {
	switch {
	case !q.HasRoom():
		if q.Phase != Blocked {
			q.tell(tx, q.NoRoom)
		}
		q.enter(tx, Blocked, 0)
	case q.Countdown == 0:
		q.start(tx)
	default:
		seconds := int(q.Countdown.Seconds())
		q.tell(tx, game.TN(seconds, "<gold>The match starts in a second.", "<gold>The match starts in <0> seconds.", seconds))
		q.enter(tx, as, q.Countdown)
	}
}

func (q Queue[E]) start(tx game.Tx) {
	q.Start(tx, q.Entrants)
	q.release(tx)
}

func (q Queue[E]) release(tx game.Tx) {
	for _, e := range q.Entrants {
		tx.Release(e.player().ID)
	}
	q.Entrants = nil
	q.enter(tx, Gathering, 0)
}

func (q Queue[E]) enter(tx game.Tx, next Phase, lasting time.Duration) {
	q.Phase, q.Due = next, 0
	tx.Cancel(q.timer())
	if q.isTimed() {
		q.Due = tx.Clock() + lasting
		tx.After(q.timer(), lasting)
	}
	q.setDueAt(tx)
}

func (q Queue[E]) isTimed() bool { return q.Phase != Gathering && q.Phase != Blocked }

// setDueAt works out the time of day at which the phase ends. An outage puts that off, since the room's clock stops.
func (q Queue[E]) setDueAt(tx game.Tx) {
	if q.DueAt = 0; q.isTimed() {
		q.DueAt = tx.Now().Add(q.Due - tx.Clock()).UnixMilli()
	}
}

func (q Queue[E]) tell(tx game.Tx, text game.Text) {
	for _, e := range q.Entrants {
		tx.Tell(e.player().ID, text)
	}
}

// tellAbout tells an entrant what they did, and the others too in words of their own.
func (q Queue[E]) tellAbout(tx game.Tx, subject E, own, others game.Text) {
	for _, e := range q.Entrants {
		if id := e.player().ID; id == subject.player().ID {
			tx.Tell(id, own)
		} else {
			tx.Tell(id, others)
		}
	}
}
