package computer

import (
	"slices"
	"testing"
)

func TestCloseCallsAreSettledFirst(t *testing.T) {
	// The moves change the chances by about 0, 0.18, 0, 0.31, 0 and 0.9.
	var analysis Analysis
	for _, n := range []int{100, 100, 0, 0, 175, 175, -750} {
		analysis = append(analysis, Evaluation{Score: Score{Centipawns: n}})
	}
	settled := make([]bool, len(analysis))
	var order []int
	for i, ok := closestCall(analysis, settled); ok; i, ok = closestCall(analysis, settled) {
		settled[i], order = true, append(order, i)
	}
	if want := []int{4, 3, 2, 1}; !slices.Equal(order, want) {
		t.Errorf("looked again at %v, want %v", order, want)
	}
}
