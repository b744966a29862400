package island

import (
	"math"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// The ship's length from amidships, and the heights of its deck and its rail.
const (
	shipEnd  = 14
	shipDeck = 4
	shipRail = 5
)

// inHull reports whether a cell is within the hull, whose keel is at y=-1.
func inHull(x, y, z int) bool {
	if y < -1 || y > shipRail || z > shipEnd-3+y/2 {
		return false
	}
	beam := 4.5 * math.Sqrt(min(1, float64(y+2)/4.5))
	if z < 0 {
		bow := float64(z) / float64(shipEnd-shipRail+y+1)
		beam *= 1 - bow*bow*math.Abs(bow)
	} else {
		beam *= 1 - 0.3*float64(z*z)/(shipEnd*shipEnd)
	}
	return math.Abs(float64(x)) < beam
}

// ship is a wreck with its bow to the north and high on the sand, and its side
// stove in toward the east or the west, as breach is 1 or -1.
func ship(team rules.Colour, breach int) sketch {
	paint, cloth, n := dyed(team, "concrete"), dyed(team, "wool"), noise(team)
	stripe := canvas
	if team == rules.White {
		stripe = mc + "light_gray_wool"
	}
	s := sketch{}
	for p := range voxel.Span(xyz(-4, -1, -shipEnd), xyz(4, shipRail, shipEnd)).All() {
		x, y, z := p.X, p.Y, p.Z
		if !inHull(x, y, z) {
			continue
		}
		skin := !inHull(abs(x)+1, y, z) || !inHull(x, y-1, z) || !inHull(x, y, z-1) || !inHull(x, y, z+1)
		torn := x*breach > 0 && y > 0 && math.Hypot(float64(z)/1.2, float64(y-2))+1.5*n.white(y+x, z) < 4.4
		switch {
		case torn && skin && abs(z) == 2:
			s[p] = post
		case torn:
		case skin && (y == shipDeck || y == shipDeck-1):
			s[p] = paint
		case skin && y == shipRail:
			if n.white(x, z) < 0.85 {
				s[p] = mc + "dark_oak_slab[type=bottom]"
			}
		case skin:
			s[p] = pick(n.white(y, z/3), planks, planks, boards)
		case y == shipDeck:
			s[p] = mc + "birch_planks"
		}
	}

	s.fill(-3, 5, 8, 3, 7, 13, planks)
	s.fill(-3, 8, 7, 3, 8, 13, boards)
	s.fill(-3, 7, 8, 3, 7, 13, paint)
	for _, x := range []int{-3, 3} {
		s.fill(x, 9, 7, x, 9, 13, fence)
		s.fill(x, 6, 10, x, 6, 11, glass)
		s.set(x, 10, 13, lantern)
	}
	s.fill(-3, 9, 13, 3, 9, 13, fence)
	s.fill(-1, 6, 13, 1, 6, 13, glass)
	s.fill(0, 5, 8, 0, 6, 8, darkBoards)
	s.fill(0, 5, -shipEnd+1, 0, 5, -shipEnd-1, mc+"stripped_spruce_log[axis=z]")
	s.fill(0, 6, -shipEnd-1, 0, 6, -shipEnd-3, mc+"stripped_spruce_log[axis=z]")

	// The mainmast leans away from the breach, and still has rags of its sails.
	lean := func(y int) int { return -breach * ((y - shipDeck) / 6) }
	for y := 0; y <= 21; y++ {
		s.fill(lean(y-1), y, 1, lean(y), y, 1, post)
	}
	s.fill(lean(21), 21, 2, lean(21), 21, 4, cloth)
	// A sail along the keel shows the colour from abeam, where the square one is only an edge.
	for z := 2; z <= 11; z++ {
		for y := 11 + int(1.5*n.white(0, z)); y < 21-z*3/4; y++ {
			s.set(lean(y), y, z, cloth)
		}
	}
	const spar = mc + "stripped_spruce_log[axis=x]"
	s.fill(lean(18)-6, 18, 0, lean(18)+6, 18, 0, spar)
	for x := -5; x <= 5; x++ {
		hem := 8 + int(3*n.white(x, 0)) + max(0, x*breach)
		for y := hem; y < 18; y++ {
			if n.white(x, y) > 0.07 {
				s.set(lean(18)+x, y, -min(1, (17-y)/2), pick(float64(abs(x)%4/3)/2, cloth, stripe))
			}
		}
	}
	// The foremast has snapped, and its top hangs over the side.
	s.fill(0, 5, -7, 0, 8, -7, post)
	s.set(0, 9, -7, fence)
	for out := 1; out <= 11; out++ {
		s.set(-breach*out, 7-out*2/3, -7, spar)
	}
	for p := range voxel.Span(xyz(7, 0, -6), xyz(10, 0, -3)).All() {
		if n.white(p.X, p.Z) > 0.2 {
			s.set(-breach*p.X, -1, p.Z, cloth)
		}
	}

	wreck := sketch{}
	for p, state := range s {
		// The stern has settled.
		wreck[p.Up(-(p.Z+shipEnd+8)/14+1)] = state
	}
	return wreck
}
