package tournament

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// past is what pairing needs to know of an entrant's earlier games.
type past struct {
	// met counts the games played against each entrant. A forfeit is no meeting.
	met []int
	// last is their latest opponent, or Bye.
	last int
	// sides has 1 for each game in which they moved first, and -1 for each other.
	sides []int
	// balance is the sum of sides.
	balance int
	byes    int
	// claim is the strength of their claim to move first, and is negative for a claim to move second.
	claim int
}

func (t *Tournament) pasts() []past {
	pasts := make([]past, len(t.Entrants))
	for i := range pasts {
		pasts[i] = past{met: make([]int, len(pasts)), last: Bye}
	}
	for _, g := range t.Games {
		if g.Players[1] == Bye {
			pasts[g.Players[0]].byes++
			continue
		}
		for side, sign := range []int{1, -1} {
			p := &pasts[g.Players[side]]
			p.last = g.Players[1-side]
			if g.Play != Unplayed {
				p.met[p.last]++
				p.sides, p.balance = append(p.sides, sign), p.balance+sign
			}
		}
	}
	for i := range pasts {
		pasts[i].claim = claimAfter(pasts[i])
	}
	return pasts
}

// The strengths of a claim to a side.
const (
	// mild is that of a player whose sides are level, and who would like to alternate.
	mild = iota + 1
	// strong is that of a player who has had one side once more than the other.
	strong
	// absolute is that of a player who would otherwise have a side three times in a row, or three times more than the other.
	absolute
)

func claimAfter(p past) int {
	n := len(p.sides)
	switch {
	case n == 0:
		return 0
	case abs(p.balance) >= 2:
		return -absolute * cmp.Compare(p.balance, 0)
	case n >= 2 && p.sides[n-1] == p.sides[n-2]:
		return -absolute * p.sides[n-1]
	case p.balance != 0:
		return -strong * p.balance
	}
	return -mild * p.sides[n-1]
}

// clash returns the strength of the claim that would be denied if two players met, or 0.
func clash(a, b past) int {
	if a.claim*b.claim <= 0 {
		return 0
	}
	return min(abs(a.claim), abs(b.claim))
}

// seat gives the first move to the better claim. Between equal ones, it goes to whoever moved second
// when their sides last differed, and failing that by lot.
func seat(pasts []past, a, b int, random *rand.Rand) Game {
	first, second := pasts[a], pasts[b]
	order := cmp.Or(cmp.Compare(first.claim, second.claim), cmp.Compare(second.balance, first.balance))
	for i, side := range slices.Backward(first.sides) {
		if j := i + len(second.sides) - len(first.sides); order == 0 && j >= 0 {
			order = cmp.Compare(second.sides[j], side)
		}
	}
	if order < 0 || order == 0 && random.IntN(2) == 0 {
		a, b = b, a
	}
	return Game{Players: [2]int{a, b}}
}

func abs(n int) int { return max(n, -n) }
