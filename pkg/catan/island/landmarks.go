package island

import (
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// buildLandmarks gives the open terrains a building to be known by from afar.
func (d *generator) buildLandmarks() {
	if !d.size.roomy() {
		return
	}
	for h := range rules.Hex(rules.Hexes) {
		var s sketch
		switch d.plan.Layout.Tiles[h].Terrain {
		case rules.Fields:
			s = windmill()
		case rules.Pasture:
			s = sheepfold()
		case rules.ClayPits:
			s = kiln()
		case rules.Desert:
			s = pyramid()
		default:
			continue
		}
		// Facing the middle of a southern side keeps it off the ways from the corners.
		side, scale := pick(d.noise.white(int(h), 0), -1.0, 1.0), float64(d.plan.Scale)
		at := d.Centre(h).Add(xyz(round(side*0.3*scale), 0, round(0.46*scale)))
		d.land.reserve(at, 6.5, built)
		d.build(s, 0, at)
	}
}

func windmill() sketch {
	s := sketch{}
	s.fill(-2, 1, -2, 2, 2, 2, cobbles)
	s.fill(-2, 3, -1, 2, 9, 1, mc+"white_terracotta")
	s.fill(-1, 3, -2, 1, 9, 2, mc+"white_terracotta")
	s.fill(-2, 10, -2, 2, 10, 2, darkBoards)
	s.fill(-1, 11, -1, 1, 12, 1, darkBoards)
	s.set(0, 13, 0, darkBoards)
	s.fill(0, 1, 2, 0, 2, 2, darkBoards)
	s.fill(-2, 6, 0, 2, 6, 0, glass)
	s.fill(0, 9, 3, 0, 9, 4, mc+"stripped_spruce_log[axis=z]")
	for _, arm := range [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		for n := 1; n <= 5; n++ {
			s.set(n*arm[0], 9+n*arm[1], 4, boards)
			if n > 1 {
				s.set(n*arm[0]-arm[1], 9+n*arm[1]+arm[0], 4, canvas)
			}
		}
	}
	return s
}

func sheepfold() sketch {
	s := sketch{}
	for _, x := range []int{-4, 4} {
		s.fill(x, 1, -3, x, 1, 4, fence)
		s.fill(x, 1, 4, x/2, 1, 4, fence)
		s.fill(x, 1, -4, x, 3, -4, post)
		s.fill(x, 1, 0, x, 3, 0, post)
	}
	s.fill(-3, 1, -4, 3, 3, -4, planks)
	for n := range 3 {
		s.fill(-5, 4+n, -5+n, 5, 4+n, -5+n, stairs("spruce", voxel.South))
		s.fill(-5, 4+n, 1-n, 5, 4+n, 1-n, stairs("spruce", voxel.North))
		s.fill(-4, 4+n, -4+n, 4, 4+n, -n, planks)
	}
	s.fill(-5, 7, -2, 5, 7, -2, mc+"spruce_slab[type=bottom]")
	s.fill(-3, 1, -3, -2, 1, -3, hay)
	s.set(-3, 2, -3, hay)
	s.set(0, 3, -1, hungLamp)
	return s
}

func kiln() sketch {
	s := sketch{}
	for layer, radius := range []float64{3.6, 3.6, 3.6, 3.2, 2.9, 2.3, 1.5, 1.5, 1, 1, 1} {
		for p := range voxel.Span(xyz(-3, layer+1, -3), xyz(3, layer+1, 3)).All() {
			if apart(p, voxel.Pos{}) <= radius {
				s[p] = bricks
			}
		}
	}
	s.set(0, 11, 0, mc+"coal_block")
	s.fill(0, 1, 2, 0, 2, 2, mc+"shroomlight")
	s.fill(0, 1, 3, 0, 2, 3, voxel.Air)
	return s
}

func pyramid() sketch {
	s := sketch{}
	for y := 1; y <= 7; y++ {
		half, state := 7-y, mc+"cut_sandstone"
		if y%3 == 0 {
			state = mc + "orange_terracotta"
		}
		s.fill(-half, y, -half, half, y, half, state)
	}
	return s
}
