package search

// Bands of candidate.order. Other quiet moves fall within ±maxHistory.
const (
	orderRemembered = 1 << 20
	orderCapture    = 1 << 18
	orderKiller     = 1 << 16
	orderBadCapture = -1 << 18
	maxHistory      = 1 << 14
)

// worth is a rough price in centipawns, for exchanges.
var worth = [king + 1]int{pawn: 100, knight: 320, bishop: 320, rook: 500, queen: 950, king: 20000}

// ordering learns which quiet moves refute others, so that they are tried early.
type ordering struct {
	killers [maxPly]move
	history [2][64 * 64]int32
}

func (o *ordering) rank(p *position, list []candidate, remembered move, ply int) {
	for i := range list {
		c := &list[i]
		switch gain := worth[p.victim(c.move)] + worth[c.move.promotion()]; {
		case c.move == remembered:
			c.order = orderRemembered
		case gain > 0 && p.losesExchange(c.move):
			c.order = int32(orderBadCapture + gain)
		case gain > 0:
			c.order = int32(orderCapture + 8*gain - p.kindAt(c.move.from()))
		case c.move == o.killers[ply]:
			c.order = orderKiller
		default:
			c.order = o.history[p.turn][c.move&0xfff]
		}
	}
}

// learn credits the quiet move that ends tried, and debits those before it.
func (o *ordering) learn(p *position, tried []candidate, depth, ply int) {
	o.killers[ply] = tried[len(tried)-1].move
	weight := int32(min(16*depth*depth, maxHistory/8))
	for _, c := range tried {
		entry := &o.history[p.turn][c.move&0xfff]
		*entry -= *entry * weight / maxHistory
		if c.move == o.killers[ply] {
			*entry += weight
		} else {
			*entry -= weight
		}
	}
}

// pick brings the best of list[i:] to i. Most lists are given up after a move or
// two, so sorting them would be wasted.
func pick(list []candidate, i int) candidate {
	best := i
	for j := i + 1; j < len(list); j++ {
		if list[j].order > list[best].order {
			best = j
		}
	}
	list[i], list[best] = list[best], list[i]
	return list[i]
}

// losesExchange reports whether m loses material if both sides then capture on
// its square, cheapest piece first, for as long as it pays.
func (p *position) losesExchange(m move) bool {
	gain, mover := worth[p.victim(m)], p.kindAt(m.from())
	return gain < worth[mover] && gain < p.recapture(m.to(), mover, p.turn^1, p.occupied()&^bit(m.from()))
}

// recapture returns what side gains by taking the piece on a square, or 0.
func (p *position) recapture(square, victim, side int, occupied bitboard) int {
	attackers := p.attackers(square, occupied) & p.sides[side]
	for kind := pawn; attackers != 0; kind++ {
		if takers := attackers & p.kinds[kind]; takers != 0 {
			return max(0, worth[victim]-p.recapture(square, kind, side^1, occupied&^bit(takers.first())))
		}
	}
	return 0
}
