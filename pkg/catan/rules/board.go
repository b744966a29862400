package rules

import (
	"cmp"
	"math"
	"slices"
)

// The numbers of each kind of place on the island.
const (
	Hexes   = 19
	Corners = 54
	Edges   = 72
)

// Hex is one of the island's tiles, numbered in rows from the north-west.
type Hex int

// Corner is where hexes meet and a building may stand, numbered in rows from the north-west.
type Corner int

// Edge is the side of a hex, where a road may run.
type Edge int

// grid is a place on a lattice that holds every centre and corner. Its steps are
// half a hex's width eastward, and half a hex's side southward.
type grid struct{ x, z int }

// board is how the places touch. It never changes.
var board = newTopology()

type topology struct {
	hexAt         []grid
	cornerAt      []grid
	hexCorners    [Hexes][6]Corner
	edgeEnds      [][2]Corner
	cornerHexes   [Corners][]Hex
	cornerEdges   [Corners][]Edge
	cornerCorners [Corners][]Corner
	coast         []Edge
}

func newTopology() *topology {
	t := &topology{}
	around := [6]grid{{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}}
	for row := -2; row <= 2; row++ {
		reach := 4 - max(row, -row)
		for x := -reach; x <= reach; x += 2 {
			t.hexAt = append(t.hexAt, grid{x, 3 * row})
			for _, step := range around {
				t.cornerAt = append(t.cornerAt, grid{x + step.x, 3*row + step.z})
			}
		}
	}
	slices.SortFunc(t.cornerAt, func(a, b grid) int { return cmp.Or(a.z-b.z, a.x-b.x) })
	t.cornerAt = slices.Compact(t.cornerAt)

	sides := map[[2]Corner]int{}
	for h, centre := range t.hexAt {
		for i, step := range around {
			c := Corner(slices.Index(t.cornerAt, grid{centre.x + step.x, centre.z + step.z}))
			t.hexCorners[h][i] = c
			t.cornerHexes[c] = append(t.cornerHexes[c], Hex(h))
		}
		for i, a := range t.hexCorners[h] {
			b := t.hexCorners[h][(i+1)%6]
			ends := [2]Corner{min(a, b), max(a, b)}
			if sides[ends]++; sides[ends] == 1 {
				t.edgeEnds = append(t.edgeEnds, ends)
			}
		}
	}
	for e, ends := range t.edgeEnds {
		for i, c := range ends {
			t.cornerEdges[c] = append(t.cornerEdges[c], Edge(e))
			t.cornerCorners[c] = append(t.cornerCorners[c], ends[1-i])
		}
		if sides[ends] == 1 {
			t.coast = append(t.coast, Edge(e))
		}
	}
	slices.SortFunc(t.coast, func(a, b Edge) int { return cmp.Compare(t.bearing(a), t.bearing(b)) })
	return t
}

func (t *topology) bearing(e Edge) float64 {
	a, b := t.cornerAt[t.edgeEnds[e][0]], t.cornerAt[t.edgeEnds[e][1]]
	return math.Atan2(float64(a.z+b.z), float64(a.x+b.x)*math.Sqrt(3))
}

// Corners returns a hex's corners, clockwise from the northern one.
func (h Hex) Corners() [6]Corner { return board.hexCorners[h] }

// Touches reports whether two different hexes share a side.
func (h Hex) Touches(other Hex) bool {
	return h != other && slices.ContainsFunc(board.hexCorners[h][:], func(c Corner) bool {
		return slices.Contains(c.Hexes(), other)
	})
}

// Hexes returns the one to three hexes at a corner. The slice must not be changed.
func (c Corner) Hexes() []Hex { return board.cornerHexes[c] }

// Edges returns the two or three edges at a corner. The slice must not be changed.
func (c Corner) Edges() []Edge { return board.cornerEdges[c] }

// Neighbours returns the far ends of a corner's edges, in their order. The slice must not be changed.
func (c Corner) Neighbours() []Corner { return board.cornerCorners[c] }

// Ends returns an edge's corners, the lower first.
func (e Edge) Ends() [2]Corner { return board.edgeEnds[e] }

// Hexes returns the two hexes beside an edge, or the one on the coast.
func (e Edge) Hexes() []Hex {
	ends := e.Ends()
	return slices.DeleteFunc(slices.Clone(ends[0].Hexes()), func(h Hex) bool { return !slices.Contains(ends[1].Hexes(), h) })
}
