package search

const (
	// A correction is kept in parts of a centipawn, so that small lessons add up.
	correctionGrain, maxCorrection = 128, 64 * 128
	correctionBits                 = 13
)

// corrections learns how far the evaluation misjudges positions that have
// something in common: the pawns, either side's other pieces, or the last move.
// Each table is by the side to move and a hash.
type corrections [4][2][1 << correctionBits]int16

func (c *corrections) entries(f *frame) [4]*int16 {
	const shift = 64 - correctionBits
	p := &f.position
	turn, pawns := p.turn&1, p.kinds[pawn]
	whites, blacks := p.sides[white]&^pawns, p.sides[black]&^pawns
	return [...]*int16{
		&c[0][turn][mix(p.sides[white]&pawns, p.sides[black]&pawns)>>shift],
		&c[1][turn][mix(whites, 0)>>shift],
		&c[2][turn][mix(blacks, 0)>>shift],
		&c[3][turn][mix(bitboard(f.arrivals), 0)>>shift],
	}
}

// corrected adjusts an evaluation by what searches of like positions found. A
// lead also fades as the 50-move rule nears, which makes the leader push on.
func (c *corrections) corrected(f *frame, evaluation int) int {
	e := c.entries(f)
	return evaluation*(200-min(f.position.quiet, 100))/200 + (int(*e[0])+int(*e[1])+int(*e[2])+int(*e[3]))/correctionGrain
}

// correct notes that a search scored a position so much higher than its corrected evaluation.
func (c *corrections) correct(f *frame, excess, depth int) {
	change := min(max(excess*min(depth, 12)*correctionGrain/256, -maxCorrection/4), maxCorrection/4)
	for _, entry := range c.entries(f) {
		*entry += int16(change - int(*entry)*abs(change)/maxCorrection)
	}
}
