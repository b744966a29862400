package search

const (
	fullPhase = 24
	// dangerDivisor turns the square of a king's danger into centipawns.
	dangerDivisor = 512
	// drawishDivisor shrinks a lead that can hardly win.
	drawishDivisor = 8
	// maxEvaluation keeps any heap of queens below the scores of mates.
	maxEvaluation = 20000
)

// evaluator judges quiet positions. Its zero value works, without a cache.
type evaluator struct {
	cache []pawnEntry       // as long as a power of two
	trace *[2][termRoom]int // if set, counts each side's uses of each term

	// These are of the position in hand.
	attacked [2][8]bitboard // by side and kind; none stands for any kind
	twice    [2]bitboard
	zone     [2]bitboard // around each king
	danger   [2]tapered  // that each side poses
}

// term returns what so many uses of a term are worth to a side.
func (e *evaluator) term(side, index, times int) tapered {
	if e.trace != nil {
		e.trace[side&1][index&(termRoom-1)] += times
	}
	return packedWeights[index&(termRoom-1)] * tapered(times)
}

// evaluate returns the score for the side to move, in centipawns.
func (e *evaluator) evaluate(p *position) int {
	pawns := e.pawnsAndKings(p)
	for side := range 2 {
		byPawn, byKing := p.pieces(side, pawn).pawnAttacks(side), kingAttacks[p.king(side)]
		e.attacked[side] = [8]bitboard{none: byPawn | byKing, pawn: byPawn, king: byKing}
		e.twice[side], e.zone[side], e.danger[side] = byPawn&byKing, byKing|byKing.forward(side), 0
	}
	total := pawns.score + e.officers(p, white) - e.officers(p, black)
	total += e.threats(p, white) + e.kingAttack(p, white) + e.passers(p, white, pawns.passed)
	total -= e.threats(p, black) + e.kingAttack(p, black) + e.passers(p, black, pawns.passed)
	total += e.term(p.turn, termTempo, 1) * tapered(1-2*p.turn)

	phase := p.phase()
	score, leader := total.at(phase), white
	if score < 0 {
		score, leader = -score, black
	}
	score = min(score*max(e.scale(p, leader, pawns.passed).at(phase), fullScale/8)/fullScale, maxEvaluation)
	if p.drawish(leader) {
		score /= drawishDivisor
	} else if p.sides[leader^1].count() == 1 && p.officerWorth(leader) >= worth[rook] {
		score += p.cornering(leader)
	}
	if leader != p.turn {
		return -score
	}
	return score
}

// phase falls from fullPhase to 0 as the officers leave the board.
func (p *position) phase() int {
	return min((p.kinds[knight]|p.kinds[bishop]).count()+2*p.kinds[rook].count()+4*p.kinds[queen].count(), fullPhase)
}

// orientation, by exclusive or, turns a square so that side plays up the board
// with its king on the right.
func (p *position) orientation(side int) int { return 56*side ^ 7*(^p.king(side)>>2&1) }

// officers also notes what they attack, for the terms that follow.
func (e *evaluator) officers(p *position, us int) (total tapered) {
	us &= 1
	them, occupied, pawns := us^1, p.occupied(), p.pieces(us, pawn)
	ourKing, theirKing, turn := p.king(us), p.king(them), p.orientation(us)
	blocked := pawns & occupied.forward(them)
	safe := ^(e.attacked[them][pawn] | blocked | bit(ourKing))
	for kind := knight; kind <= queen; kind++ {
		pieces, officer := p.pieces(us, kind), kind-knight
		if pieces == 0 {
			continue
		}
		count := pieces.count()
		total += e.term(us, termMaterial+kind, count)
		if count > 1 {
			total += e.term(us, termPair+officer, 1)
		}
		// A rook or bishop sees through its own queen, and a rook through its fellow.
		solid := occupied &^ p.pieces(us, queen)
		if kind == rook {
			solid &^= pieces
		}
		for pieces != 0 {
			square := pieces.pop()
			reached := attacks(kind, square, solid)
			e.twice[us] |= e.attacked[us][none] & reached
			e.attacked[us][none] |= reached
			e.attacked[us][kind&7] |= reached
			total += e.term(us, termPlacement+(kind-pawn)*64+(square^turn), 1) +
				e.term(us, termMobility+officer*28+(reached&safe).count(), 1) +
				e.term(us, termNearOwnKing+officer*8+distance(square, ourKing), 1) +
				e.term(us, termNearFoeKing+officer*8+distance(square, theirKing), 1)
			if near := reached & e.zone[them]; near != 0 {
				e.danger[us] += e.term(us, termAttacker+officer, 1) + e.term(us, termZoneAttack+officer, near.count())
			}
			switch kind {
			case bishop:
				shade := darkSquares
				if !shade.has(square) {
					shade = ^shade
				}
				total += e.term(us, termBishopPawns, (pawns&shade).count()) + e.term(us, termBishopPawns+1, (blocked&shade).count())
			case rook:
				if file := fileA << (square & 7); file&pawns == 0 {
					total += e.term(us, termRookFile+flag(file&p.kinds[pawn] != 0), 1)
				}
			case queen:
				behind := occupied &^ reached
				if bishopAttacks(square, behind)&p.pieces(them, bishop)|rookAttacks(square, behind)&p.pieces(them, rook) != 0 {
					total += e.term(us, termQueenExposed, 1)
				}
			}
		}
	}
	return total + e.minorPosts(p, us) + e.term(us, termCastling, (p.castling&p.sides[us]).count())
}

