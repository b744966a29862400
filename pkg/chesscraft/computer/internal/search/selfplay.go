package search

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// Branch is a position for the tuner, with a few of those that can follow it.
type Branch struct {
	FEN string
	// Next has a FEN for each of the moves, which are written as in e2e4.
	Next map[string]string
}

// SelfPlay gives positions from endless hasty games. Each comes with the move
// that was played and another, if they leave nothing to be taken, since a search
// meets many more aimless moves than a game does.
func SelfPlay(random *rand.Rand) iter.Seq[Branch] {
	const (
		// The positions of one game are much alike, so games are cheap and few are taken.
		depth, noise, everyPlies, width = 1, 8, 3, 2
		// A game starts with random moves. It is given up when it is decided, or has
		// stood still for so many plies.
		randomPlies, decidedLead, stillPlies = 4, 1100, 14
		// In most games a side with a clear lead grows careless, which keeps them
		// close and brings about odd balances of material.
		clearLead = 250
	)
	return func(yield func(Branch) bool) {
		s := NewEngine(1 << 14)
		for {
			p, earlier := replay(rules.Game{})
			for careless := random.IntN(4) > 0; p.quiet < stillPlies && !p.dead(); {
				choices := s.beginAt(context.Background(), p, earlier, limits{depth: depth})
				if len(choices) == 0 {
					break
				}
				for i := range choices {
					choices[i].bias = int(random.NormFloat64() * noise)
				}
				random.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
				if len(earlier) >= randomPlies {
					aimless := slices.Clone(choices)
					score := s.deepen(choices)
					if abs(score) > decidedLead {
						break
					}
					if careless && score > clearLead && random.IntN(3) == 0 || random.IntN(50) == 0 {
						choices = aimless
					}
					if random.IntN(everyPlies) == 0 {
						if b := p.branch(append(choices[:1:1], aimless...), width); len(b.Next) > 0 && !yield(b) {
							return
						}
					}
				}
				earlier = append(earlier, p.key())
				p.play(choices[0].move)
			}
		}
	}
}

// branch takes the first so many choices that lead to a quiet position.
func (p *position) branch(choices []choice, width int) Branch {
	b := Branch{FEN: p.fen(), Next: map[string]string{}}
	var room [64]candidate
	for _, c := range choices {
		next := *p
		next.play(c.move)
		if next.check || slices.ContainsFunc(next.generateTactical(room[:0]), func(c candidate) bool { return next.gains(c.move, 1) }) {
			continue
		}
		if b.Next[c.move.public().Coordinates()] = next.fen(); len(b.Next) == width {
			break
		}
	}
	return b
}
