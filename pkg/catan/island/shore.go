package island

import (
	"math"
	"slices"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// shelf is the blocks over which a beach falls by one.
const shelf = 3

// shoreWidth returns the most blocks between the lanes and the flat sea floor.
func (d *generator) shoreWidth() float64 { return 2 + d.size.beach + shelf*(Ground-seaFloor-1) }

// raiseBank makes dry land within radius of a line, with a beach around it.
func (d *generator) raiseBank(a, b rules.Point, radius float64) {
	for pos, p := range d.land.around(blockAt(toward(a, b, 0.5)), int(a.Distance(b)/2+radius+d.shoreWidth())+1) {
		if p.offshore() > 0 {
			p.inland = max(p.inland, float32(-rules.Gap-max(0.01, fromLine(pointOf(pos), a, b)-radius)))
		}
	}
}

// dredge brings deep water close to the land around a place.
func (d *generator) dredge(at voxel.Pos, radius float64) {
	for pos, p := range d.land.around(at, int(radius)) {
		if near := 1 - apart(pos, at)/radius; near > 0 && p.offshore() > 0 {
			p.inland -= float32(2.5 * near * p.offshore())
		}
	}
}

// pastBeach returns the blocks from the top of the beach, which are negative on dry land.
func (d *generator) pastBeach(x, z int, p *plot) float64 {
	n := d.noise.fork(1)
	return p.offshore() - 2 - d.size.beach*(0.8*n.smooth(x, z, 2.5*d.size.beach)+0.2*n.smooth(x, z, 7))
}

func (d *generator) shapeShore() {
	width := d.shoreWidth()
	for pos, p := range d.land.around(voxel.Pos{}, d.land.reach) {
		if p.y != 0 || p.offshore() > width {
			continue
		}
		past := d.pastBeach(pos.X, pos.Z, p)
		if y := Ground - int(math.Ceil(max(0, past)/shelf)); y > seaFloor {
			p.y = uint8(y)
		}
		const spacing = 6
		if past < -2 && p.clearance() > 4 && pos.X%spacing == 0 && pos.Z%spacing == 0 && p.offshore() > 2 && !d.nearLanding(pos) {
			if chance := d.noise.fork(2).white(pos.X, pos.Z); chance < 0.3 {
				d.plantPalm(pos, voxel.Direction(chance*100))
			}
		}
	}
}

// nearLanding is where a palm would hide a camp, or the way inland from it.
func (d *generator) nearLanding(pos voxel.Pos) bool {
	return slices.ContainsFunc(d.landings[:], func(l landing) bool { return apart(pos, l.feet) < 14 })
}

func (d *generator) shoreCover(x, z int, p *plot) cover {
	c := cover{top: sand, under: sand, flooded: true}
	chance := d.noise.white(x, z)
	switch {
	case p.y == Ground && d.pastBeach(x, z, p)+chance < -5:
		c = cover{top: grass, under: dirt}
		if chance < 0.1 {
			c.plant = mc + "short_grass"
		}
	case p.y < seaLevel-1 && chance < 0.03:
		c.plant = mc + "seagrass"
	}
	return c
}
