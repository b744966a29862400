package search

// drawish reports an ending that the leader can hardly win, whatever its lead.
func (p *position) drawish(leader int) bool {
	if p.pieces(leader, pawn) != 0 {
		return p.wrongCorner(leader)
	}
	officers := p.officers(leader)
	twoKnights := officers == p.pieces(leader, knight) && officers.count() == 2
	return twoKnights || p.officerWorth(leader)-p.officerWorth(leader^1) <= worth[bishop]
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

// cornering scores a sure win against a lone king, so as to lead the search to a
// mate that is too far off to see.
func (p *position) cornering(leader int) int {
	const sureWin = 1000
	lead := sureWin + 2*(p.officerWorth(leader)+worth[pawn]*p.pieces(leader, pawn).count())
	hunter, prey := p.king(leader), p.king(leader^1)
	closeness := 14 - abs(hunter%8-prey%8) - abs(hunter/8-prey/8)
	bishops := p.pieces(leader, bishop)
	if bishops.count() != 1 || p.kinds[rook]|p.kinds[queen] != 0 {
		return lead + 20*(6-centrality(prey)) + 12*closeness
	}
	// One bishop mates only in a corner of its own shade.
	if bishops&darkSquares == 0 {
		prey ^= 7
	}
	return lead + 60*abs(7-prey%8-prey/8) + 12*closeness
}

// dead reports that only kings are left, with at most one knight or bishop.
func (p *position) dead() bool {
	return p.kinds[pawn]|p.kinds[rook]|p.kinds[queen] == 0 && p.occupied().count() <= 3
}

// centrality runs from 0 in a corner to 6.
func centrality(square int) int { return inward(square%8) + inward(square/8) }
