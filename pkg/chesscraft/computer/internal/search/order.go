package search

import "math"

// stage is what a picker does next.
type stage int

const (
	stageRemembered stage = iota
	stageGenerateTactical
	stageGoodTactical
	stageFirstKiller
	stageSecondKiller
	stageGenerateQuiet
	stageQuiet
	stageBadTactical
)

// picker gives a position's moves, the most promising first. Most positions are
// refuted by an early one, so it generates no more than it is asked for.
type picker struct {
	stage      stage
	remembered move
	killers    [2]move
	// skipQuiet and skipBad leave out quiet moves, and captures that lose material.
	skipQuiet, skipBad bool
	// list starts with the bad captures that have been put off, and has the moves
	// that are yet to be looked at from at.
	list    []candidate
	bad, at int
}

// next returns zero when no move is left.
func (k *picker) next(s *Engine, f *frame) move {
	p := &f.position
	for {
		switch k.stage {
		case stageRemembered:
			if k.stage++; k.remembered != 0 && p.possible(k.remembered) && (!k.skipQuiet || p.tactical(k.remembered)) {
				return k.remembered
			}
		case stageGenerateTactical:
			k.stage++
			k.list = p.generateTactical(k.list)
			for i, c := range k.list {
				victim := p.victim(c.move)
				k.list[i].order = int32(16*(worth[victim]+worth[c.move.promotion()]) - 16*p.kindAt(c.move.from()) + int(s.captures[victim][p.arrival(c.move)])/2)
			}
		case stageGoodTactical:
			for k.at < len(k.list) {
				switch m := k.pick(); {
				case m == k.remembered:
				case (m.promotion() == none || m.promotion() == queen) && p.gains(m, 0):
					return m
				default:
					k.list[k.bad].move = m
					k.bad++
				}
			}
			if k.skipBad {
				return 0
			}
			k.stage++
		case stageFirstKiller, stageSecondKiller:
			m := k.killers[k.stage-stageFirstKiller]
			if k.stage++; !k.skipQuiet && m != 0 && m != k.remembered && !p.tactical(m) && p.possible(m) {
				return m
			}
		case stageGenerateQuiet:
			if k.stage++; !k.skipQuiet {
				k.list = p.generateQuiet(k.list)
				s.rankQuiet(f, k.list[k.at:])
			}
		case stageQuiet:
			for !k.skipQuiet && k.at < len(k.list) {
				if m := k.pick(); m != k.remembered && m != k.killers[0] && m != k.killers[1] {
					return m
				}
			}
			k.stage, k.at = stageBadTactical, 0
		case stageBadTactical:
			if k.at == k.bad {
				return 0
			}
			k.at++
			return k.list[k.at-1].move
		}
	}
}

// pick takes the best of the moves that are left. Sorting them all would be wasted.
func (k *picker) pick() move {
	rest := k.list[k.at:]
	// With the index in its low bits, the maximum is found without a branch.
	top := math.MinInt
	for i, c := range rest {
		top = max(top, int(c.order)<<10|i)
	}
	best := top & (1<<10 - 1)
	m := rest[best].move
	rest[best] = rest[0]
	k.at++
	return m
}

func (f *frame) findUnsafe() {
	p := &f.position
	them, occupied := p.turn^1, p.occupied()
	attacked := p.pieces(them, pawn).pawnAttacks(them)
	f.unsafe[knight], f.unsafe[bishop] = attacked, attacked
	for pieces := p.pieces(them, knight); pieces != 0; {
		attacked |= knightAttacks[pieces.pop()&63]
	}
	for pieces := p.pieces(them, bishop); pieces != 0; {
		attacked |= bishopAttacks(pieces.pop(), occupied)
	}
	f.unsafe[rook] = attacked
	for pieces := p.pieces(them, rook); pieces != 0; {
		attacked |= rookAttacks(pieces.pop(), occupied)
	}
	f.unsafe[queen] = attacked
	for pieces := p.pieces(them, queen); pieces != 0; {
		attacked |= attacks(queen, pieces.pop(), occupied)
	}
	f.unsafe[none] = attacked | kingAttacks[p.king(them)]
}

// rankQuiet goes by history, and favours checks and flight from a cheaper piece's attack.
func (s *Engine) rankQuiet(f *frame, list []candidate) {
	p := &f.position
	them := p.turn ^ 1
	target := p.king(them)
	diagonal, straight := bishopAttacks(target, p.occupied()), rookAttacks(target, p.occupied())
	checks := [8]bitboard{pawn: bit(target).pawnAttacks(them), knight: knightAttacks[target], bishop: diagonal, rook: straight, queen: diagonal | straight}
	for i, c := range list {
		m, kind := c.move, p.kindAt(c.move.from())
		order := s.quietHistory(f, m) + maxHistory/2*flag(checks[kind&7].has(m.to()))
		unsafe := f.unsafe[kind&7]
		list[i].order = int32(order + maxHistory*(flag(unsafe.has(m.from()))-flag(unsafe.has(m.to()))))
	}
}
