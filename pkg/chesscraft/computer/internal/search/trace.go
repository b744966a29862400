package search

import "github.com/parlormc/parlor/pkg/chesscraft/rules"

// These describe the weights to the tuner.
const (
	// Terms is how many weights there are.
	Terms = termCount
	// FirstPlainTerm follows the terms for material, which come by kind.
	FirstPlainTerm = termPlacement
	// FirstScaleTerm starts the terms that add to FullScale, of which a lead is then a share.
	FirstScaleTerm = termScale
	FullScale      = fullScale
	// FirstDangerTerm starts the terms whose sum, if above zero, is squared and
	// divided by DangerDivisor.
	FirstDangerTerm = termDanger
	DangerDivisor   = dangerDivisor
)

// Trace is how the evaluation of one position depends on the weights.
type Trace struct {
	// Uses counts each side's uses of each term.
	Uses [2][termRoom]int
	// Phase is the share of a weight's first value, for the middlegame. Its second
	// has the rest.
	Phase float64
	// Winnable is how much of each side's scaled lead would count.
	Winnable [2]float64
}

// NewTrace evaluates a game's position for the tuner.
func NewTrace(game rules.Game) *Trace {
	p, _ := replay(game)
	t := &Trace{Phase: float64(p.phase()) / fullPhase}
	e := evaluator{trace: &t.Uses}
	e.evaluate(&p)
	// Which side leads depends on the weights, so the scale is traced for both.
	for side := range t.Uses {
		clear(t.Uses[side][termScale:termDanger])
		e.scale(&p, side, p.passed(side))
		if t.Winnable[side] = 1; p.drawish(side) {
			t.Winnable[side] /= drawishDivisor
		}
	}
	return t
}
