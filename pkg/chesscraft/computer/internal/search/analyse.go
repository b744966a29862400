package search

import (
	"context"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// Result is the best move and its score, for the side to move.
type Result struct {
	Best rules.Move
	// Mate is in moves, and negative for being mated. If it is zero, Centipawns counts.
	Centipawns, Mate int
}

// Engine remembers positions from one search to the next. It is for one
// goroutine at a time.
type Engine struct{ table table }

// NewEngine returns an engine with room for searches of about so many nodes.
func NewEngine(nodes int) *Engine { return &Engine{table: newTable(2 * nodes)} }

// Evaluate searches about so many nodes, and only the moves in among unless
// that is nil. The game must not be over. The result means nothing if ctx ends.
func (e *Engine) Evaluate(ctx context.Context, game rules.Game, among []rules.Move, nodes int) Result {
	root, earlier := replay(game)
	var choices []choice
	for _, c := range root.legal() {
		if among == nil || slices.Contains(among, c.move.public()) {
			after := root
			after.play(c.move)
			choices = append(choices, choice{move: c.move, after: after})
		}
	}
	s := &searcher{ctx: ctx, deadline: time.Now().Add(time.Hour), table: e.table, path: append(earlier, root.key())}
	score := 0
	for depth := 1; depth <= maxDepth && s.nodes < nodes*2/3+1 && !s.stopped && mate-abs(score) >= depth; depth++ {
		score = s.promoteBest(choices, depth)
	}
	result := Result{Best: choices[0].move.public()}
	switch {
	case !isMate(score):
		result.Centipawns = score
	case score > 0:
		result.Mate = (mate - score + 1) / 2
	default:
		result.Mate = -(mate + score) / 2
	}
	return result
}
