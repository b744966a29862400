package search

// threats lists attacks on pieces, and the control of squares.
func (e *evaluator) threats(p *position, us int) {
	const centralFiles = fileA<<2 | fileA<<3 | fileA<<4 | fileA<<5
	us &= 1
	them, pawns, toMove := us^1, p.pieces(us, pawn), flag(us == p.turn)
	l, ours, theirs := &e.lists[us], &e.attacked[us], &e.attacked[them]
	guarded := theirs[pawn] | e.twice[them]&^e.twice[us]
	for victims := p.sides[them] &^ (p.kinds[king] | p.kinds[pawn]&guarded) & ours[none]; victims != 0; {
		square := victims.pop() & 63
		attackers := ours[pawn]>>square&1 | ours[knight]>>square&1<<1 | ours[bishop]>>square&1<<2 |
			ours[rook]>>square&1<<3 | ours[queen]>>square&1<<4 | 1<<5
		defence := int(theirs[none]>>square&1 + guarded>>square&1)
		l.add(termThreat + ((toMove*6+attackers.first())*3+defence)*5 + p.kindAt(square) - pawn)
	}
	pushes := pawns.forward(us) &^ p.occupied()
	pushes |= (pushes & (rank1 << (16 + 24*us))).forward(us) &^ p.occupied()
	pushes &= ours[pawn] | ^theirs[pawn]&(ours[none]|^theirs[none])
	l.addIf(pushes.pawnAttacks(us)&p.sides[them]&^p.kinds[pawn] != 0, termPushThreat+toMove)
	if queens := p.pieces(them, queen); queens.count() == 1 {
		square, safe := queens.first()&63, ^(p.sides[us] | guarded)
		byKnight := knightAttacks[square] & ours[knight] & safe
		byOther := (bishopAttacks(square, p.occupied())&ours[bishop] | rookAttacks(square, p.occupied())&ours[rook]) & safe & e.twice[us]
		l.addIf(byKnight|byOther != 0, termQueenThreat+toMove*4+2*flag(byKnight != 0)+flag(byOther != 0))
	}
	l.add(termRestricted + min((ours[none]&theirs[none]&^guarded).count(), 15))
	l.add(termSpace + min((pawns.ahead(them)&centralFiles&^theirs[none]).count(), 11))
	l.add(termBreaks + min((pushes&^pushes.forward(us)).count(), 8))
}

// kingAttack lists the dangers to the other side's king.
func (e *evaluator) kingAttack(p *position, us int) {
	us &= 1
	them, toMove := us^1, flag(us == p.turn)
	l, target, ours, theirs := &e.lists[us], p.king(them), &e.attacked[us], &e.attacked[them]
	weak := ours[none] &^ e.twice[them] & (^theirs[none] | theirs[king] | theirs[queen])
	safe := ^p.sides[us] & (^theirs[none] | weak&e.twice[us])
	diagonal, straight, cover := bishopAttacks(target, p.occupied()), rookAttacks(target, p.occupied()), p.pieces(them, pawn)
	byKnight, byBishop, byRook, byQueen := knightAttacks[target]&ours[knight], diagonal&ours[bishop], straight&ours[rook], (diagonal|straight)&ours[queen]
	checks := flag(byKnight&safe != 0) | flag(byBishop&safe != 0)<<1 | flag(byRook&safe != 0)<<2 | flag(byQueen&safe != 0)<<3
	l.add(termChecks + (toMove*16+checks)*2 + flag((byKnight|byBishop|byRook)&^(safe|p.sides[us]) != 0))
	l.add(termWeakZone + toMove*8 + min((weak&e.zone[them]).count(), 7))
	open := (bishopAttacks(target, cover) | rookAttacks(target, cover)) &^ (cover | rank1 | rank8)
	l.add(termOpenKing + flag(p.pieces(us, queen) != 0)*16 + min(open.count(), 15))
	flight, covered := theirs[king]&^(p.sides[them]|ours[none]), (theirs[knight]|theirs[bishop])&e.zone[them]
	l.add(termFlight + min(flight.count(), 5)*4 + min(covered.count(), 3))
	flank := (fileA * 0x0f << min(max(target&7-2+flag(target&7 < 4), 0), 4)) & ranksAhead[us][2+3*us]
	l.add(termFlank + min(max(((ours[none]&flank).count()+(e.twice[us]&flank).count()-(theirs[none]&flank).count()+20)/2-1, 0), 15))

	bishops := p.sides[us] & (p.kinds[bishop] | p.kinds[queen]) & (diagonals[target] | antidiagonals[target])
	rooks := p.sides[us] & (p.kinds[rook] | p.kinds[queen]) & straights[target]
	for snipers := bishops | rooks; snipers != 0; {
		from := snipers.pop()
		var between bitboard
		if rooks.has(from) {
			between = rookAttacks(from, p.occupied()) & straight
		} else {
			between = bishopAttacks(from, p.occupied()) & diagonal
		}
		if between &= p.occupied(); between != 0 {
			l.add(termPin + (p.kindAt(between.first())*2+flag(between&p.sides[us] != 0))*2 + flag(rooks.has(from)))
		}
	}
}
