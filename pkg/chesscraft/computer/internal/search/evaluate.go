package search

// tapered is a value in centipawns, with all the pieces on and with none.
type tapered struct{ middle, end int }

func (t *tapered) add(times int, u tapered) {
	t.middle += times * u.middle
	t.end += times * u.end
}

const (
	fullPhase = 24
	tempo     = 10
)

var (
	phaseOf  = [king + 1]int{knight: 1, bishop: 1, rook: 2, queen: 4}
	material = [king + 1]tapered{pawn: {85, 110}, knight: {330, 310}, bishop: {340, 330}, rook: {470, 550}, queen: {980, 1000}}
	// mobility is for each safe square that a piece reaches beyond usualMobility.
	mobility      = [king + 1]tapered{knight: {5, 4}, bishop: {5, 4}, rook: {2, 4}, queen: {1, 3}}
	usualMobility = [king + 1]int{knight: 4, bishop: 6, rook: 6, queen: 12}
	// menace is for each square beside the enemy king that a piece attacks.
	menace = [king + 1]int{knight: 3, bishop: 2, rook: 3, queen: 4}

	bishopPair     = tapered{30, 50}
	halfOpenFile   = tapered{14, 6}
	openFile       = tapered{30, 8}
	doubledPawn    = tapered{-10, -20}
	isolatedPawn   = tapered{-12, -12}
	defendedPawn   = tapered{7, 7}
	attackedByPawn = tapered{-35, -25}
	shelteringPawn = tapered{14, 0}
	bareKingFile   = tapered{-20, 0}

	// placement is for White's pieces, and includes their material.
	placement = func() (table [king + 1][64]tapered) {
		for kind := pawn; kind <= king; kind++ {
			for square := range 64 {
				table[kind][square] = place(kind, square)
				table[kind][square].add(1, material[kind])
			}
		}
		return table
	}()
)

// inward is 0 for a file or rank at the edge, and 3 for one in the middle.
func inward(line int) int { return min(line, 7-line) }

// centrality runs from 0 in a corner to 6.
func centrality(square int) int { return inward(square%8) + inward(square/8) }

func place(kind, square int) (t tapered) {
	file, rank, centre := square%8, square/8, centrality(square)-3
	switch kind {
	case pawn:
		return tapered{min(rank-1, 2) * [...]int{0, 0, 4, 12}[inward(file)], 3 * (rank - 1)}
	case knight, bishop:
		if t = (tapered{3 * centre, 3 * centre}); kind == knight {
			t = tapered{8*centre + 2*min(rank, 5), 7 * centre}
		}
		if rank == 0 {
			t.middle -= 14
		}
	case rook:
		if t.middle = 3 * inward(file); rank == 6 {
			t.add(1, tapered{18, 18})
		}
	case queen:
		t.end = 5 * centre
	case king:
		return tapered{[...]int{20, 35, 5, -10}[inward(file)] - 25*min(rank, 4), 11 * centre}
	}
	return t
}

// evaluate judges a quiet position for the side to move, in centipawns.
func (p *position) evaluate() int {
	total, phase := p.assets(white), 0
	total.add(-1, p.assets(black))
	for kind := knight; kind <= queen; kind++ {
		phase += phaseOf[kind] * p.kinds[kind].count()
	}
	phase = min(phase, fullPhase)
	score, leader := (total.middle*phase+total.end*(fullPhase-phase))/fullPhase, white
	if score < 0 {
		score, leader = -score, black
	}
	// A lead fades as the 50-move rule nears, which makes the leader push on.
	score = p.winnable(leader, score) * (200 - min(p.quiet, 100)) / 200
	if leader != p.turn {
		score = -score
	}
	return score + tempo
}

func (p *position) assets(us int) tapered {
	total := p.pawnStructure(us)
	total.add(1, p.shelter(us))
	total.add(1, p.activity(us))
	for pieces := p.sides[us]; pieces != 0; {
		square := pieces.pop()
		total.add(1, placement[p.kindAt(square)][square^56*us])
	}
	if bishops := p.pieces(us, bishop); bishops&darkSquares != 0 && bishops&^darkSquares != 0 {
		total.add(1, bishopPair)
	}
	return total
}

func (p *position) activity(us int) (total tapered) {
	them := us ^ 1
	unsafe, target := p.pieces(them, pawn).pawnAttacks(them), kingAttacks[p.king(them)]
	total.add((p.officers(us) & unsafe).count(), attackedByPawn)
	attackers, danger := 0, 0
	for officers := p.officers(us); officers != 0; {
		square := officers.pop()
		kind := p.kindAt(square)
		reached := attacks(kind, square, p.occupied())
		total.add((reached&^(unsafe|p.sides[us])).count()-usualMobility[kind], mobility[kind])
		if reached&target != 0 {
			attackers++
			danger += menace[kind] * (reached & target).count()
		}
		switch pawns := fileA << (square % 8) & p.kinds[pawn]; {
		case kind != rook:
		case pawns == 0:
			total.add(1, openFile)
		case pawns&p.sides[us] == 0:
			total.add(1, halfOpenFile)
		}
	}
	if attackers > 1 && p.pieces(us, queen) != 0 {
		total.middle += min(danger*danger/2, 400)
	}
	return total
}

func (p *position) pawnStructure(us int) (total tapered) {
	them := us ^ 1
	ours, watched := p.pieces(us, pawn), p.pieces(them, pawn).ahead(them)
	behind := ours.ahead(them)
	total.add((ours & behind).count(), doubledPawn)
	total.add((ours &^ (ours | behind | ours.ahead(us)).beside()).count(), isolatedPawn)
	total.add((ours & ours.pawnAttacks(us)).count(), defendedPawn)
	for passed := ours &^ (watched | watched.beside() | behind); passed != 0; {
		square := passed.pop()
		advance, next := relativeRank(us, square)-1, bit(square).forward(us).first()
		escort := 2*distance(p.king(them), next) - distance(p.king(us), next)
		bonus := tapered{3 * advance * advance, 8 + 5*advance*advance + 2*advance*escort}
		if p.occupied().has(next) {
			bonus = tapered{bonus.middle / 2, bonus.end / 2}
		}
		total.add(1, bonus)
	}
	return total
}

func (p *position) shelter(us int) (total tapered) {
	front, pawns := p.pieces(us, king).forward(us), p.pieces(us, pawn)
	front |= front.beside()
	total.add((pawns & (front | front.forward(us))).count(), shelteringPawn)
	total.add((front &^ (pawns | pawns.ahead(us^1))).count(), bareKingFile)
	return total
}
