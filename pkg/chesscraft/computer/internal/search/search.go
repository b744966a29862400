package search

import "math"

// lateMoveReductions is by depth and by the moves tried so far.
var lateMoveReductions = func() (table [64][64]int8) {
	for depth := 1; depth < 64; depth++ {
		for tried := 1; tried < 64; tried++ {
			table[depth][tried] = int8(0.8 + math.Log(float64(depth))*math.Log(float64(tried))/2.4)
		}
	}
	return table
}()

func lateMoveReduction(depth, tried int) int {
	return int(lateMoveReductions[min(depth, 63)][min(tried, 63)])
}

// node is what one call of search knows before it tries any move.
type node struct {
	depth, ply int
	known      entry
	principal  bool // whether it needs an exact score
	important  bool // whether it has ever needed one
	refutable  bool // whether a cutoff is expected
	improving  bool // whether the side to move stands better than at its last turn
}

// search returns the score of the position at a ply for the side to move, or a
// bound on it if that is not between alpha and beta.
func (s *Engine) search(depth, ply, alpha, beta int, refutable bool) int {
	f := &s.frames[ply]
	p := &f.position
	if s.drawn(ply) {
		s.visit()
		return 0
	}
	if depth <= 0 && !p.check || ply >= maxPly-1 {
		return s.quiesce(ply, alpha, beta)
	}
	if !s.visit() {
		return 0
	}
	n := node{depth: max(depth, 1), ply: ply, known: s.table.find(f.key, ply), principal: beta-alpha > 1, refutable: refutable}
	// No line from here can beat a mate that has been found nearer the root.
	if alpha, beta = max(alpha, ply-mate), min(beta, mate-ply-1); alpha >= beta {
		return alpha
	}
	if !n.principal && p.quiet < 90 && n.known.settles(n.depth, alpha, beta) {
		return int(n.known.score)
	}
	evaluation := s.stand(f, n.known)
	n.improving = !p.check && (ply < 2 || f.standing > s.frames[ply-2].standing)
	n.important = n.principal || n.known.flags&wasPrincipal != 0
	s.frames[ply+1].killers, s.frames[ply+2].cutoffs = [2]move{}, 0
	if !n.principal && !p.check && !isMate(beta) {
		if score, settled := s.shortcut(&n, beta); settled {
			return score
		}
	}
	// With no move remembered, a deep search would be ill ordered and is seldom needed.
	if n.depth >= 4 && n.known.move == 0 && (n.principal || refutable) {
		n.depth--
	}

	f.findUnsafe()
	best, bestMove := s.searchMoves(&n, alpha, beta, 0)
	if s.stopped {
		return 0
	}
	outcome := exact
	if best >= beta {
		outcome = atLeast
	} else if best <= alpha {
		outcome = atMost
	}
	// The quiet move that led here has proved good.
	if outcome == atMost && p.quiet > 0 && !f.passed {
		nudge(&s.frames[ply-1].follows[0][f.arrivals&1023], min(60*n.depth, 600))
	}
	s.table.store(f.key, bestMove, best, evaluation, n.depth, ply, outcome, n.important)
	if !p.check && !isMate(best) && (bestMove == 0 || !p.tactical(bestMove)) &&
		(outcome&atLeast != 0 && best > f.standing || outcome&atMost != 0 && best < f.standing) {
		s.correct(f, best-f.standing, n.depth)
	}
	return best
}

// shortcut settles a position that is far from beta without trying all its moves.
func (s *Engine) shortcut(n *node, beta int) (score int, settled bool) {
	f := &s.frames[n.ply]
	p, guess := &f.position, n.known.refine(f.standing)
	// A king with no officers is beaten by being made to move.
	if p.officers(p.turn) == 0 || p.sides[p.turn^1].count() == 1 {
		return 0, false
	}
	// Reverse futility pruning: it would reach beta even after losing something.
	if n.depth <= 8 && guess-70*n.depth+50*flag(n.improving) >= beta {
		return (guess + beta) / 2, true
	}
	// Razoring: it is so far short that only a capture could help.
	if n.depth <= 3 && guess+100+150*n.depth < beta {
		if score := s.quiesce(n.ply, beta-1, beta); score < beta {
			return score, true
		}
	}
	// Null move pruning: it would reach beta even after passing. With one minor
	// piece, having to move may be just what loses.
	if n.depth >= 3 && guess >= beta && !f.passed && p.officerWorth(p.turn) > worth[bishop] {
		s.advance(n.ply, 0)
		if score := -s.search(n.depth-4-n.depth/4-min((guess-beta)/200, 2), n.ply+1, -beta, 1-beta, !n.refutable); score >= beta {
			if isMate(score) {
				score = beta
			}
			return score, true
		}
	}
	return s.probableCut(n, beta)
}

// probableCut settles a position in which a capture beats beta by a wide margin in
// a shallow search.
func (s *Engine) probableCut(n *node, beta int) (score int, settled bool) {
	const margin = 160
	f, bar := &s.frames[n.ply], beta+margin
	if n.depth < 5 || isMate(bar) || int(n.known.depth) >= n.depth-3 && int(n.known.score) < bar {
		return 0, false
	}
	moves := picker{remembered: n.known.move, skipQuiet: true, skipBad: true, list: f.lists[0][:0]}
	for m := moves.next(s, f); m != 0; m = moves.next(s, f) {
		if f.position.gains(m, bar-f.standing) && s.advance(n.ply, m) && -s.quiesce(n.ply+1, -bar, 1-bar) >= bar {
			if score := -s.search(n.depth-4, n.ply+1, -bar, 1-bar, !n.refutable); score >= bar {
				return misjudge(score, -margin), true
			}
		}
	}
	return 0, false
}

