package island

import (
	"iter"
	"math"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Corner returns the middle block of a corner's diamond marker. Markers are flush with the ground.
func (i *Island) Corner(c rules.Corner) voxel.Pos { return blockAt(i.plan.Scale.Corner(c)) }

// Edge returns the middle block of an edge's emerald marker.
func (i *Island) Edge(e rules.Edge) voxel.Pos { return blockAt(i.plan.Scale.Edge(e)) }

// Centre returns the middle block of a hex's gold marker.
func (i *Island) Centre(h rules.Hex) voxel.Pos { return blockAt(i.plan.Scale.Hex(h)) }

// CornerAt returns the corner whose diamond marker has a block at p, covered or not.
func (i *Island) CornerAt(p voxel.Pos) (rules.Corner, bool) {
	return markerAt(p, rules.Corners, i.Corner, i.size.diamond)
}

// EdgeAt returns the edge whose emerald marker has a block at p, covered or not.
func (i *Island) EdgeAt(p voxel.Pos) (rules.Edge, bool) { return markerAt(p, rules.Edges, i.Edge, 1) }

// CentreAt returns the hex whose gold marker has a block at p.
func (i *Island) CentreAt(p voxel.Pos) (rules.Hex, bool) {
	return markerAt(p, rules.Hexes, i.Centre, 1)
}

// HexAt returns the hex that p is in, above or under, counting its half of the lanes.
func (i *Island) HexAt(p voxel.Pos) (rules.Hex, bool) {
	if column := i.land.at(p.X, p.Z); column.inland >= -rules.Gap/2.0 {
		return rules.Hex(column.hex), true
	}
	return 0, false
}

func markerAt[Place ~int](p voxel.Pos, places Place, middle func(Place) voxel.Pos, reach int) (Place, bool) {
	for place := Place(0); place < places && p.Y == Ground; place++ {
		if onMarker(p.Sub(middle(place)), reach) {
			return place, true
		}
	}
	return 0, false
}

// onMarker is a square of nine blocks, which a reach of two makes a diamond of thirteen.
func onMarker(offset voxel.Pos, reach int) bool {
	return max(abs(offset.X), abs(offset.Z)) <= reach && abs(offset.X)+abs(offset.Z) <= 2
}

func marker(middle voxel.Pos, reach int) iter.Seq[voxel.Pos] {
	return func(yield func(voxel.Pos) bool) {
		for p := range voxel.Span(middle, middle).Grow(xyz(reach, 0, reach)).All() {
			if onMarker(p.Sub(middle), reach) && !yield(p) {
				return
			}
		}
	}
}

// junction is the radius of the paving around a corner's marker, at which roads stop.
const junction = 3.7

const setting = mc + "polished_deepslate"

func (d *generator) drawMarkers() {
	pave := func(centre voxel.Pos, radius float64, state voxel.State) {
		for pos := range d.land.around(centre, int(radius)) {
			if apart(pos, centre) <= radius {
				d.put(pos, state)
			}
		}
	}
	mark := func(middle voxel.Pos, reach int, state voxel.State) {
		for pos := range marker(middle, reach) {
			d.put(pos, state)
		}
	}
	for c := range rules.Corner(rules.Corners) {
		pave(d.Corner(c), junction, setting)
		mark(d.Corner(c), d.size.diamond, mc+"diamond_block")
	}
	for e := range rules.Edge(rules.Edges) {
		mark(d.Edge(e), 1, mc+"emerald_block")
	}
	for h := range rules.Hex(rules.Hexes) {
		if centre, radius, ok := d.token(h); ok {
			number, face := d.plan.Layout.Tiles[h].Number, mc+"gray_concrete"
			if isRed(number) {
				face = mc + "red_concrete"
			}
			if d.size.roomy() {
				pave(centre, radius, mc+"smooth_stone")
				radius--
			}
			pave(centre, radius, face)
			d.drawNumber(h, number)
		} else {
			pave(d.Centre(h), float64(d.size.clearing)-0.5, setting)
		}
		mark(d.Centre(h), 1, mc+"gold_block")
	}
}

func isRed(number int) bool { return number == 6 || number == 8 }

// numberFoot is how far north of a hex's centre its number's lowest row lies, clear of the gold marker.
const numberFoot = 3

// token returns the disc that holds a hex's number and its gold marker.
func (i *Island) token(h rules.Hex) (centre voxel.Pos, radius float64, ok bool) {
	width, height := i.size.font.write(10).size()
	width, height = width*i.size.stroke, height*i.size.stroke
	radius = math.Hypot(float64(width), float64(height))/2 + 1.3*float64(i.size.stroke) + 0.4
	return i.Centre(h).Add(xyz(0, 0, 1-numberFoot-height/2)), radius, i.plan.Numbers && i.plan.Layout.Tiles[h].Number != 0
}

func (d *generator) drawNumber(h rules.Hex, number int) {
	digits, stroke := d.size.font.write(number), d.size.stroke
	width, height := digits.size()
	origin := d.Centre(h).Add(xyz(-width*stroke/2, 0, 1-numberFoot-height*stroke))
	for x, z := range digits.dots() {
		for p := range voxel.Span(voxel.Pos{}, xyz(stroke-1, 0, stroke-1)).All() {
			d.put(origin.Add(xyz(x*stroke, 0, z*stroke)).Add(p), snow)
		}
	}
}

// HexOutline returns a hex with its half of the lanes. Outlines are in entities'
// coordinates, where the middle of a block is half a pace past its position.
func (i *Island) HexOutline(h rules.Hex) []rules.Point {
	var outline []rules.Point
	for _, c := range h.Corners() {
		outline = append(outline, midBlock(i.plan.Scale.Corner(c)))
	}
	return outline
}

// RoadOutline returns an edge's lane from corner to corner. It comes to a point at
// each end, so that the outlines of roads that meet leave no gap and do not overlap.
func (i *Island) RoadOutline(e rules.Edge) []rules.Point {
	a, b := midBlock(i.plan.Scale.Corner(e.Ends()[0])), midBlock(i.plan.Scale.Corner(e.Ends()[1]))
	width := rules.Gap / 2.0 / a.Distance(b)
	taper := width / math.Sqrt(3)
	beside := func(share, side float64) rules.Point {
		p := toward(a, b, share)
		return rules.Point{X: p.X + side*(b.Z-a.Z), Z: p.Z - side*(b.X-a.X)}
	}
	return []rules.Point{a, beside(taper, width), beside(1-taper, width), b, beside(1-taper, -width), beside(taper, -width)}
}

func midBlock(p rules.Point) rules.Point { return rules.Point{X: p.X + 0.5, Z: p.Z + 0.5} }
