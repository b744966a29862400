package main

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/computer/internal/search"
)

func TestGradientIsTheSlopeOfTheError(t *testing.T) {
	_, m := firstModels(rand.New(rand.NewPCG(1, 1)))
	e := example{Trace: search.NewTrace("r3k2r/p1pp1pb1/1n2pnp1/3P4/4P3/2N2Q2/PPPB1PPP/R3K2R w KQkq - 0 1")}
	e.chances = m.miss(&e, nil) - outlier/2
	gradient := new(model)
	m.miss(&e, gradient)
	for _, term := range []uint16{0, 1, e.Terms[0][0], e.Terms[1][0]} {
		for lane, got := range gradient[term] {
			const step = 0.002
			was := m[term][lane]
			m[term][lane] = was + step
			above := m.miss(&e, nil)
			m[term][lane] = was - step
			below := m.miss(&e, nil)
			m[term][lane] = was
			if want := (above*above - below*below) / (4 * step); math.Abs(float64(got-want)) > 1e-4 {
				t.Errorf("term %d, lane %d: got %f, want %f", term, lane, got, want)
			}
		}
	}
}
