package search

import (
	"context"
	"time"
)

const (
	maxPly   = 100
	maxDepth = 60
	mate     = 30000 // less the plies to it
	infinity = mate + 1
	// glance is the nodes between looks at the clock: under a millisecond.
	glance = 1024
)

func isMate(score int) bool { return abs(score) >= mate-2*maxPly }

// Engine remembers what it learns from one search to the next, in at most 16 MB.
// It is for one goroutine at a time.
type Engine struct {
	table table
	history
	corrections
	evaluator
	frames     [maxPly + 2]frame
	prefetched uint16 // is never read

	// The rest is of the search under way. Once stopped is set, scores mean nothing.
	ctx     context.Context
	limits  limits
	stopped bool
	nodes   int
	depth   int      // of this iteration
	earlier []uint64 // the keys of the game's positions before the root
}

// limits end a search. A zero field sets none.
type limits struct {
	depth, nodes int
	deadline     time.Time
}

// frame is one ply of the line that is being searched.
type frame struct {
	position position
	key      uint64
	standing int           // the corrected evaluation, or -infinity in check
	follows  [2]*byArrival // the continuation history of the last two moves
	arrivals uint32        // of the last two moves, in 16 bits each
	passed   bool          // whether a null move led here
	killers  [2]move
	cutoffs  int // at this ply, under the present node two plies up
	// unsafe has, by kind, the squares that a cheaper enemy attacks, and under none those
	// that any does. It is set only where quiet moves are tried.
	unsafe [8]bitboard
	// lists has one for a singular search besides the usual. A longer list moves to the heap.
	lists [2][64]candidate
}

// NewEngine returns an engine with room for searches of about so many nodes.
func NewEngine(nodes int) *Engine {
	s := &Engine{table: newTable(3 * nodes)}
	s.evaluator = newEvaluator(min(len(s.table.buckets)/8, 1<<11))
	return s
}

func (s *Engine) visit() (goOn bool) {
	if s.nodes++; s.nodes&(glance-1) == 0 {
		s.checkLimits()
	}
	return !s.stopped
}

func (s *Engine) checkLimits() {
	// The first iteration may go some way past the limit on nodes, so that there is a score.
	spent := s.limits.nodes > 0 && s.nodes >= s.limits.nodes && (s.depth > 1 || s.nodes > 100*glance)
	late := !s.limits.deadline.IsZero() && time.Now().After(s.limits.deadline)
	s.stopped = s.stopped || spent || late || s.ctx.Err() != nil
}

// advance makes a move, or passes if m is zero, from one ply into the next. It
// reports whether that is legal.
func (s *Engine) advance(ply int, m move) bool {
	f, next := &s.frames[ply], &s.frames[ply+1]
	// Go has no prefetch, but a read has the bucket on its way while the move is made.
	s.prefetched = s.table.bucket(f.position.likelyKey(m))[0].check
	next.position, next.passed = f.position, m == 0
	arrival := 0
	if m == 0 {
		next.position.pass()
	} else if arrival = f.position.arrival(m); !next.position.play(m) {
		return false
	}
	next.arrivals = f.arrivals<<16 | uint32(arrival)
	next.key, next.follows = next.position.key(), [2]*byArrival{&s.continuation[arrival], f.follows[0]}
	return true
}

// drawn counts a first repetition as a draw: what was best once is best again.
func (s *Engine) drawn(ply int) bool {
	p, key := &s.frames[ply].position, s.frames[ply].key
	for at := ply - 2; at >= max(ply-p.quiet, -len(s.earlier)); at -= 2 {
		if at >= -1 && s.frames[at+2].passed || at >= 0 && s.frames[at+1].passed {
			break // no repetition reaches across a pass
		}
		if at >= 0 && s.frames[at].key == key || at < 0 && s.earlier[len(s.earlier)+at] == key {
			return true
		}
	}
	// The opponent need not claim after 50 moves, so their first reply is still
	// searched: it might take a piece.
	return p.dead() || p.quiet >= 100 && ply > 1 && (!p.check || len(p.legal()) > 0)
}

// stand sets a frame's standing, and returns the plain evaluation for the table.
func (s *Engine) stand(f *frame, known entry) (evaluation int) {
	switch {
	case f.position.check:
		f.standing = -infinity
		return 0
	case known.bound() != 0:
		evaluation = int(known.evaluation)
	default:
		evaluation = s.evaluate(&f.position)
	}
	f.standing = s.corrected(f, evaluation)
	return evaluation
}
