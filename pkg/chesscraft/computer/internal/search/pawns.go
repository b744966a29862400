package search

// pawnEntry is what follows from the pawns and kings alone. They move seldom, so
// it is cached.
type pawnEntry struct {
	key    [2]bitboard // each side's pawns and king
	kings  bitboard
	passed bitboard
	score  tapered // for White
}

func (e *evaluator) pawnsAndKings(p *position) *pawnEntry {
	both := p.kinds[pawn] | p.kinds[king]
	key := [2]bitboard{p.sides[white] & both, p.sides[black] & both}
	var entry *pawnEntry
	if e.cache == nil {
		entry = new(pawnEntry)
	} else {
		entry = &e.cache[int(mix(key[white], key[black])>>40)&(len(e.cache)-1)]
	}
	if entry.key != key || entry.kings != p.kinds[king] {
		*entry = pawnEntry{key: key, kings: p.kinds[king], passed: p.passed(white) | p.passed(black)}
		entry.score = e.pawns(p, white, entry.passed) + e.king(p, white) - e.pawns(p, black, entry.passed) - e.king(p, black)
	}
	return entry
}

// mix hashes two sets into the high bits of its result.
func mix(a, b bitboard) uint64 {
	return uint64((a^a>>29)*0x9e3779b97f4a7c15 + (b^b>>31)*0xd6e8feb86659fd93)
}

func (p *position) passed(us int) bitboard {
	ours, watched := p.pieces(us, pawn), p.pieces(us^1, pawn).ahead(us^1)
	return ours &^ (watched | watched.beside() | ours.ahead(us^1))
}

func (e *evaluator) pawns(p *position, us int, passed bitboard) tapered {
	them, turn := us^1, p.orientation(us)
	ours, theirs := p.pieces(us, pawn), p.pieces(them, pawn)
	behind, opposed := ours.ahead(them), theirs.ahead(them)
	supported, phalanx, blocked := ours.pawnAttacks(us), ours.beside(), theirs.forward(them)
	supportable := (ours | ours.ahead(us)).beside()
	isolated := ^(supportable | behind.beside())
	backward := (theirs | theirs.pawnAttacks(them)).forward(them) &^ (supportable | isolated)
	total := e.term(us, termMaterial+pawn, ours.count()) + e.term(us, termDoubled, (ours&behind).count())
	for rest := ours; rest != 0; {
		square := rest.pop()
		rank, next, open := relativeRank(us, square), bit(square).forward(us), !opposed.has(square)
		total += e.term(us, termPlacement+(square^turn), 1) +
			e.term(us, termIsolated+flag(open), flag(isolated.has(square))) +
			e.term(us, termBackward+flag(open), flag(backward.has(square))) +
			e.term(us, termSupported+rank, flag(supported.has(square))) +
			e.term(us, termPhalanx+rank, flag(phalanx.has(square))) +
			e.term(us, termBlocked+rank, flag(blocked.has(square)))
		switch {
		case passed.has(square):
			total += e.term(us, termPassed+rank, 1) +
				e.term(us, termPassedEscort+rank, distance(p.king(us), next.first())-3) +
				e.term(us, termPassedChase+rank, distance(p.king(them), next.first())-3)
		case open && (next.ahead(them).beside()&ours).count() >= (bit(square).ahead(us).beside()&theirs).count():
			total += e.term(us, termCandidate+rank, 1)
		}
	}
	return total
}

// king scores its square, and the pawns on its file and the two beside that.
func (e *evaluator) king(p *position, us int) tapered {
	square := p.king(us)
	total := e.term(us, termPlacement+(king-pawn)*64+(square^p.orientation(us)), 1)
	nearest := 7
	for pawns := p.kinds[pawn]; pawns != 0; {
		nearest = min(nearest, distance(square, pawns.pop()))
	}
	front := rank1 << (square & 56)
	front |= front.ahead(us)
	middle := min(max(square&7, 1), 6)
	for file := middle - 1; file <= middle+1; file++ {
		pawns := front & (fileA << file) & p.kinds[pawn]
		shelter, storm := (pawns & p.sides[us]).rearmost(us), (pawns & p.sides[us^1]).rearmost(us)
		total += e.term(us, termShelter+inward(file)*8+shelter, 1)
		if shelter > 0 && storm == shelter+1 {
			total += e.term(us, termBlockedStorm+storm, 1)
		} else {
			total += e.term(us, termStorm+inward(file)*8+storm, 1)
		}
	}
	return total + e.term(us, termKingToPawns+nearest, 1)
}

// passers scores what the other pieces do for and against passed pawns.
func (e *evaluator) passers(p *position, us int, passed bitboard) (total tapered) {
	them := us ^ 1
	for passed &= p.sides[us]; passed != 0; {
		square := passed.pop()
		rank, next, way := relativeRank(us, square), bit(square).forward(us), bit(square).ahead(us)
		if next&p.occupied() != 0 {
			total += e.term(us, termPassedHeld+rank, 1)
			continue
		}
		hostile := e.attacked[them][none] | p.sides[them]
		total += e.term(us, termPassedStep+rank, flag(next&hostile == 0)) +
			e.term(us, termPassedRun+rank, flag(way&hostile == 0)) +
			e.term(us, termPassedBacked+rank, flag(next&e.attacked[us][none] != 0))
		if p.officers(them) == 0 && distance(p.king(them), square&7+56*them)-flag(p.turn == them) > min(7-rank, 5) {
			total += e.term(us, termUnstoppable, 1)
		}
	}
	return total
}

// inward is 0 for a file or rank at the edge, and 3 for one in the middle.
func inward(line int) int { return min(line, 7-line) }
