package island

import (
	"math"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// decorateHexes adds what stands on the ground. Each thing is small and apart from the next, so none bars a way.
func (d *generator) decorateHexes() {
	for h := range rules.Hex(rules.Hexes) {
		switch d.plan.Layout.Tiles[h].Terrain {
		case rules.Forest:
			d.plantForest(h)
		case rules.ClayPits:
			d.stackBricks(h)
		case rules.Mountains:
			d.raiseSummits(h)
			d.exposeOre(h)
		case rules.Fields:
			d.stackHay(h)
		case rules.Pasture:
			d.stockPasture(h)
		case rules.Desert:
			for _, spot := range d.sprinkle(h, 4+d.size.clearing, 2) {
				const cactus = mc + "cactus"
				if d.level(spot) {
					d.stand(spot.X, spot.Z, []voxel.State{cactus, cactus, cactus}[:2+spot.X&1]...)
				}
			}
		}
	}
}

// level reports whether no ground beside a spot is higher than it.
func (d *generator) level(spot voxel.Pos) bool {
	for _, p := range d.land.around(spot, 1) {
		if int(p.y) > spot.Y {
			return false
		}
	}
	return true
}

func (d *generator) stackBricks(h rules.Hex) {
	for _, spot := range d.sprinkle(h, 11, 2) {
		if !d.land.at(spot.X, spot.Z).rich && d.level(spot) {
			d.stand(spot.X, spot.Z, bricks, mc+"brick_slab[type=bottom]")
		}
	}
}

// exposeOre makes veins in the ground, each marked by a block of ore that stands out of it.
func (d *generator) exposeOre(h rules.Hex) {
	for _, spot := range d.scatter(h, 3+d.size.clearing*2/3, 1) {
		for pos, p := range d.openGround(h, spot, 1) {
			p.rich = !p.taken && pos.X != spot.X && d.noise.fork(7).white(pos.X, pos.Z) < 0.6
		}
		if d.land.at(spot.X, spot.Z).clearance() < 7 {
			d.stand(spot.X, spot.Z, ironOre)
		}
	}
}

func (d *generator) stackHay(h rules.Hex) {
	for n, spot := range d.sprinkle(h, 8+2*d.size.clearing, 2) {
		if n%2 == 0 {
			d.stand(spot.X, spot.Z, hay, hay)
			d.stand(spot.X+1, spot.Z, hay)
			continue
		}
		scarecrow := sketch{}
		scarecrow.fill(0, 1, 0, 0, 2, 0, fence)
		scarecrow.fill(-1, 3, 0, 1, 3, 0, fence)
		scarecrow.set(0, 4, 0, mc+"carved_pumpkin[facing=south]")
		scarecrow.finish()
		d.stand(spot.X, spot.Z)
		for offset, state := range scarecrow {
			d.put(spot.Add(offset), state)
		}
	}
}

func (d *generator) stockPasture(h rules.Hex) {
	scale := d.plan.Scale
	spread := float64(d.size.flock) * 0.8
	for n := range d.size.flock {
		for _, c := range h.Corners() {
			middle := toward(scale.Corner(c), scale.Hex(h), (float64(d.size.plaza+4)+spread)/float64(scale))
			sin, cos := math.Sincos(float64(c) + 2*math.Pi*float64(n)/float64(d.size.flock))
			if spot, ok := d.nearest(h, rules.Point{X: middle.X + spread*cos, Z: middle.Z + spread*sin}, 2); ok {
				d.stand(spot.X, spot.Z)
				d.sheep[h] = append(d.sheep[h], spot.Up(1))
			}
		}
	}
	for _, spot := range d.sprinkle(h, 19, 3) {
		const bush = mc + "flowering_azalea_leaves[persistent=true]"
		d.stand(spot.X, spot.Z, bush, bush)
		d.stand(spot.X+1, spot.Z, bush)
		d.stand(spot.X, spot.Z+1, mc+"azalea_leaves[persistent=true]")
	}
}
