package island

import "math"

// noise gives each column its own chance, whatever order columns are drawn in.
type noise uint64

// fork returns a noise that is unrelated to n and to its other forks.
func (n noise) fork(salt uint64) noise { return n + noise(salt*0xD1342543DE82EF95) }

// white returns a number in [0, 1) that says nothing about its neighbours.
func (n noise) white(x, z int) float64 {
	h := uint64(n) ^ uint64(x)*0x9E3779B97F4A7C15 ^ uint64(z)*0xC2B2AE3D27D4EB4F
	h = (h ^ h>>30) * 0xBF58476D1CE4E5B9
	h = (h ^ h>>27) * 0x94D049BB133111EB
	return float64(h>>40) / (1 << 24)
}

// smooth returns a number in [0, 1) that rises and falls over about span blocks.
func (n noise) smooth(x, z int, span float64) float64 {
	// The lattice is turned so that its rows do not line up with those of the blocks.
	u, v := (0.8*float64(x)+0.6*float64(z))/span, (0.8*float64(z)-0.6*float64(x))/span
	i, j := int(math.Floor(u)), int(math.Floor(v))
	blend := func(a, b, t float64) float64 { return a + (b-a)*t*t*(3-2*t) }
	u, v = u-float64(i), v-float64(j)
	return blend(blend(n.white(i, j), n.white(i+1, j), u), blend(n.white(i, j+1), n.white(i+1, j+1), u), v)
}

// pick returns the choice that a number in [0, 1) falls on.
func pick[T any](chance float64, choices ...T) T { return choices[int(chance*float64(len(choices)))] }
