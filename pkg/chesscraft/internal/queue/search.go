package queue

import (
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
)

const (
	// searching names both the search for boards and the timer that starts it. Boards come free in many
	// ways, so the queue looks for them, which costs nothing while nobody waits.
	searching = "search"
	searchGap = time.Second
	// callTime is how long a tournament's game waits for its players, once it could have a board.
	callTime = time.Minute
)

// absence is a booking that can't be seated, since some of its people are offline or in another game.
type absence struct {
	key     uint64
	missing []game.Player
}

func (q *Room) search(tx game.Tx) {
	waiting := slices.Clone(q.Waiting)
	tx.GoCall(searching, func(call game.Call) any { return seatAll(call, waiting) })
}

// seatAll gives the free boards to the bookings in order. Each board tells the queue of its booking in the
// transaction that seats it, so a crash seats none twice.
func seatAll(call game.Call, waiting []entry) (absences []absence) {
	online := call.Online()
	_, anyFree := venue.Find(call, isAvailable)
	for _, e := range waiting {
		missing := slices.DeleteFunc(e.people(), func(p game.Player) bool {
			return slices.ContainsFunc(online, func(each game.Player) bool { return each.ID == p.ID }) && venue.CheckAvailable(call, p) == nil
		})
		switch {
		case len(missing) > 0 && (!e.isTournaments() || anyFree && e.hasBoard(call)):
			absences = append(absences, absence{e.Key, missing})
		case len(missing) == 0 && anyFree:
			// A booking that fails keeps its place, and is tried again.
			_ = venue.UpdateBest(call, e.people(), e.fitNow, func(m *match.Match, tx game.Tx) error {
				tx.Send(ID(), seatedTopic, e.Key)
				return e.seat(m, tx)
			})
			_, anyFree = venue.Find(call, isAvailable)
		}
	}
	markSpare(call, waiting)
	return absences
}

// markSpare tells each board whether all the bookings are for games that it forbids, and so have no claim on it.
func markSpare(call game.Call, waiting []entry) {
	isSpare := func(m *match.Match) bool {
		return m.Options.NoComputer && !slices.ContainsFunc(waiting, func(e entry) bool { return e.allows(m) })
	}
	for _, name := range venue.Names(call) {
		if venue.Has(call, name, func(m *match.Match) bool { return m.Spare != isSpare(m) }) {
			// If this fails, the next search tries again.
			_ = venue.Update(call, name, func(m *match.Match, _ game.Tx) error {
				m.Spare = isSpare(m)
				return nil
			})
		}
	}
}

// isAvailable reports whether any booking could have a board. The players of its last game get a moment to ask
// for a rematch.
func isAvailable(m *match.Match) bool { return !m.IsOn() && len(m.Lingering) == 0 }

// hasBoard reports whether a booking could be seated now, if its people were ready.
func (e entry) hasBoard(call game.Call) bool {
	_, found := venue.Find(call, func(m *match.Match) bool { return e.fitNow(m) != lobby.Unfit })
	return found
}

// fitNow passes over a player who waits on other terms, since being shown them would cost the place in the queue.
func (e entry) fitNow(m *match.Match) lobby.Fit {
	if !isAvailable(m) || e.wantsOpponent() && !m.IsFreeFor(e.Player) && !m.Suits(e.Terms) {
		return lobby.Unfit
	}
	return e.fit(m)
}

func (q *Room) handleAbsences(tx game.Tx, found []absence) {
	for _, e := range slices.Clone(q.Waiting) {
		i := slices.IndexFunc(found, func(a absence) bool { return a.key == e.Key })
		switch {
		case i < 0:
		case !e.isTournaments() && len(found[i].missing) > 1:
			// When both are gone, as after a restart, neither has let the other down.
			q.drop(e.Key)
		case !e.isTournaments():
			q.remove(tx, found[i].missing[0])
		case e.Called == nil:
			q.call(tx, e, found[i].missing)
		case tx.Clock()-*e.Called >= callTime:
			e.reportAbsent(tx, found[i].missing...)
			q.drop(e.Key)
		}
	}
}

// call starts the time within which the missing players of a tournament's game must be free.
func (q *Room) call(tx game.Tx, e entry, missing []game.Player) {
	q.Waiting[slices.IndexFunc(q.Waiting, func(each entry) bool { return each.Key == e.Key })].Called = new(tx.Clock())
	for _, player := range e.people() {
		if slices.Contains(missing, player) {
			tx.Tell(player.ID, game.T("<red>Your tournament game is ready. Finish or adjourn what you are playing within <0>, or you forfeit it.",
				chat.Countdown(callTime)))
			chat.Sound(tx, chat.AskSound, player.ID)
		} else {
			tx.Tell(player.ID, game.T("<yellow><0> is not ready for your tournament game, and has <1> to come.", missing[0].Name, chat.Countdown(callTime)))
		}
	}
}
