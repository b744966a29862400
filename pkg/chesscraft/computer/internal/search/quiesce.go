package search

// quiesce plays out captures, promotions and ways out of check, so that no
// position is judged in the middle of an exchange.
func (s *Engine) quiesce(ply, alpha, beta int) int {
	f := &s.frames[ply]
	p := &f.position
	if !s.visit() || p.dead() {
		return 0
	}
	if ply >= maxPly-1 {
		return s.evaluate(p)
	}
	known := s.table.find(f.key, ply)
	if beta-alpha == 1 && known.settles(0, alpha, beta) {
		return int(known.score)
	}
	evaluation, best, bestMove := s.stand(f, known), ply-mate, move(0)
	if !p.check {
		if best = known.refine(f.standing); best >= beta {
			if known.bound() == 0 {
				s.table.store(f.key, 0, best, evaluation, 0, ply, atLeast, false)
			}
			return best
		}
	} else {
		f.findUnsafe()
	}
	moves := picker{remembered: known.move, skipQuiet: !p.check, skipBad: !p.check, list: f.lists[0][:0]}
	for best < beta {
		m := moves.next(s, f)
		if m == 0 {
			break
		}
		// Delta pruning: even with a margin, this capture would not be enough.
		if hope := f.standing + 150 + worth[p.victim(m)]*3/2; !p.check && hope <= alpha && m.promotion() == none && !p.checks(m) {
			best = max(best, hope)
			continue
		}
		if !s.advance(ply, m) {
			continue
		}
		score := -s.quiesce(ply+1, -beta, -max(alpha, best))
		if s.stopped {
			return 0
		}
		if score > max(alpha, best) {
			bestMove = m
		}
		best = max(best, score)
		// One quiet way out of check shows that it is no mate.
		moves.skipQuiet = moves.skipQuiet || !isMate(best)
	}
	outcome := atMost
	if best >= beta {
		outcome = atLeast
	}
	s.table.store(f.key, bestMove, best, evaluation, 0, ply, outcome, known.flags&wasPrincipal != 0)
	return best
}
