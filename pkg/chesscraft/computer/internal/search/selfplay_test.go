package search

import (
	"math/rand/v2"
	"testing"
)

func TestSelfPlayAgreesWithTheRules(t *testing.T) {
	left := 200
	for branch := range SelfPlay(rand.New(rand.NewPCG(1, 1))) {
		for m, fen := range branch.Next {
			want, _ := replay(setUp(t, branch.FEN, m))
			if want.quiet = 0; readFEN(fen) != want {
				t.Fatalf("%s in %s does not lead to %s", m, branch.FEN, fen)
			}
		}
		if left--; left == 0 {
			break
		}
	}
}

func TestWeightsFitTheTerms(t *testing.T) {
	if want := 2 * Lanes * termCount; len(savedWeights) != want || termCount > termRoom {
		t.Errorf("weights.bin has %d bytes, and %d terms need %d: run the tune command", len(savedWeights), termCount, want)
	}
}
