package island

import (
	"iter"
	"math"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// generator holds an island while it is being generated.
type generator struct {
	*Island
	noise noise
	// props are drawn over the ground, in order.
	props map[tile][]prop
	decks []voxel.Pos
	// bare paves all that a match will draw over, to show a template's builders where that is.
	bare bool
}

func newGenerator(p Plan) *generator {
	return &generator{
		Island: &Island{plan: p, size: dimensionsAt(p.Scale), models: map[model]Drawing{}, roads: map[road]Drawing{}},
		noise:  noise(p.Seed),
		props:  map[tile][]prop{},
	}
}

type prop struct {
	at    voxel.Pos
	state voxel.State
}

// survey lays out the hexes, the lanes and the sites, all of them level.
func (d *generator) survey() {
	scale, shore := d.plan.Scale, d.shoreWidth()
	d.land = newLand(int(max(2.5*scale.Pitch()+float64(d.size.plaza), math.Abs(scale.Wreck(0).X)+12) + shore + rules.Gap))
	apothem := (scale.Pitch() - rules.Gap) / 2
	for h := range rules.Hex(rules.Hexes) {
		centre := scale.Hex(h)
		for pos, p := range d.land.around(d.Centre(h), int(float64(scale)+1.2*(rules.Gap+shore))) {
			if inland := float32(apothem - fromCentre(pointOf(pos), centre)); inland > p.inland {
				p.inland, p.hex = inland, uint8(h)
			}
		}
	}
	for _, p := range d.land.around(voxel.Pos{}, d.land.reach) {
		if p.offshore() <= 0 {
			p.y = Ground
			if !p.inHex() {
				p.use = lane
			}
		}
	}
	for c := range rules.Corner(rules.Corners) {
		corner := d.Corner(c)
		for pos, p := range d.land.around(corner, d.size.plaza) {
			if p.use == open && d.size.onPlaza(pos.X-corner.X, pos.Z-corner.Z) {
				p.use, p.y = site, Ground
			}
		}
		if len(c.Hexes()) < 3 {
			d.raiseBank(scale.Corner(c), toward(scale.Corner(c), rules.Point{}, 0.001), float64(d.size.plaza))
		}
	}
	for h := range rules.Hex(rules.Hexes) {
		d.land.reserve(d.Centre(h), float64(d.size.clearing)+0.5, site)
		d.land.reserve(d.robberStand(h), float64(d.size.robber)+1.5, site)
		if centre, radius, ok := d.token(h); ok {
			d.land.reserve(centre, radius, site)
		}
	}
}

func (d *generator) put(at voxel.Pos, state voxel.State) {
	t := tileOf(at)
	d.props[t] = append(d.props[t], prop{at, state})
}

// build draws a structure and protects its columns. It gives way to lanes and sites.
func (d *generator) build(s sketch, turn voxel.Turn, at voxel.Pos) {
	s.finish()
	turned := map[voxel.State]voxel.State{}
	for offset, state := range s {
		if pos := offset.Turn(turn).Add(at); d.protect(pos) {
			if _, known := turned[state]; !known {
				turned[state] = state.Turn(turn)
			}
			d.put(pos, turned[state])
		}
	}
}

// protect sets a column aside for a structure, unless it is a lane or a site.
func (d *generator) protect(pos voxel.Pos) bool {
	p := d.land.at(pos.X, pos.Z)
	if p.use == open {
		p.use = built
	}
	return p.use == built
}

// stand puts blocks on the ground of an open column, from the bottom up.
func (d *generator) stand(x, z int, states ...voxel.State) {
	p := d.land.at(x, z)
	if p.use != open || p.taken {
		return
	}
	p.taken = true
	for n, state := range states {
		d.put(xyz(x, int(p.y)+1+n, z), state)
	}
}

// openGround yields the open columns of a hex that are within reach of centre.
func (d *generator) openGround(h rules.Hex, centre voxel.Pos, reach int) iter.Seq2[voxel.Pos, *plot] {
	return func(yield func(voxel.Pos, *plot) bool) {
		for pos, p := range d.land.around(centre, reach) {
			if p.use == open && p.inHex() && rules.Hex(p.hex) == h && !yield(pos, p) {
				return
			}
		}
	}
}

// nearest returns the free ground of a hex that is nearest to a point and has this much clearance.
func (d *generator) nearest(h rules.Hex, to rules.Point, clearance float64) (ground voxel.Pos, found bool) {
	target, best := blockAt(to), math.Inf(1)
	for pos, p := range d.openGround(h, target, d.size.plaza+12) {
		if distance := apart(pos, target); distance < best && !p.taken && p.clearance() >= clearance {
			ground, best, found = xyz(pos.X, int(p.y), pos.Z), distance, true
		}
	}
	return ground, found
}

// scatter returns free ground all over a hex, about spacing apart. The first
// spots are by its corners, so that no building is far from one.
func (d *generator) scatter(h rules.Hex, spacing int, clearance float64) []voxel.Pos {
	var spots []voxel.Pos
	for _, c := range h.Corners() {
		if spot, ok := d.nearest(h, d.plan.Scale.Corner(c), clearance); ok {
			spots = append(spots, spot)
		}
	}
	byCorners := spots
spots:
	for _, spot := range d.sprinkle(h, spacing, clearance) {
		for _, other := range byCorners {
			if apart(spot, other) < 0.6*float64(spacing) {
				continue spots
			}
		}
		spots = append(spots, spot)
	}
	return spots
}

// sprinkle returns the free ground of a hex on a jittered grid.
func (d *generator) sprinkle(h rules.Hex, spacing int, clearance float64) []voxel.Pos {
	var spots []voxel.Pos
	centre, reach, n := d.Centre(h), int(d.plan.Scale), d.noise.fork(uint64(100+spacing))
	for row, z := 0, centre.Z-reach; z <= centre.Z+reach; row, z = row+1, z+spacing {
		for x := centre.X - reach + row%2*spacing/2; x <= centre.X+reach; x += spacing {
			jitter := 0.6 * float64(spacing)
			at := xyz(x+int(jitter*n.white(x, z)), 0, z+int(jitter*n.fork(1).white(x, z)))
			if p := d.land.at(at.X, at.Z); p.inHex() && rules.Hex(p.hex) == h && !p.taken && p.clearance() >= clearance {
				spots = append(spots, at.Up(int(p.y)))
			}
		}
	}
	return spots
}
