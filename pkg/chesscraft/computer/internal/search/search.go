package search

import (
	"context"
	"math/bits"
	"time"
)

const (
	maxPly   = 100
	maxDepth = 60
	mate     = 30000 // less the plies to it
	infinity = mate + 1
	// glance is the nodes between looks at the clock: about a millisecond.
	glance = 1024
)

func isMate(score int) bool { return abs(score) >= mate-2*maxPly }

// searcher is the state of one search. Once stopped is set, scores mean nothing.
type searcher struct {
	ctx      context.Context
	deadline time.Time
	stopped  bool
	nodes    int
	table    table
	ordering
	// path holds the keys of the game and then of the line, up to the parent of
	// the position being searched.
	path  []uint64
	lists [maxPly][64]candidate // a longer list moves to the heap
	line  [maxPly]position
}

// child returns a copy of p to move in, which lasts until the next for that ply.
// A local copy would escape to the heap.
func (s *searcher) child(p *position, ply int) *position {
	s.line[ply] = *p
	return &s.line[ply]
}

func (s *searcher) visit() (goOn bool) {
	if s.nodes++; s.nodes%glance == 0 && (s.ctx.Err() != nil || time.Now().After(s.deadline)) {
		s.stopped = true
	}
	return !s.stopped
}

// drawn counts a first repetition as a draw: what was best once is best again.
func (s *searcher) drawn(p *position, ply int) bool {
	key := p.key()
	for back := 4; back <= min(p.quiet, len(s.path)); back += 2 {
		if s.path[len(s.path)-back] == key {
			return true
		}
	}
	// The opponent need not claim after 50 moves, so their first reply is still
	// searched: it might take a piece.
	return p.dead() || p.quiet >= 100 && ply > 1 && (!p.inCheck() || len(p.legal()) > 0)
}

// search returns the score of p for the side to move, or a bound on it if that
// is not between alpha and beta.
func (s *searcher) search(p *position, depth, ply, alpha, beta int) int {
	if !s.visit() || s.drawn(p, ply) {
		return 0
	}
	check := p.inCheck()
	if check {
		depth++
	}
	if depth <= 0 || ply >= maxPly-1 {
		return s.quiesce(p, ply, alpha, beta)
	}
	known, scouting := s.table.find(p.key(), ply), beta-alpha == 1
	if scouting && known.settles(depth, alpha, beta) {
		return int(known.score)
	}

	s.path = append(s.path, p.key())
	defer func() { s.path = s.path[:len(s.path)-1] }()
	hopeless := false
	if scouting && !check && !isMate(beta) && p.officers(p.turn) != 0 {
		standing := p.evaluate()
		if standing >= beta && s.farAhead(p, standing, depth, ply, beta) {
			return beta
		}
		hopeless = depth <= 3 && standing+60+90*depth <= alpha
	}

	list := p.generate(s.lists[ply][:0], true)
	s.rank(p, list, known.move, ply)
	best, bestMove, outcome, tried := -infinity, known.move, atMost, 0
	for i := range list {
		c, next := pick(list, i), s.child(p, ply)
		if !next.play(c.move) {
			continue
		}
		tried++
		quiet := p.victim(c.move) == none && c.move.promotion() == none
		reduction := 0
		if tried > 1 && quiet && !check && !next.inCheck() {
			if hopeless {
				best = max(best, alpha)
				continue
			}
			if depth >= 3 && tried > 3 {
				reduction = min(bits.Len(uint(depth))*bits.Len(uint(tried))/6, depth-2)
			}
		}
		score := s.reply(next, depth-1, reduction, ply+1, alpha, beta, tried == 1)
		if s.stopped {
			return 0
		}
		best = max(best, score)
		if score > alpha {
			alpha, bestMove, outcome = score, c.move, exact
		}
		if score >= beta {
			if outcome = atLeast; quiet {
				s.learn(p, list[:i+1], depth, ply)
			}
			break
		}
	}
	switch {
	case tried == 0 && check:
		return ply - mate
	case tried == 0:
		return 0
	}
	s.table.store(p.key(), bestMove, best, depth, ply, outcome)
	return best
}

// reply scores the move that led to next, for its player. Any move but the first
// is expected to be worse than alpha, and gets a full search only if a cheap one
// fails to show that.
func (s *searcher) reply(next *position, depth, reduction, ply, alpha, beta int, first bool) int {
	if !first {
		score := -s.search(next, depth-reduction, ply, -alpha-1, -alpha)
		if score <= alpha || reduction == 0 && score >= beta {
			return score
		}
	}
	return -s.search(next, depth, ply, -beta, -alpha)
}

// farAhead reports whether the side to move would reach beta even after losing
// some material, or after passing. Passing proves nothing against a lone king,
// which is mated by making it move.
func (s *searcher) farAhead(p *position, standing, depth, ply, beta int) bool {
	switch {
	case p.sides[p.turn^1].count() == 1:
		return false
	case depth <= 4 && standing-100*depth >= beta:
		return true
	case depth < 3:
		return false
	}
	next := s.child(p, ply)
	next.pass()
	next.quiet = 0 // no repetition reaches across a pass
	return -s.search(next, depth-3-depth/4, ply+1, -beta, 1-beta) >= beta
}

// quiesce plays out captures, promotions and ways out of check, so that no
// position is judged in the middle of an exchange.
func (s *searcher) quiesce(p *position, ply, alpha, beta int) int {
	if !s.visit() || p.dead() {
		return 0
	}
	if ply >= maxPly-1 {
		return p.evaluate()
	}
	check, best := p.inCheck(), ply-mate
	if !check {
		if best = p.evaluate(); best >= beta {
			return best
		}
	}
	list := p.generate(s.lists[ply][:0], check)
	s.rank(p, list, 0, ply)
	for i := 0; i < len(list) && best < beta; i++ {
		c, next := pick(list, i), s.child(p, ply)
		if !check && c.order < 0 {
			break
		}
		if next.play(c.move) {
			best = max(best, -s.quiesce(next, ply+1, -beta, -max(alpha, best)))
		}
	}
	return best
}
