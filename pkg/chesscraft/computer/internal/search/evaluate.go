package search

const (
	fullPhase = 24
	// drawishDivisor shrinks a lead that can hardly win.
	drawishDivisor = 8
	// maxEvaluation keeps any heap of queens below the scores of mates.
	maxEvaluation = 20000
)

// evaluator judges quiet positions.
type evaluator struct {
	weights *weights
	cache   []pawnEntry

	// These are of the position in hand.
	lists    [2]termList
	attacked [2][8]bitboard // by side and kind; none stands for any kind
	twice    [2]bitboard
	zone     [2]bitboard // around each king
}

// newEvaluator remembers so many formations of pawns, which must be a power of two.
func newEvaluator(formations int) evaluator {
	return evaluator{weights: loadWeights(), cache: make([]pawnEntry, formations)}
}

// evaluate returns the score for the side to move, in centipawns.
func (e *evaluator) evaluate(p *position) int {
	pawns := e.pawnsAndKings(p)
	e.lists[white].count, e.lists[black].count = 0, 0
	e.listPieces(p, pawns)
	var sums [2]lanes
	for side := range sums {
		e.weights.sum(&sums[side], &pawns.sums[side], &e.lists[side])
	}
	score, leader := e.weights.lead(&sums, p.phase()), white
	if score < 0 {
		score, leader = -score, black
	}
	share := One + lane(sums[leader][0], LaneLeader) + lane(sums[leader^1][0], LaneTrailer)
	score = score * min(max(share, LeastShare), MostShare) / One
	if p.drawish(leader) {
		score /= drawishDivisor
	} else if p.sides[leader^1].count() == 1 && p.officerWorth(leader) >= worth[rook] {
		score = p.cornering(leader)
	}
	return min(score, maxEvaluation) * (1 - 2*(leader^p.turn))
}

// phase falls from fullPhase to 0 as the officers leave the board.
func (p *position) phase() int {
	return min((p.kinds[knight]|p.kinds[bishop]).count()+2*p.kinds[rook].count()+4*p.kinds[queen].count(), fullPhase)
}

// orientation, by exclusive or, turns a square so that side plays up the board
// with its king on the right.
func (p *position) orientation(side int) int { return 56*side ^ 7*(^p.king(side)>>2&1) }

// listPieces lists all the terms that do not follow from the pawns and kings alone.
func (e *evaluator) listPieces(p *position, pawns *pawnEntry) {
	for side := range 2 {
		byPawn, byKing := p.pieces(side, pawn).pawnAttacks(side), kingAttacks[p.king(side)]
		e.attacked[side] = [8]bitboard{none: byPawn | byKing, pawn: byPawn, king: byKing}
		e.twice[side], e.zone[side] = byPawn&byKing, byKing|byKing.forward(side)
	}
	// A piece is not safe where a cheaper one attacks, so those come first.
	for kind := knight; kind <= queen; kind++ {
		for side := range 2 {
			if p.pieces(side, kind) != 0 {
				e.officers(p, side, kind, pawns.watched[side^1])
			}
		}
	}
	e.material(p)
	for side := range 2 {
		e.threats(p, side)
		e.kingAttack(p, side)
		e.passers(p, side, pawns.passed)
	}
}

func (e *evaluator) material(p *position) {
	var counts [2][8]int
	for kind := pawn; kind <= queen; kind++ {
		counts[white][kind], counts[black][kind] = p.pieces(white, kind).count(), p.pieces(black, kind).count()
	}
	opposite := counts[white][bishop] == 1 && counts[black][bishop] == 1 && (p.kinds[bishop]&darkSquares).count() == 1
	for us := range 2 {
		l, ours, theirs := &e.lists[us], &counts[us], &counts[us^1]
		l.add(termTempo + 3*flag(us == p.turn) + (p.castling & p.sides[us]).count())
		army := ((min(ours[knight], 2)*3+min(ours[bishop], 2))*3+min(ours[rook], 2))*2 + min(ours[queen], 1)
		l.add(termArmy + army*5 + min((ours[pawn]+1)/2, 4))
		lead := within(ours[knight]+ours[bishop]-theirs[knight]-theirs[bishop], 2)*5 + within(ours[rook]-theirs[rook], 2)
		l.add(termImbalance + (lead*3+within(ours[queen]-theirs[queen], 1))*7 + within(ours[pawn]-theirs[pawn], 3))
		if opposite {
			l.add(termOpposite + min(ours[knight]+ours[rook]+ours[queen], 3))
		}
	}
}

