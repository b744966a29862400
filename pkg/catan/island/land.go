package island

import (
	"iter"
	"math"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// use is what a column is set aside for. All but open ground is protected and
// grows nothing, and inland it is level with the lanes.
type use uint8

const (
	open use = iota
	lane
	// site is where a building, a number or the robber is or can be.
	site
	// built is under or beside a port, a wreck or a landmark.
	built
)

// plot is one column of the world.
type plot struct {
	// inland is the blocks from the nearest hex's border, negative outside it.
	// Beyond the lanes it is bent to make beaches and harbours.
	inland float32
	hex    uint8
	use    use
	// y is the surface block's height, or 0 where the blueprint draws no ground.
	y uint8
	// fifths is the distance to the nearest column that is not open, in fifths of a block.
	fifths uint8
	// rich ground is clay or ore, and taken ground has something standing on it.
	rich, taken bool
}

func (p *plot) clearance() float64 { return float64(p.fifths) / 5 }

func (p *plot) inHex() bool { return p.inland >= 0 }

// offshore returns the blocks beyond the outermost lanes.
func (p *plot) offshore() float64 { return float64(-p.inland) - rules.Gap }

const farOut = -1000

// land is the square of columns from -reach to reach.
type land struct {
	reach int
	plots []plot
	// index is set by compact, and has each column's place in plots.
	index []uint16
}

func newLand(reach int) land {
	l := land{reach: reach, plots: make([]plot, (2*reach+1)*(2*reach+1))}
	for n := range l.plots {
		l.plots[n].inland = farOut
	}
	return l
}

// at returns a column. Outside the square it is open sea, and changes to it are lost.
func (l *land) at(x, z int) *plot {
	if max(abs(x), abs(z)) > l.reach {
		return &plot{inland: farOut}
	}
	return l.column((z+l.reach)*(2*l.reach+1) + x + l.reach)
}

func (l *land) column(n int) *plot {
	if l.index != nil {
		n = int(l.index[n])
	}
	return &l.plots[n]
}

// compact keeps only what a finished island asks of its columns, and each such plot once, which takes
// a sixth of the memory. Of inland, that is the side it is on of a hex's border, of the middle of the
// lanes and of their far edge. Nothing may be changed afterwards.
func (l *land) compact() {
	var kinds []plot
	var last plot
	index, places := make([]uint16, len(l.plots)), map[plot]uint16{}
	for n, p := range l.plots {
		kept := plot{inland: farOut, hex: p.hex, use: p.use, y: p.y}
		for _, limit := range [...]float32{-rules.Gap, -rules.Gap / 2.0, 0} {
			if p.inland >= limit {
				kept.inland = limit
			}
		}
		if n > 0 && kept == last {
			index[n] = index[n-1]
			continue
		}
		place, known := places[kept]
		if !known {
			place, kinds = uint16(len(kinds)), append(kinds, kept)
			places[kept] = place
		}
		index[n], last = place, kept
	}
	l.plots, l.index = kinds, index
}

// around yields the columns of the square that reaches this far from centre, as
// positions at the height of the lanes.
func (l *land) around(centre voxel.Pos, reach int) iter.Seq2[voxel.Pos, *plot] {
	return func(yield func(voxel.Pos, *plot) bool) {
		for z := max(centre.Z-reach, -l.reach); z <= min(centre.Z+reach, l.reach); z++ {
			row := (z + l.reach) * (2*l.reach + 1)
			for x := max(centre.X-reach, -l.reach); x <= min(centre.X+reach, l.reach); x++ {
				if !yield(xyz(x, Ground, z), l.column(row+x+l.reach)) {
					return
				}
			}
		}
	}
}

// reserve sets aside the open columns of a disc.
func (l *land) reserve(centre voxel.Pos, radius float64, as use) {
	for pos, p := range l.around(centre, int(radius)) {
		if p.use == open && apart(pos, centre) <= radius {
			p.use = as
		}
	}
}

// measureClearance is a chamfer distance transform, in which a diagonal step is seven fifths.
func (l *land) measureClearance() {
	side := 2*l.reach + 1
	for n := range l.plots {
		if l.plots[n].use == open {
			l.plots[n].fifths = math.MaxUint8
		}
	}
	relax := func(n, way int) {
		from := func(offset int) int { return int(l.plots[n-way*offset].fifths) }
		l.plots[n].fifths = uint8(min(from(0), from(1)+5, from(side)+5, from(side-1)+7, from(side+1)+7))
	}
	for n := side + 1; n < len(l.plots); n++ {
		relax(n, 1)
	}
	for n := len(l.plots) - side - 2; n >= 0; n-- {
		relax(n, -1)
	}
}

// limitSlopes lowers the open ground of the hexes until no step is higher than one block.
func (l *land) limitSlopes() {
	side := 2*l.reach + 1
	relax := func(n, way int) {
		if p := &l.plots[n]; p.inHex() && p.use == open {
			p.y = min(p.y, l.plots[n-way].y+1, l.plots[n-way*side].y+1)
		}
	}
	for n := range l.plots {
		relax(n, 1)
	}
	for n := len(l.plots) - 1; n >= 0; n-- {
		relax(n, -1)
	}
}

// blockAt returns the block of the lanes' surface at a point.
func blockAt(p rules.Point) voxel.Pos { return xyz(round(p.X), Ground, round(p.Z)) }

func pointOf(p voxel.Pos) rules.Point { return rules.Point{X: float64(p.X), Z: float64(p.Z)} }

func round(f float64) int { return int(math.Round(f)) }

// apart returns the distance between two columns.
func apart(a, b voxel.Pos) float64 {
	return math.Sqrt(float64((a.X-b.X)*(a.X-b.X) + (a.Z-b.Z)*(a.Z-b.Z)))
}

// toward returns the point that is this share of the way from a to b.
func toward(a, b rules.Point, share float64) rules.Point {
	return rules.Point{X: a.X + (b.X-a.X)*share, Z: a.Z + (b.Z-a.Z)*share}
}

// fromLine returns the distance from p to the line that ends at a and b.
func fromLine(p, a, b rules.Point) float64 {
	x, z := b.X-a.X, b.Z-a.Z
	return p.Distance(toward(a, b, min(1, max(0, ((p.X-a.X)*x+(p.Z-a.Z)*z)/(x*x+z*z)))))
}

// fromCentre returns the apothem of the hexagon about centre that passes through p.
func fromCentre(p, centre rules.Point) float64 {
	x, z := math.Abs(p.X-centre.X), math.Abs(p.Z-centre.Z)
	return max(x, x/2+z*math.Sqrt(3)/2)
}
