package tournament

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// PairRound begins the next Swiss round for some entrants, of whom there must be two or more. It returns
// the indexes of the new games, the leaders' first, and any bye last and already won.
//
// These come first, in this order: nobody has a bye while another has had fewer, as few pairs as possible
// meet again, and nobody has a side three times in a row or three times more than the other. Then players
// meet others of their score, the upper half by rating against the lower.
func (t *Tournament) PairRound(present []int, random *rand.Rand) (indexes []int) {
	r := round{pasts: t.pasts(), rows: t.tally(), order: slices.Clone(present)}
	slices.SortFunc(r.order, func(a, b int) int {
		return cmp.Or(r.rows[b].Points-r.rows[a].Points, t.Entrants[b].Rating-t.Entrants[a].Rating, a-b)
	})
	if len(present)%2 == 1 {
		r.order = slices.Insert(r.order, 0, Bye)
	}
	m, leftOver := r.matching(), Bye
	for v, entrant := range r.order {
		switch {
		case m.taken[v]:
		case entrant == Bye:
			mate, _ := m.takeFirst(v, r.forBye(m.others(v), t.Round))
			leftOver = r.order[mate]
		default:
			mate, _ := m.takeFirst(v, r.forPlayer(v, m.others(v)))
			indexes = append(indexes, t.add(seat(r.pasts, entrant, r.order[mate], random)))
		}
	}
	if leftOver != Bye {
		indexes = append(indexes, t.add(Game{Players: [2]int{leftOver, Bye}, Result: FirstWon}))
	}
	t.Round++
	for _, index := range indexes {
		t.Games[index].Round = t.Round
	}
	return indexes
}

// round is a Swiss round that is being paired. Its vertices are indexes of order.
type round struct {
	pasts []past
	rows  []Standing
	// order has the entrants from the highest down, after Bye if their number is odd.
	order []int
}

// matching returns a way to pair everybody, in a graph that breaks no more rules than it must.
func (r round) matching() *matching {
	fewestByes := MaxGames
	for _, entrant := range r.order {
		if entrant != Bye {
			fewestByes = min(fewestByes, r.pasts[entrant].byes)
		}
	}
	keepSides, repeats := true, map[[2]int]bool{}
	m := newMatching(len(r.order), func(v, w int) bool {
		a, b := r.order[min(v, w)], r.order[max(v, w)]
		switch {
		case a == Bye:
			return r.pasts[b].byes == fewestByes
		case r.pasts[a].met[b] > 0:
			return repeats[[2]int{a, b}]
		}
		return !keepSides || clash(r.pasts[a], r.pasts[b]) < absolute
	})
	if len(m.unmatched()) > 0 {
		keepSides = false
		m.grow()
	}
	for pair := range slices.Chunk(m.unmatched(), 2) {
		repeats[[2]int{r.order[pair[0]], r.order[pair[1]]}] = true
	}
	m.grow()
	return m
}

// forBye sorts candidates for the bye, the lowest first. Those who have not played every round come last,
// so that a point can't be had by coming late.
func (r round) forBye(candidates []int, rounds int) []int {
	missed := func(v int) int { return rounds - len(r.pasts[r.order[v]].sides) }
	slices.SortFunc(candidates, func(v, w int) int { return cmp.Or(missed(v)-missed(w), w-v) })
	return candidates
}

// forPlayer sorts the opponents for the highest player who is still to be paired, the best first.
func (r round) forPlayer(v int, candidates []int) []int {
	player := r.order[v]
	gap := func(w int) int { return r.rows[player].Points - r.rows[r.order[w]].Points }
	level := 0
	for level < len(candidates) && gap(candidates[level]) == 0 {
		level++
	}
	// The head of a score group's lower half is ideal, or else the head of the next group.
	ideal := candidates[max(level-1, 0)/2]
	sides := func(w int) int { return clash(r.pasts[player], r.pasts[r.order[w]]) }
	slices.SortFunc(candidates, func(a, b int) int {
		return cmp.Or(sides(a)/absolute-sides(b)/absolute, gap(a)-gap(b), sides(a)-sides(b), abs(a-ideal)-abs(b-ideal), b-a)
	})
	return candidates
}