// minorPosts rewards knights and bishops that no pawn can drive off, or that one shields.
func (e *evaluator) minorPosts(p *position, us int) tapered {
	const fourthToSixth bitboard = 0xffffff << 24
	them, minors := us^1, p.pieces(us, knight)|p.pieces(us, bishop)
	total := e.term(us, termBehindPawn, (minors & p.kinds[pawn].forward(them)).count())
	for posts := minors & (fourthToSixth >> (8 * us)) &^ p.pieces(them, pawn).ahead(them).beside(); posts != 0; {
		square := posts.pop()
		total += e.term(us, termOutpost+2*(p.kindAt(square)-knight)+flag(e.attacked[us][pawn].has(square)), 1)
	}
	return total
}

// threats scores attacks on pieces, and the control of squares.
func (e *evaluator) threats(p *position, us int) (total tapered) {
	const centralFiles = fileA<<2 | fileA<<3 | fileA<<4 | fileA<<5
	us &= 1
	them, pawns := us^1, p.pieces(us, pawn)
	ours, theirs := &e.attacked[us], &e.attacked[them]
	guarded := theirs[pawn] | e.twice[them]&^e.twice[us]
	pushes := pawns.forward(us) &^ p.occupied() &^ theirs[pawn] & (ours[none] | ^theirs[none])
	prey, first := p.sides[them]&^p.kinds[king], termThreat+flag(us == p.turn)*threats*5
	for threat, squares := range [threats]bitboard{
		threatByPawn:     ours[pawn],
		threatByMinor:    (ours[knight] | ours[bishop]) &^ (guarded & p.kinds[pawn]),
		threatByRook:     ours[rook] & (^guarded | p.kinds[queen]),
		threatByPush:     pushes.pawnAttacks(us) &^ p.kinds[pawn],
		threatUndefended: ours[none] &^ theirs[none],
	} {
		for victims := squares & prey; victims != 0; {
			total += e.term(us, first+threat*5+p.kindAt(victims.pop())-pawn, 1)
		}
	}
	return total + e.term(us, termRestricted, (ours[none]&theirs[none]&^guarded).count()) +
		e.term(us, termSpace, (pawns.ahead(them)&centralFiles&^theirs[none]).count())
}

// kingAttack grows with the square of the danger, since attackers help each other.
func (e *evaluator) kingAttack(p *position, us int) tapered {
	us &= 1
	them := us ^ 1
	target, ours, theirs := p.king(them), &e.attacked[us], &e.attacked[them]
	weak := ours[none] &^ e.twice[them] & (^theirs[none] | theirs[king] | theirs[queen])
	safe := ^p.sides[us] & (^theirs[none] | weak&e.twice[us])
	diagonal, straight, cover := bishopAttacks(target, p.occupied()), rookAttacks(target, p.occupied()), p.pieces(them, pawn)
	danger := e.danger[us] + e.term(us, termDanger, 1) +
		e.term(us, termWeakZone, (weak&e.zone[them]).count()) +
		e.term(us, termNoQueen, flag(p.pieces(us, queen) == 0)) +
		e.term(us, termOpenKing, ((bishopAttacks(target, cover)|rookAttacks(target, cover))&^(cover|rank1|rank8)).count()) +
		e.term(us, termDefended, ((theirs[knight]|theirs[bishop])&e.zone[them]).count())
	var unsafe bitboard
	for officer, checks := range [...]bitboard{
		knightAttacks[target] & ours[knight], diagonal & ours[bishop], straight & ours[rook], (diagonal | straight) & ours[queen],
	} {
		if checks&safe != 0 {
			danger += e.term(us, termSafeCheck+officer, 1)
		} else {
			unsafe |= checks &^ p.sides[us]
		}
	}
	danger += e.term(us, termUnsafeCheck, unsafe.count())
	middle, end := max(danger.middle(), 0), max(danger.end(), 0)
	return taper(middle*middle/dangerDivisor, end*end/dangerDivisor)
}

func flag(set bool) int {
	if set {
		return 1
	}
	return 0
}
