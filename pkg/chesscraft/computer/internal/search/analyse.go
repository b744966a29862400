package search

import (
	"context"
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// Result is the best move and its score, for the side to move.
type Result struct {
	Best rules.Move
	// Mate is in moves, and negative for being mated. If it is zero, Centipawns counts.
	Centipawns, Mate int
}

// Evaluate searches about so many nodes, and only the moves in among unless
// that is nil. The game must not be over. The result means nothing if ctx ends.
func (s *Engine) Evaluate(ctx context.Context, game rules.Game, among []rules.Move, nodes int) Result {
	choices := slices.DeleteFunc(s.begin(ctx, game, limits{nodes: nodes}), func(c choice) bool {
		return among != nil && !slices.Contains(among, c.move.public())
	})
	// A player who goes back to a position once has not yet given the game away,
	// so only those that have already come twice count as draws.
	seen := map[uint64]bool{}
	for i, key := range s.earlier {
		if !seen[key] {
			seen[key], s.earlier[i] = true, 0
		}
	}
	s.sortAtAGlance(choices)
	score := s.deepen(choices)
	result := Result{Best: choices[0].move.public()}
	switch {
	case !isMate(score):
		result.Centipawns = calibrate(score)
	case score > 0:
		result.Mate = (mate - score + 1) / 2
	default:
		result.Mate = -(mate + score) / 2
	}
	return result
}

// calibrate puts a score on the scale for which the marks of a review are meant.
// A fitted evaluation hedges, so it understates small leads beside a search of
// Stockfish's. With these slopes, a move
// changes the score about as much as it changes Stockfish's.
func calibrate(score int) int {
	const knee = 300
	near := min(max(score, -knee), knee)
	return near*5/3 + (score-near)*2/3
}
