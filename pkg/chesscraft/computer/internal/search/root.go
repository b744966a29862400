package search

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// Skill holds the engine back. The zero value is its full strength.
type Skill struct {
	// Depth is the most plies to look ahead, besides captures and checks.
	Depth int
	// Noise is the standard deviation, in centipawns, of its misjudgement of each move.
	Noise int
	// Oversight is the chance of moving with no thought for the reply, which
	// leaves pieces hanging and grabs defended pawns.
	Oversight float64
}

// choice is a move from the root.
type choice struct {
	move  move
	after position
	bias  int
}

// Best returns the move that it likes best within limit, or when ctx ends. The
// game must not be over. Given time to reach skill's depth, the same random
// numbers give the same move.
func Best(ctx context.Context, game rules.Game, skill Skill, limit time.Duration, random *rand.Rand) rules.Move {
	began := time.Now()
	root, earlier := replay(game)
	var choices []choice
	for _, c := range root.legal() {
		after := root
		after.play(c.move)
		choices = append(choices, choice{move: c.move, after: after, bias: int(random.NormFloat64() * float64(skill.Noise))})
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(b.glimpse(), a.glimpse()) })
	if len(choices) == 1 || random.Float64() < skill.Oversight {
		return choices[0].move.public()
	}

	depths := min(cmp.Or(skill.Depth, maxDepth), maxDepth)
	s := &searcher{
		ctx:      ctx,
		deadline: began.Add(limit),
		table:    newTable(min(512*int(limit.Milliseconds()), 256<<min(depths, 12))),
		path:     append(earlier, root.key()),
	}
	for depth := 1; depth <= depths; depth++ {
		score := s.promoteBest(choices, depth)
		// The next depth takes about as long as all so far.
		if s.stopped || mate-abs(score) <= depth || time.Since(began) > limit*2/3 {
			break
		}
	}
	return choices[0].move.public()
}

// glimpse is how good a move looks to one who ignores the reply.
func (c *choice) glimpse() int {
	if c.after.inCheck() && len(c.after.legal()) == 0 {
		return mate
	}
	return c.bias - c.after.evaluate()
}

// promoteBest brings the best choice to the front and returns its score. If it
// is stopped, the front holds the best of those that it had finished.
func (s *searcher) promoteBest(choices []choice, depth int) int {
	best := -infinity
	for i, c := range choices {
		score := s.reply(&c.after, depth-1, 0, 1, misjudge(best, -c.bias), infinity, i == 0)
		if s.stopped {
			break
		}
		if score > misjudge(best, -c.bias) {
			best = misjudge(score, c.bias)
			copy(choices[1:], choices[:i])
			choices[0] = c
		}
	}
	return best
}

// misjudge spares mates, so that a longer one is never preferred.
func misjudge(score, bias int) int {
	if isMate(score) {
		return score
	}
	return score + bias
}
