package search

import "slices"

// These describe the weights to the tuner.
const (
	// Terms is how many have weights.
	Terms = termCount
	// Outputs are the first two, whose lanes from LaneOwn say in centipawns what each
	// unit is worth in the middlegame and in the endgame.
	Outputs = termTempo
)

// Prior returns the centipawns that a term is worth by the usual values of the pieces.
func Prior(term int) int {
	switch {
	case term >= termPlacement && term < termMobility:
		return worth[knight+(term-termPlacement)/(64*4)]
	case term >= termPawn && term < termStructure:
		return worth[pawn]
	}
	return 0
}

// Trace is how the evaluation of one position depends on the weights.
type Trace struct {
	// Terms are each side's, with those of the side to move first.
	Terms [2][]uint16
	// Phase is the share of the middlegame.
	Phase float32
	// Winnable is how much of each side's lead would count.
	Winnable [2]float32
}

// NewTrace lists the terms of a position, whose FEN must be sound.
func NewTrace(fen string) Trace {
	p := readFEN(fen)
	var e evaluator
	var pawns pawnEntry
	e.listPawns(&p, &pawns)
	e.listPieces(&p, &pawns)
	t := Trace{Phase: float32(p.phase()) / fullPhase}
	for side := range 2 {
		i, list := side^p.turn, &e.lists[side]
		t.Terms[i], t.Winnable[i] = slices.Clone(list.terms[:list.count]), 1
		if p.drawish(side) {
			t.Winnable[i] /= drawishDivisor
		}
	}
	return t
}
