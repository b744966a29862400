package island

import (
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// PortSign returns the air above the stall of one of the layout's ports, where a label can float.
func (i *Island) PortSign(port int) voxel.Pos { return i.signs[port] }

// heading returns the direction nearest to that of an offset.
func heading(offset voxel.Pos) voxel.Direction {
	switch {
	case offset.X > abs(offset.Z):
		return voxel.East
	case -offset.X > abs(offset.Z):
		return voxel.West
	case offset.Z > 0:
		return voxel.South
	}
	return voxel.North
}

func (d *generator) buildPorts() {
	for _, port := range d.plan.Layout.Ports {
		at := d.Edge(port.Edge)
		turn := voxel.North.To(heading(at.Sub(d.Centre(port.Edge.Hexes()[0]))))
		place := func(offset voxel.Pos) voxel.Pos { return offset.Turn(turn).Add(at) }
		s := d.size.pierFor(port)
		for offset, state := range s {
			if pos := place(offset); offset.Y == 0 && state == boards {
				d.decks = append(d.decks, pos)
			}
		}
		d.dredge(place(xyz(0, 0, -d.size.pier-3)), float64(d.size.pier+12))
		if d.plan.TemplatePorts {
			for offset := range s {
				d.protect(place(offset))
			}
		} else {
			d.build(s, turn, at)
		}
		d.signs = append(d.signs, place(xyz(0, 7, -d.size.pier-3)))
	}
}

// pierFor runs north from the edge's marker to a stall that shows the port's wares.
func (m dimensions) pierFor(port rules.Port) sketch {
	s, w := sketch{}, min(m.hut+1, m.plaza/2+1)
	near, far := -m.pier, -m.pier-6
	deck := func(half, from, to int) {
		s.fill(-half, 0, from, half, 0, to, boards)
		s.fill(-half, 1, from, half, 8, to, voxel.Air)
	}
	deck(1, -2, near)
	deck(w, near, far)

	wares := []voxel.State{mc + "oak_log[axis=z]", bricks, mc + "raw_iron_block", hay, canvas}
	stripe := mc + "purple_wool"
	if !port.General {
		wares = wares[port.Resource:][:1]
		stripe = mc + []voxel.State{"green", "orange", "gray", "yellow", "lime"}[port.Resource] + "_wool"
	}
	for x := -w; x <= w; x++ {
		cloth := pick(float64(x&1)/2, stripe, canvas)
		s.fill(x, 5, far, x, 5, far+1, cloth)
		s.set(x, 4, far+2, cloth)
		if abs(x) < w {
			s.fill(x, 1, far+1, x, 2-x&1, far+1, wares[(x+w)%len(wares)])
			s.set(x, 1, far, fence)
		}
	}
	for _, side := range []int{-1, 1} {
		x := side * w
		s.fill(x, 1, far, x, 1, near, fence)
		s.fill(x, 1, near, 2*side, 1, near, fence)
		s.fill(x, seaFloor-Ground, far, x, 4, far, post)
		s.fill(x, 1, far+2, x, 3, far+2, fence)
		s.fill(x, seaFloor-Ground, near, x, 1, near, post)
		s.lampPost(x, 2, near)
		s.fill(x-side, 1, near-1, x-side, 1+(side+1)/2, near-1, wares[(side+2)%len(wares)])
		s.set(x-side, 1, near-2, wares[(side+3)%len(wares)])
		for z := near + 3; z < -5; z += 3 {
			s.fill(2*side, seaFloor-Ground, z, 2*side, 1, z, post)
		}
	}
	if m.roomy() {
		s.add(skiff(stripe), 0, xyz(0, seaLevel-Ground, far-4))
	}
	return s
}

// skiff lies from west to east, with y=0 at the waterline.
func skiff(stripe voxel.State) sketch {
	s := sketch{}
	s.fill(-3, 0, -1, 3, 0, 1, planks)
	s.fill(-4, 0, 0, 4, 1, 0, darkBoards)
	s.fill(-3, 1, 0, 3, 1, 0, voxel.Air)
	s.fill(-3, 1, -1, 3, 1, -1, mc+"dark_oak_slab[type=bottom]")
	s.fill(-3, 1, 1, 3, 1, 1, mc+"dark_oak_slab[type=bottom]")
	s.set(5, 1, 0, corbel("dark_oak", voxel.West))
	s.fill(1, 1, 0, 1, 9, 0, fence)
	for y := 3; y <= 8; y++ {
		s.fill(0, y, 0, (y-8)*4/5, y, 0, canvas)
	}
	s.fill(0, 4, 0, -3, 4, 0, stripe)
	return s
}