// searchMoves tries all the moves but excluded. It returns a move only if that beats alpha.
func (s *Engine) searchMoves(n *node, alpha, beta int, excluded move) (best int, bestMove move) {
	f, next := &s.frames[n.ply], &s.frames[n.ply+1].position
	p := &f.position
	moves := picker{remembered: n.known.move, killers: f.killers, list: f.lists[flag(excluded != 0)][:0]}
	mayPrune := p.officers(p.turn) != 0 && p.sides[p.turn^1].count() > 1
	var failed [32]move
	best, tried := -infinity, 0
	for m := moves.next(s, f); m != 0; m = moves.next(s, f) {
		if m == excluded {
			continue
		}
		quiet, history := !p.tactical(m), 0
		if quiet {
			history = s.quietHistory(f, m)
		}
		if mayPrune && best > 2*maxPly-mate && s.prunes(n, &moves, m, tried, history, alpha) {
			continue
		}
		depth := n.depth - 1
		if m == n.known.move && excluded == 0 {
			extension, floor := s.singular(n)
			if floor >= beta {
				return floor, 0
			}
			depth += extension
		}
		if !s.advance(n.ply, m) {
			continue
		}
		if next.check && depth < n.depth && n.ply < 2*s.depth && p.gains(m, 0) {
			depth++
		}
		reduction := 0
		if n.depth >= 2 && tried > flag(n.principal) && (moves.stage > stageGoodTactical || !n.important && tried > 1) {
			reduction = lateMoveReduction(n.depth, tried+1) + flag(n.refutable) + flag(!n.improving) -
				flag(n.important) - flag(next.check) - flag(moves.stage != stageQuiet) - history/(maxHistory*2/3)
			reduction += flag(quiet && n.known.move != 0 && p.tactical(n.known.move)) + flag(s.frames[n.ply+1].cutoffs > 3)
			reduction = max(min(reduction, depth-1), 0)
		}
		score := s.reply(n, depth, reduction, alpha, beta, best)
		if s.stopped {
			return 0, 0
		}
		best = max(best, score)
		if score > alpha {
			alpha, bestMove = score, m
		}
		if score >= beta {
			f.cutoffs++
			s.learn(f, m, failed[:min(tried, len(failed))], n.depth)
			break
		}
		failed[tried%len(failed)] = m
		tried++
	}
	switch {
	case best > -infinity:
		return best, bestMove
	case excluded != 0:
		return alpha, 0
	case p.check:
		return n.ply - mate, 0
	}
	return 0, 0
}

// prunes reports whether a move is too unpromising to search so near the
// horizon. It also tells the picker when all the other quiet moves are.
func (s *Engine) prunes(n *node, moves *picker, m move, tried, history, alpha int) bool {
	f := &s.frames[n.ply]
	p := &f.position
	if p.tactical(m) {
		return moves.stage == stageBadTactical && n.depth <= 6 && !p.gains(m, -90*n.depth)
	}
	depth := max(n.depth-lateMoveReduction(n.depth, tried+1), 0)
	if !p.check && (tried >= (4+n.depth*n.depth)>>flag(!n.improving)+1 || depth <= 6 && f.standing+100+90*depth <= alpha) {
		moves.skipQuiet = true
		return !p.checks(m)
	}
	return n.depth <= 3 && history < -maxHistory/2*n.depth || depth <= 7 && !p.gains(m, -25*depth*depth-20)
}

// singular searches all but the remembered move, to a lesser depth. If they fall
// well short of it, the line hangs on that move and earns an extension. If not,
// two moves reach floor.
func (s *Engine) singular(n *node) (extension, floor int) {
	known := n.known
	if n.depth < 6 || int(known.depth) < n.depth-3 || known.bound()&atLeast == 0 || isMate(int(known.score)) || n.ply >= 2*s.depth {
		return 0, -infinity
	}
	bar := int(known.score) - 2*n.depth
	others := *n
	others.depth, others.principal = (n.depth-1)/2, false
	if score, _ := s.searchMoves(&others, bar-1, bar, known.move); score < bar {
		// A long run of double extensions would never end.
		return 1 + flag(!n.principal && score < bar-25 && n.ply < s.depth), -infinity
	}
	return -flag(n.refutable), bar
}

// reply scores the move that has just been made from n, for its player. Any move
// but the first is expected to be worse than alpha, and gets a full search only
// if cheaper ones fail to show that. best is of the earlier ones.
func (s *Engine) reply(n *node, depth, reduction, alpha, beta, best int) int {
	if best > -infinity {
		score := -s.search(depth-reduction, n.ply+1, -alpha-1, -alpha, reduction > 0 || !n.refutable)
		if score > alpha && reduction > 0 {
			// A move that is far better than the others deserves more, and one barely better less.
			if n.ply > 0 {
				depth += flag(score > best+50+2*depth && n.ply < s.depth) - flag(score < best+8 && reduction > 1)
			}
			score = -s.search(depth, n.ply+1, -alpha-1, -alpha, !n.refutable)
		}
		if score <= alpha || !n.principal {
			return score
		}
	}
	return -s.search(depth, n.ply+1, -beta, -alpha, !n.principal && !n.refutable)
}
