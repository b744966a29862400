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

// nodesPerMillisecond is about what one core searches.
const nodesPerMillisecond = 1000

// NewPlayer returns an engine with room for searches of about so long.
func NewPlayer(limit time.Duration) *Engine {
	return NewEngine(nodesPerMillisecond * int(min(limit, time.Second).Milliseconds()))
}

// Best is [Engine.Best] with an engine that remembers nothing. Given time to
// reach skill's depth, the same random numbers give the same move.
func Best(ctx context.Context, game rules.Game, skill Skill, limit time.Duration, random *rand.Rand) rules.Move {
	if skill.Depth > 0 {
		return NewEngine(32<<min(skill.Depth, 16)).Best(ctx, game, skill, limit, random)
	}
	return NewPlayer(limit).Best(ctx, game, skill, limit, random)
}

// Best returns the move that it likes best within limit, or when ctx ends. The
// game must not be over.
func (s *Engine) Best(ctx context.Context, game rules.Game, skill Skill, limit time.Duration, random *rand.Rand) rules.Move {
	choices := s.begin(ctx, game, limits{depth: skill.Depth, deadline: time.Now().Add(limit)})
	for i := range choices {
		choices[i].bias = int(random.NormFloat64() * float64(skill.Noise))
	}
	s.sortAtAGlance(choices)
	if len(choices) > 1 && random.Float64() >= skill.Oversight {
		s.deepen(choices)
	}
	return choices[0].move.public()
}

// choice is a move from the root.
type choice struct {
	move move
	bias int
	look int // how good it looks to one who ignores the reply
}

// begin sets up a search, and returns the legal moves.
func (s *Engine) begin(ctx context.Context, game rules.Game, l limits) []choice {
	p, earlier := replay(game)
	return s.beginAt(ctx, p, earlier, l)
}

func (s *Engine) beginAt(ctx context.Context, p position, earlier []uint64, l limits) (choices []choice) {
	s.ctx, s.limits, s.stopped, s.nodes = ctx, l, false, 0
	s.table.age += ageStep
	root := &s.frames[0]
	root.position, s.earlier = p, earlier
	root.key, root.follows = root.position.key(), [2]*byArrival{&s.continuation[0], &s.continuation[0]}
	s.stand(root, entry{})
	for _, c := range root.position.legal() {
		choices = append(choices, choice{move: c.move})
	}
	return choices
}

func (s *Engine) sortAtAGlance(choices []choice) {
	after := &s.frames[1].position
	for i, c := range choices {
		s.advance(0, c.move)
		if choices[i].look = c.bias - s.evaluate(after); after.check && len(after.legal()) == 0 {
			choices[i].look = mate
		}
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(b.look, a.look) })
}

// deepen searches ever deeper until it meets a limit. It leaves the best choice
// at the front, and returns its score.
func (s *Engine) deepen(choices []choice) (score int) {
	for s.depth = 1; s.depth <= min(cmp.Or(s.limits.depth, maxDepth), maxDepth) && !s.stopped; s.depth++ {
		// An aspiration window round the last score is quicker, and is widened if it fails.
		alpha, beta, margin := -infinity, infinity, 16+abs(score)/16
		if s.depth > 4 && !isMate(score) {
			alpha, beta = score-margin, score+margin
		}
		for ; ; margin *= 2 {
			found := s.promoteBest(choices, alpha, beta)
			if s.stopped {
				// The choices that it did not reach may be as good as they were.
				return max(score, found)
			}
			if score = found; alpha < found && found < beta {
				break
			}
			if found <= alpha {
				beta, alpha = (alpha+beta)/2+1, max(found-margin, -infinity)
			} else {
				beta = min(found+margin, infinity)
			}
		}
		// Reductions can hide a quicker mate for a few plies more.
		if 2*(mate-abs(score)) <= s.depth+1 {
			break
		}
	}
	return score
}

// promoteBest brings the best choice that beats alpha to the front, and returns
// the best score. If it is stopped, that is of the choices that it had finished.
func (s *Engine) promoteBest(choices []choice, alpha, beta int) int {
	root, best := node{principal: true}, -infinity
	s.frames[2].cutoffs = 0
	for i, c := range choices {
		s.advance(0, c.move)
		reduction := 0
		if s.depth > 4 && i > 2 && !s.frames[0].position.tactical(c.move) && !s.frames[1].position.check {
			reduction = max(lateMoveReduction(s.depth, i)-1, 0)
		}
		score := misjudge(s.reply(&root, s.depth-1, reduction, misjudge(alpha, -c.bias), misjudge(beta, -c.bias), best), c.bias)
		if s.stopped {
			break
		}
		if best = max(best, score); score > alpha {
			alpha = score
			copy(choices[1:], choices[:i])
			choices[0] = c
		}
		if score >= beta {
			break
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
