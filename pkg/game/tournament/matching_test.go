package tournament

import (
	"math/bits"
	"math/rand/v2"
	"testing"
)

// mostPairs tries every way to pair the vertices in a set.
func mostPairs(set uint, allowed func(a, b int) bool) int {
	if set == 0 {
		return 0
	}
	a := bits.TrailingZeros(set)
	set &^= 1 << a
	most := mostPairs(set, allowed)
	for b := range bits.Len(set) {
		if set&(1<<b) != 0 && allowed(a, b) {
			most = max(most, 1+mostPairs(set&^(1<<b), allowed))
		}
	}
	return most
}

func TestTakingPairsInAnyOrderMakesAsManyAsCanBeMade(t *testing.T) {
	for seed := range uint64(3000) {
		random := rand.New(rand.NewPCG(seed, 0))
		n, density := 2+random.IntN(11), 0.1+0.4*random.Float64()
		var edges [12][12]bool
		for a := range n {
			for b := range a {
				edges[a][b] = random.Float64() < density
				edges[b][a] = edges[a][b]
			}
		}
		allowed := func(a, b int) bool { return edges[a][b] }

		m, pairs := newMatching(n, allowed), 0
		for _, v := range random.Perm(n) {
			others := m.others(v)
			random.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
			if m.taken[v] {
				continue
			}
			if _, found := m.takeFirst(v, others); found {
				pairs++
			}
		}

		if want := mostPairs(1<<n-1, allowed); pairs != want {
			t.Fatalf("seed %d: made %d pairs of a possible %d", seed, pairs, want)
		}
	}
}
