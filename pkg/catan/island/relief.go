package island

import (
	"math"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// deepestPit leaves the protected layers under the clay.
const deepestPit = 3

const widestSummit = 17

// shapeHexes gives each hex its hills and hollows. Only the mountains' summits are too steep to walk.
func (d *generator) shapeHexes() {
	for h := range rules.Hex(rules.Hexes) {
		terrain := d.plan.Layout.Tiles[h].Terrain
		for pos, p := range d.openGround(h, d.Centre(h), int(d.plan.Scale)+1) {
			p.y = uint8(Ground + d.rise(terrain, pos.X, pos.Z, p.clearance()-1))
		}
		if terrain == rules.ClayPits {
			d.digPits(h)
		}
	}
	d.land.limitSlopes()
}

// rise returns the height of open ground above the lanes, given its room from them.
func (d *generator) rise(terrain rules.Terrain, x, z int, room float64) int {
	n := d.noise.fork(3)
	switch terrain {
	case rules.Forest:
		return int(min(room/3, 4*n.smooth(x, z, 19)))
	case rules.Pasture:
		if d.plan.Look == FirstLook {
			return int(min(room/2.5, 6*n.smooth(x, z, 21)))
		}
		return swell(room, n.smooth(x, z, 21))
	case rules.ClayPits:
		return int(min(room*0.6, 9*n.smooth(x, z, 15)-0.9))
	case rules.Mountains:
		return int(min(room, 24) * (0.3 + 0.5*n.smooth(x, z, 13) + 0.25*n.smooth(x, z, 5)))
	case rules.Desert:
		crest := 1 - math.Abs(math.Sin(float64(x+2*z)/14+4*n.smooth(x, z, 24)))
		if d.plan.Look == FirstLook {
			return int(min(room/2, 5.5*crest))
		}
		return swell(room, crest)
	default:
		return 0
	}
}

// swell is ground that stays below the eyes of whoever walks a lane, and well back from it.
// It rises by one where height, from 0 to 1, is great.
func swell(room, height float64) int {
	if room >= 4+6*(1-height) && height > 0.55 {
		return 1
	}
	return 0
}

func (d *generator) digPits(h rules.Hex) {
	wide := 2.5 + float64(d.size.plaza)/3
	for _, centre := range d.scatter(h, int(3*wide), wide-2) {
		radius := wide * (0.8 + 0.4*d.noise.white(centre.X, centre.Z))
		for pos, p := range d.openGround(h, centre, int(radius)+3) {
			in := radius - apart(pos, centre) + 3*d.noise.fork(4).smooth(pos.X, pos.Z, 5) - 1.5
			if in > 0 {
				p.y = min(p.y, uint8(Ground-int(min(deepestPit, 0.6*in, p.clearance()-1))))
				p.rich = p.rich || in > 1.5
			}
		}
	}
}

// raiseSummits puts a steep peak on each stretch of a hex's ridge. A peak falls
// all the way from its tip and touches no other, so it closes nothing in.
func (d *generator) raiseSummits(h rules.Hex) {
	var tips []voxel.Pos
	var radii []float64
	for range max(7, int(d.plan.Scale)/8) {
		var tip voxel.Pos
		var radius float64
		for pos, p := range d.openGround(h, d.Centre(h), int(d.plan.Scale)) {
			room := p.clearance() - 2.5
			for n := 0; n < len(tips) && room > radius; n++ {
				room = min(room, apart(pos, tips[n])-radii[n]-2)
			}
			if room > radius {
				tip, radius = pos, room
			}
		}
		if radius < 1.5 {
			return
		}
		radius = min(radius, widestSummit)
		tips, radii = append(tips, tip), append(radii, radius)
		for pos, p := range d.openGround(h, tip, int(radius)) {
			bearing := math.Atan2(float64(pos.Z-tip.Z), float64(pos.X-tip.X)) + float64(tip.X)
			spurs := 1.2 + 0.12*math.Sin(3*bearing) + 0.08*math.Sin(5*bearing+1)
			if rise := int(1.6 * (radius - spurs*apart(pos, tip))); rise > 0 {
				p.y += uint8(rise)
				p.taken = true
			}
		}
	}
}