// officers lists those of one kind, and notes what they attack for the terms that
// follow. The other side's pawns can come to attack the squares in watched.
func (e *evaluator) officers(p *position, us, kind int, watched bitboard) {
	us &= 1
	them, occupied, pawns, officer := us^1, p.occupied(), p.pieces(us, pawn), kind-knight
	l, ours, theirs := &e.lists[us], &e.attacked[us], &e.attacked[them]
	fromOurKing, fromTheirKing, turn := &bearings[us][p.king(us)], &bearings[us][p.king(them)], p.orientation(us)
	blocked := pawns & occupied.forward(them)
	unsafe := theirs[pawn] | blocked | p.pieces(us, king)
	// A rook or bishop sees through its own queen, and a rook through its fellow.
	solid := occupied &^ p.pieces(us, queen)
	// What matters to a minor piece is pawns beside it, and to the others those on their file.
	friendly, hostile := ours[pawn], watched
	switch kind {
	case rook:
		unsafe |= theirs[knight] | theirs[bishop]
		solid &^= p.pieces(us, rook)
		friendly, hostile = pawns.ahead(them), p.pieces(them, pawn).ahead(them)
	case queen:
		unsafe |= theirs[knight] | theirs[bishop] | theirs[rook]
		friendly, hostile = pawns.ahead(them), p.pieces(them, pawn).ahead(them)
	}
	for pieces := p.pieces(us, kind); pieces != 0; {
		square := pieces.pop() & 63
		reached := attacks(kind, square, solid)
		e.twice[us] |= ours[none] & reached
		ours[none] |= reached
		ours[kind&7] |= reached
		safe := reached &^ unsafe
		ahead := (safe & ranksAhead[us][square>>3]).count()
		elsewhere := (safe.count() - ahead) >> flag(kind == queen)
		l.addFour(termPlacement+(officer*64+(square^turn))*4+int(friendly>>square&1)*2+int(hostile>>square&1),
			termMobility+(officer*8+min(ahead, 7))*8+min(elsewhere, 7),
			termNearOwnKing+(kind-pawn)*120+int(fromOurKing[square]),
			termNearFoeKing+(kind-pawn)*120+int(fromTheirKing[square]))
		near := (reached & e.zone[them]).count()
		l.addIf(near > 0, termZoneAttack+officer*4+min(near, 4)-1)
		switch kind {
		case bishop:
			shade := darkSquares ^ (darkSquares>>square&1 - 1)
			l.add(termBishopPawns + min((pawns&shade).count(), 7)*4 + min((blocked&shade).count(), 3))
			l.add(termBishopPrey + min((p.pieces(them, pawn)&shade).count(), 7))
		case queen:
			behind := occupied &^ reached
			l.addIf(bishopAttacks(square, behind)&p.pieces(them, bishop)|rookAttacks(square, behind)&p.pieces(them, rook) != 0, termQueenExposed)
		}
	}
}

// ranksAhead is by side and rank.
var ranksAhead = func() (table [2][8]bitboard) {
	for side := range table {
		for rank := range table[side] {
			table[side][rank] = (rank1 << (8 * rank)).ahead(side)
		}
	}
	return table
}()

func flag(set bool) int {
	if set {
		return 1
	}
	return 0
}
