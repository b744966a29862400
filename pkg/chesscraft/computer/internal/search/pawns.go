package search

// pawnEntry is what follows from the pawns and kings alone. They move seldom, so
// it is cached.
type pawnEntry struct {
	key     [2]bitboard // each side's pawns and king
	kings   bitboard
	passed  bitboard
	watched [2]bitboard // what each side's pawns attack, now or as they advance
	sums    [2]lanes
}

func (e *evaluator) pawnsAndKings(p *position) *pawnEntry {
	both := p.kinds[pawn] | p.kinds[king]
	key := [2]bitboard{p.sides[white] & both, p.sides[black] & both}
	entry := &e.cache[int(mix(key[white], key[black])>>40)&(len(e.cache)-1)]
	if entry.key[white] != key[white] || entry.key[black] != key[black] || entry.kings != p.kinds[king] {
		entry.key, entry.kings = key, p.kinds[king]
		e.listPawns(p, entry)
		for side := range entry.sums {
			e.weights.sum(&entry.sums[side], &lanes{}, &e.lists[side])
		}
	}
	return entry
}

// listPawns starts the lists anew with the terms for pawns and kings, and notes
// in entry what other terms need.
func (e *evaluator) listPawns(p *position, entry *pawnEntry) {
	entry.passed = p.passed(white) | p.passed(black)
	for side := range 2 {
		entry.watched[side], e.lists[side].count = p.pieces(side, pawn).ahead(side).beside(), 0
		e.pawns(p, side, entry.passed)
		e.king(p, side)
	}
}

// mix hashes two sets into the high bits of its result.
func mix(a, b bitboard) uint64 {
	return uint64((a^a>>29)*0x9e3779b97f4a7c15 + (b^b>>31)*0xd6e8feb86659fd93)
}

func (p *position) passed(us int) bitboard {
	ours, watched := p.pieces(us, pawn), p.pieces(us^1, pawn).ahead(us^1)
	return ours &^ (watched | watched.beside() | ours.ahead(us^1))
}

func (e *evaluator) pawns(p *position, us int, passed bitboard) {
	const queenside, kingside = fileA * 0x07, fileA * 0xe0
	l, them, turn := &e.lists[us&1], us^1, p.orientation(us)
	ours, theirs, ourKing, theirKing := p.pieces(us, pawn), p.pieces(them, pawn), p.king(us), p.king(them)
	behind, opposed := ours.ahead(them), theirs.ahead(them)
	supported, phalanx, blocked, levers := ours.pawnAttacks(us), ours.beside(), theirs.forward(them), theirs.pawnAttacks(them)
	supportable := (ours | ours.ahead(us)).beside()
	isolated := ^(supportable | behind.beside())
	backward := (theirs | levers).forward(them) &^ (supportable | isolated)
	// Together these tell apart an open way, an enemy on it, one next to it, and a friend on it.
	odd, high := opposed&^blocked|behind, blocked|behind
	l.add(termPawnCount + min(ours.count(), 8)*2 + flag(ours&queenside != 0 && ours&kingside != 0))
	for rest := ours; rest != 0; {
		square := rest.pop() & 63
		in := func(set bitboard) int { return int(set >> square & 1) }
		rank, next := relativeRank(us, square), bit(square).forward(us)
		l.addFour(termPawn+(square^turn)*2+(ourKing^theirKing)>>2&1,
			termStructure+((rank*4+2*in(high)+in(odd))*3+2*in(isolated)+in(backward))*4+2*in(supported)+in(phalanx),
			termNearOwnKing+int(bearings[us&1][ourKing][square]),
			termNearFoeKing+int(bearings[us&1][theirKing][square]))
		l.addIf(levers.has(square), termLever+rank)
		switch {
		case passed.has(square):
			l.add(termPassed + (rank*4+inward(square&7))*2 + in(supported|phalanx))
			l.add(termPassedEscort + rank*8 + distance(ourKing, next.first()))
			l.add(termPassedChase + rank*8 + distance(theirKing, next.first()))
		case !opposed.has(square):
			l.addIf((next.ahead(them).beside()&ours).count() >= (bit(square).ahead(us).beside()&theirs).count(), termCandidate+rank)
		}
	}
}

// king lists its square, and the pawns on its file and the two beside that.
func (e *evaluator) king(p *position, us int) {
	l, square := &e.lists[us&1], p.king(us)
	l.add(termKing + (square ^ p.orientation(us)))
	nearest := 1
	for near := kingAttacks[square]; near&p.kinds[pawn] == 0 && nearest < 7; nearest++ {
		near |= near.beside()
		near |= near<<8 | near>>8
	}
	l.add(termKingToPawns + nearest)
	front := rank1<<(square&56) | ranksAhead[us&1][square>>3]
	middle := min(max(square&7, 1), 6)
	for file := middle - 1; file <= middle+1; file++ {
		pawns := front & (fileA << file) & p.kinds[pawn]
		shelter, storm := (pawns & p.sides[us]).rearmost(us), (pawns & p.sides[us^1]).rearmost(us)
		l.add(termShelter + (inward(file)*5+min(shelter, 4))*6 + min(storm, 5))
	}
}

// passers lists what the other pieces do for and against passed pawns.
func (e *evaluator) passers(p *position, us int, passed bitboard) {
	us &= 1
	l, them := &e.lists[us], us^1
	hostile := e.attacked[them][none] | p.sides[them]
	for passed &= p.sides[us]; passed != 0; {
		square := passed.pop()
		rank, next, way := relativeRank(us, square), bit(square).forward(us), bit(square).ahead(us)
		freedom := flag(next&p.sides[them] == 0) + flag(next&hostile == 0) + flag(way&hostile == 0)
		support := flag(next&e.attacked[us][none] != 0)
		if bit(square).ahead(them)&p.pieces(us, rook) != 0 {
			support = 2
		}
		l.add(termPassedWay + ((flag(us == p.turn)*8+rank)*4+freedom)*3 + support)
		l.addIf(p.officers(them) == 0 && distance(p.king(them), square&7+56*them)-flag(p.turn == them) > min(7-rank, 5), termUnstoppable)
	}
}

// inward is 0 for a file or rank at the edge, and 3 for one in the middle.
func inward(line int) int { return min(line, 7-line) }
