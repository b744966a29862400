package rules

import "math"

// Point is a place on the island, in paces east and south of its centre.
type Point struct {
	X float64 `json:"x"`
	Z float64 `json:"z"`
}

// Distance returns the straight way from p to q.
func (p Point) Distance(q Point) float64 { return math.Hypot(p.X-q.X, p.Z-q.Z) }

// Detour is how many times longer than the straight way a walk on the island takes on
// average, for the trees and buildings to go round and the hills to climb.
const Detour = 1.15

// Stretch is a straight part of a walk: where it ends, and how many blocks it climbs on the way.
type Stretch struct {
	To    Point
	Climb int
}

// Paces returns the length of a run over level ground that takes as long as the stretch.
func (s Stretch) Paces(from Point) float64 {
	const pacesPerJump = 1.5
	return from.Distance(s.To) + pacesPerJump*float64(s.Climb)
}

// Scale is the size of an island: the paces from a hex's centre to its corners.
type Scale int

// Gap is the width of the lane between two hexes, along which roads run.
const Gap = 5

// Pitch returns the distance between the centres of two hexes that touch.
func (s Scale) Pitch() float64 { return float64(s)*math.Sqrt(3) + Gap }

// Hex returns a hex's centre.
func (s Scale) Hex(h Hex) Point { return s.point(board.hexAt[h]) }

// Corner returns where the lanes meet at a corner.
func (s Scale) Corner(c Corner) Point { return s.point(board.cornerAt[c]) }

// Edge returns the middle of an edge.
func (s Scale) Edge(e Edge) Point {
	a, b := s.Corner(e.Ends()[0]), s.Corner(e.Ends()[1])
	return Point{(a.X + b.X) / 2, (a.Z + b.Z) / 2}
}

// FirstTarget returns about where the nearest thing to harvest lies, for somebody who comes
// into a hex at one of its corners: just beyond the ground that is kept clear for a building.
func (s Scale) FirstTarget(h Hex, c Corner) Point {
	corner, centre := s.Corner(c), s.Hex(h)
	share := min(max(7, 0.28*float64(s)), 14) / corner.Distance(centre)
	return Point{corner.X + (centre.X-corner.X)*share, corner.Z + (centre.Z-corner.Z)*share}
}

// Wreck returns where a team's ship lies. The four places mirror each other, so none is better.
func (s Scale) Wreck(team Colour) Point {
	const offshore = 24
	out := (2.45*s.Pitch() + offshore) / math.Sqrt2
	return [Colours]Point{{-out, out}, {-out, -out}, {out, -out}, {out, out}}[team]
}

func (s Scale) point(g grid) Point {
	return Point{float64(g.x) * s.Pitch() / 2, float64(g.z) * s.Pitch() / (2 * math.Sqrt(3))}
}
