package search

// fullScale is the scale of a lead that counts in full.
const fullScale = 128

// drawish reports an ending that the leader can hardly win, whatever its lead.
func (p *position) drawish(leader int) bool {
	if p.pieces(leader, pawn) != 0 {
		return p.wrongCorner(leader)
	}
	officers := p.officers(leader)
	twoKnights := officers == p.pieces(leader, knight) && officers.count() == 2
	return twoKnights || p.officerWorth(leader)-p.officerWorth(leader^1) <= worth[bishop]
}

// scale says how much of a lead counts, since some positions are easier to win than others.
func (e *evaluator) scale(p *position, leader int, passed bitboard) tapered {
	const queenside, kingside = fileA * 0x07, fileA * 0xe0
	pawns := p.pieces(leader, pawn).count()
	total := taper(fullScale, fullScale) + e.term(leader, termScale+min(pawns, 8), 1) +
		e.term(leader, termScaleFlanks, flag(p.kinds[pawn]&queenside != 0 && p.kinds[pawn]&kingside != 0)) +
		e.term(leader, termScalePassed, (passed&p.sides[leader]).count()) +
		e.term(leader, termScaleOfficers+min(p.officers(leader).count(), 3), 1) +
		e.term(leader, termScaleLocked, (p.pieces(white, pawn).forward(white)&p.pieces(black, pawn)).count()) +
		e.term(leader, termScaleQueen, flag(p.pieces(leader^1, queen) != 0))
	if pawns <= 3 && p.officerWorth(leader) <= p.officerWorth(leader^1) {
		total += e.term(leader, termScaleEven+pawns, 1)
	}
	if bishops := p.kinds[bishop]; bishops.count() == 2 && (bishops&darkSquares).count() == 1 && (bishops&p.sides[white]).count() == 1 {
		total += e.term(leader, termScaleOpposite+flag(p.kinds[knight]|p.kinds[rook]|p.kinds[queen] != 0), 1)
	}
	return total
}

// wrongCorner reports that the leader has only pawns on one edge, and nothing
// that can drive the other king from the corner where they would promote.
func (p *position) wrongCorner(leader int) bool {
	pawns := p.pieces(leader, pawn)
	if pawns&^fileA != 0 && pawns&^fileH != 0 {
		return false
	}
	corner, harmless := pawns.first()&7+56*(leader^1), darkSquares
	if darkSquares.has(corner) {
		harmless = ^darkSquares
	}
	return p.officers(leader)&^(p.kinds[bishop]&harmless) == 0 && distance(p.king(leader^1), corner) <= 1
}

func (p *position) officerWorth(side int) (total int) {
	for kind := knight; kind <= queen; kind++ {
		total += worth[kind] * p.pieces(side, kind).count()
	}
	return total
}

// cornering leads the search to a mate of a lone king that is too far off to see.
func (p *position) cornering(leader int) int {
	hunter, prey := p.king(leader), p.king(leader^1)
	closeness := 14 - abs(hunter%8-prey%8) - abs(hunter/8-prey/8)
	bishops := p.pieces(leader, bishop)
	if bishops.count() != 1 || p.kinds[rook]|p.kinds[queen] != 0 {
		return 20*(6-centrality(prey)) + 12*closeness
	}
	// One bishop mates only in a corner of its own shade.
	if bishops&darkSquares == 0 {
		prey ^= 7
	}
	return 60*abs(7-prey%8-prey/8) + 12*closeness
}

// dead reports that only kings are left, with at most one knight or bishop.
func (p *position) dead() bool {
	return p.kinds[pawn]|p.kinds[rook]|p.kinds[queen] == 0 && p.occupied().count() <= 3
}

// centrality runs from 0 in a corner to 6.
func centrality(square int) int { return inward(square%8) + inward(square/8) }
