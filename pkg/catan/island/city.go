package island

import (
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// city is a keep where the hut stood, inside a wall with an open gate on each side.
func (m dimensions) city(team rules.Colour) sketch {
	s, roof := m.pavedPlaza(team, paving, m.wall), dyed(team, "concrete")

	side, high := sketch{}, min(m.street, 4)
	side.fill(-m.street, 1, m.wall, m.street, high, m.wall, masonry)
	side.fill(-1, 1, m.wall, 1, high-1, m.wall, voxel.Air)
	side.fill(-1, 0, m.hut+1, 1, 0, m.plaza, dyed(team, "wool"))
	for x := -m.street + m.street%2; x <= m.street; x += 2 {
		side.set(x, high+1, m.wall, masonry)
	}
	if high > 3 {
		side.set(-1, 3, m.wall, corbel("stone_brick", voxel.West))
		side.set(1, 3, m.wall, corbel("stone_brick", voxel.East))
	}
	side.set(0, high, m.wall, roof)
	side.set(0, high+2, m.wall, lantern)
	s.allRound(side)

	at, half := (m.wall+m.street)/2, (m.wall-m.street)/2
	switch half {
	case 0:
		turret := sketch{}
		turret.fill(m.street, 1, m.street, m.wall, 6, m.wall, masonry)
		turret.fill(m.street, 7, m.street, m.wall, 7, m.wall, roof)
		turret.set(m.wall, 8, m.wall, roof)
		s.allRound(turret)
	case 1:
		for turn := range voxel.Turn(4) {
			s.add(tower(1, 7+int(turn)%2*2, roof), 0, xyz(at, 0, at).Turn(turn))
		}
	default:
		s.add(cottage(half, 4, mc+"white_terracotta", roof), 0, xyz(at, 0, at))
		s.add(cottage(half, 7, planks, roof), 1, xyz(-at, 0, at))
		s.add(cottage(half, 7, bricks, roof), 0, xyz(at, 0, -at))
		s.add(tower(half, 11, roof), 0, xyz(-at, 0, -at))
	}

	tall := 8 + m.plaza/2
	s.add(tower(m.hut, tall, roof), 0, voxel.Pos{})
	flag := tall + 2*m.hut + 2
	s.fill(0, flag, 0, 0, flag+2, 0, fence)
	s.fill(1, flag+1, 0, 2, flag+2, 0, dyed(team, "wool"))
	s.set(3, flag+1, 0, dyed(team, "wool"))

	for p, state := range s {
		if state == masonry && p.Y > 0 && noise(p.Y).white(p.X, p.Z) < 0.2 {
			s[p] = pick(noise(p.X).white(p.Y, p.Z), mc+"mossy_stone_bricks", mc+"cracked_stone_bricks")
		}
	}
	return s
}

// tower is solid stone under a spire. A wide one has battlements around the spire's foot.
func tower(w, height int, roof voxel.State) sketch {
	s, side := sketch{}, sketch{}
	s.fill(-w, 1, -w, w, height, w, masonry)
	side.fill(w, 1, w, w, height, w, paving)
	for y := 6; y < height-1; y += 4 {
		side.fill(0, y, w, 0, y+1, w, glass)
		s.fill(1-w, y, 1-w, w-1, y+1, w-1, mc+"glowstone")
	}
	if w > 1 {
		side.set(1-w, 2, w, glass)
		side.set(w-1, 2, w, glass)
		side.fill(1-w, 4, w, w-1, 4, w, roof)
		side.fill(-w, height-1, w+1, w, height-1, w+1, corbel("stone_brick", voxel.North))
		side.fill(-w, height, w+1, w, height, w+1, masonry)
		for x := -w; x <= w; x += 2 {
			side.set(x, height+1, w+1, masonry)
		}
	}
	s.allRound(side)
	for layer := 0; layer <= 2*w; layer++ {
		reach := w - (layer+1)/2
		if layer > 0 && layer%2 == 1 {
			s.fill(-reach-1, height+1+layer, -reach, reach+1, height+1+layer, reach, roof)
			s.fill(-reach, height+1+layer, -reach-1, reach, height+1+layer, reach+1, roof)
			continue
		}
		s.fill(-reach, height+1+layer, -reach, reach, height+1+layer, reach, roof)
	}
	return s
}
