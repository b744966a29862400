package tournament

import (
	"math/rand/v2"
	"slices"
)

// meetingCost is how many places further away an arena looks for an opponent, for each time that it has
// paired the nearer one with the same player. It keeps two friends from playing mostly each other.
const meetingCost = 2

// Waiting is an entrant of an arena who is ready for a game.
type Waiting struct {
	Entrant int
	// Repeat lets them play their last opponent again, if that one may repeat too and no other pair can be made.
	Repeat bool
}

// PairArena pairs as many as it can of those who wait, each with somebody near their rank, and returns the
// indexes of the new games. List first those who have waited longest, as they are served first.
func (t *Tournament) PairArena(waiting []Waiting, random *rand.Rand) (indexes []int) {
	if len(waiting) < 2 {
		return nil
	}
	pasts, place := t.pasts(), make([]int, len(t.Entrants))
	for i, row := range t.Standings() {
		place[row.Entrant] = i
	}
	repeat := false
	m := newMatching(len(waiting), func(v, w int) bool {
		a, b := waiting[v].Entrant, waiting[w].Entrant
		return pasts[a].last != b && pasts[b].last != a || repeat && waiting[v].Repeat && waiting[w].Repeat
	})
	if len(m.unmatched()) == len(waiting) {
		repeat = true
		m.grow()
	}
	for v, each := range waiting {
		if m.taken[v] || len(t.Games) >= MaxGames {
			continue
		}
		a := each.Entrant
		distance := func(w int) int {
			b := waiting[w].Entrant
			return abs(place[a]-place[b]) + meetingCost*pasts[a].met[b] + clash(pasts[a], pasts[b])
		}
		candidates := m.others(v)
		slices.SortStableFunc(candidates, func(x, y int) int { return distance(x) - distance(y) })
		if mate, found := m.takeFirst(v, candidates); found {
			indexes = append(indexes, t.add(seat(pasts, a, waiting[mate].Entrant, random)))
		}
	}
	return indexes
}
