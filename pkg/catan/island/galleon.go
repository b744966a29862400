package island

import (
	"math"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// The heights of a galleon's keel and of the deck amidships.
const (
	galleonKeel = -3
	galleonDeck = 3
)

// sheer returns the height of a galleon's deck, which rises toward both ends.
func sheer(z int) int {
	switch {
	case z >= 7:
		return galleonDeck + 3
	case z >= 5, z <= -9:
		return galleonDeck + 1
	}
	return galleonDeck
}

func inGalleon(x, y, z int) bool {
	stem, stern := -9-(y-galleonKeel)*3/4, 10+(y-galleonKeel)/3
	if y < galleonKeel || y > sheer(z) || z < stem || z > stern {
		return false
	}
	beam := 3.9 * math.Sqrt(min(1, float64(y-galleonKeel+1)/5))
	if z < 0 {
		bow := float64(z) / float64(stem-1)
		beam *= 1 - bow*bow*bow
	} else {
		beam *= 1 - float64(z*z)/600
	}
	return math.Abs(float64(x)) < beam
}

// galleon is a wreck with its bow to the north, holed toward the east or the west, as breach is 1 or -1.
// Its outline is whole and its sails lie along the keel, so that it is known for a ship from abeam.
func galleon(team rules.Colour, breach int) sketch {
	s := galleonHull(team, breach)
	s.rig(team, breach)
	return s
}

func galleonHull(team rules.Colour, breach int) sketch {
	s, trim := sketch{}, trimOf(team)
	for p := range voxel.Span(xyz(-3, galleonKeel, -shipEnd), xyz(3, galleonDeck+3, shipEnd)).All() {
		x, y, z := p.X, p.Y, p.Z
		if !inGalleon(x, y, z) {
			// An upturned step under each overhang rounds the hull.
			if y >= 0 && inGalleon(x, y+1, z) && inGalleon(x, y, z+1) && z < -6 {
				s[p] = corbel("dark_oak", voxel.South)
			}
			continue
		}
		side := !inGalleon(abs(x)+1, y, z) || !inGalleon(x, y, z-1) || !inGalleon(x, y, z+1)
		if side && y == sheer(z) {
			s[p.Up(1)] = fence
		}
		holed := x*breach > 0 && y > 0 && abs(z+3)+y <= 4 && y < galleonDeck
		switch {
		case holed && side && z%2 != 0:
			s[p] = fence
		case holed:
			s[p] = voxel.Air
		case side && y == galleonDeck-1 && z%3 == 0 && z > -9:
			s[p] = dyed(team, "concrete")
		case side && y == galleonDeck-1:
			s[p] = trim
		case side && y == galleonDeck+2 && (z%2 == 0 && z > 7 || abs(x) == 1):
			s[p] = glass
		case y < galleonDeck:
			s[p] = darkBoards
		default:
			s[p] = boards
		}
	}
	for _, x := range []int{-2, 2} {
		s.set(x, galleonDeck+5, 13, lantern)
	}
	s.fill(0, galleonKeel+1, 12, 0, 1, 13, boards)
	return s
}

// rig gives a galleon its masts and sails. The mizzen has snapped, and its top floats alongside.
func (s sketch) rig(team rules.Colour, breach int) {
	const spar = mc + "stripped_spruce_log[axis=z]"
	cloth, trim, n := dyed(team, "wool"), trimOf(team), noise(team)
	// A sail hangs from its yard on the side of the camp, with a belly, a band of trim, holes and a torn hem.
	sail := func(mast, half, hem, yard int) {
		s.fill(breach, yard, mast-half-1, breach, yard, mast+half+1, mc+"dark_oak_slab[type=bottom]")
		for z := mast - half; z <= mast+half; z++ {
			for y := hem + int(2.4*n.white(hem, z)); y < yard; y++ {
				x, state := breach, cloth
				if y > hem+1 && y < yard-1 && abs(z-mast) < half {
					x *= 2
				}
				if y == (hem+yard)/2 {
					state = trim
				}
				if n.white(y, z) > 0.1 {
					s.set(x, y, z, state)
				}
			}
		}
	}
	mast := func(z, top int) {
		s.fill(0, sheer(z)+1, z, 0, top, z, post)
		s.fill(0, top+1, z, 0, top+2, z, fence)
		s.fill(0, top+2, z+1, 0, top+2, z+3, cloth)
	}
	mast(2, 20)
	sail(2, 4, 7, 14)
	sail(2, 2, 15, 20)
	mast(-7, 15)
	sail(-7, 2, 7, 14)

	for out := range 5 {
		s.set(0, galleonDeck+1+(out+1)/2, -shipEnd-out, spar)
	}
	for z := -17; z <= -11; z++ {
		s.fill(0, 8, z, 0, z+25, z, canvas)
	}

	s.fill(0, sheer(10)+1, 10, 0, 10, 10, post)
	s.set(0, 11, 10, fence)
	s.fill(-6*breach, -1, 6, -6*breach, -1, 13, spar)
	s.fill(-7*breach, -1, 8, -8*breach, -1, 11, canvas)
}
