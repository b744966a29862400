package search

// worth is a rough price in centipawns, for exchanges.
var worth = [8]int{pawn: 100, knight: 320, bishop: 320, rook: 500, queen: 950, king: 20000}

// gains reports whether m wins at least so much if both sides then capture on its
// square, cheapest piece first, for as long as it pays. That is the static
// exchange evaluation.
func (p *position) gains(m move, least int) bool {
	// balance is what the side that captured last has to spare.
	balance, standing := worth[p.victim(m)&7]-least, p.kindAt(m.from())
	if balance < 0 || balance >= worth[standing&7] {
		return balance >= 0
	}
	square, occupied := m.to(), p.occupied()&^bit(m.from())
	attackers := p.attackers(square, occupied)
	for last := p.turn; ; last ^= 1 {
		takers := attackers & occupied & p.sides[last&1^1]
		if takers == 0 || balance >= worth[standing&7] {
			return last == p.turn
		}
		// The other side needs to get strictly more than the balance back.
		balance = worth[standing&7] - balance - 1
		for standing = pawn; takers&p.kinds[standing&7] == 0; {
			standing++
		}
		occupied &^= bit((takers & p.kinds[standing&7]).first())
		attackers |= bishopAttacks(square, occupied)&(p.kinds[bishop]|p.kinds[queen]) | rookAttacks(square, occupied)&(p.kinds[rook]|p.kinds[queen])
	}
}
