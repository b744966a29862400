package tournaments

import (
	"cmp"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/tournament"
)

// repeatTime is how long two players who have just met wait for somebody else, before they play again.
const repeatTime = time.Minute

func (r *Room) runArena(tx game.Tx) {
	left := r.Ends - tx.Clock()
	if left <= 0 || len(r.Field.Games) >= tournament.MaxGames && len(r.Field.PendingGames()) == 0 {
		r.finish(tx)
		return
	}
	r.MinutesLeft = wholeMinutes(left)
	present, paired := r.present(tx), r.pairings()
	slices.SortStableFunc(present, func(a, b int) int { return cmp.Compare(r.Ready[a], r.Ready[b]) })
	delays := []time.Duration{left % time.Minute}
	var waiting []tournament.Waiting
	for _, entrant := range present {
		waited := tx.Clock() - r.Ready[entrant]
		if _, busy := paired[entrant]; !busy && waited >= 0 {
			waiting = append(waiting, tournament.Waiting{Entrant: entrant, Repeat: waited >= repeatTime || len(present) == 2})
		}
		delays = append(delays, -waited)
	}
	for _, index := range r.Field.PairArena(waiting, tx.Rand()) {
		r.announce(tx, index)
	}
	wakeAfter(tx, delays...)
}

// rest keeps an entrant of an arena from being paired for at least some time.
func (r *Room) rest(tx game.Tx, entrant int, d time.Duration) {
	if r.Ready == nil {
		r.Ready = map[int]time.Duration{}
	}
	r.Ready[entrant] = max(r.Ready[entrant], tx.Clock()+d)
}
