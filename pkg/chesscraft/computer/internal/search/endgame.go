package search

// winnable corrects the leader's lead for endings that counting misjudges.
func (p *position) winnable(leader, lead int) int {
	if p.pieces(leader, pawn) == 0 {
		twoKnights := p.officers(leader) == p.pieces(leader, knight) && p.officers(leader).count() == 2
		if twoKnights || p.officerWorth(leader)-p.officerWorth(leader^1) <= worth[bishop] {
			return lead / 8
		}
	}
	if p.sides[leader^1].count() == 1 && p.officerWorth(leader) >= worth[rook] {
		return lead + p.cornering(leader)
	}
	return lead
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
