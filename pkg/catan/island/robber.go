package island

import (
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Robber returns the hooded figure that stands just south of a hex's gold marker.
func (i *Island) Robber(h rules.Hex) Drawing {
	return i.model(model{name: "robber"}, i.robberStand(h), func() sketch { return robber(i.size.robber) })
}

// Lairs returns the feet of five mobs, on the level and open ground around a hex's gold marker.
func (i *Island) Lairs(h rules.Hex) []voxel.Pos {
	far, near := i.size.clearing, i.size.clearing*2/3
	lairs := []voxel.Pos{xyz(-far, 1, 0), xyz(far, 1, 0), xyz(0, 1, -far), xyz(-near, 1, -near), xyz(near, 1, -near)}
	for n := range lairs {
		lairs[n] = lairs[n].Add(i.Centre(h))
	}
	return lairs
}

func (i *Island) robberStand(h rules.Hex) voxel.Pos {
	return i.Centre(h).Add(xyz(0, 0, 4+i.size.robber))
}

// robber has eyes on every side, to be known from whichever way one comes.
func robber(reach int) sketch {
	const cloak, eye, flame = mc + "black_wool", mc + "redstone_block", mc + "soul_lantern[hanging=false]"
	outline, eyes := []float64{1.5, 1.5, 1, 1, 1.5, 1.5, 1.5, 1, 0}, 6
	if reach > 1 {
		outline, eyes = []float64{3.2, 2.9, 2.3, 2.3, 2.3, 2.3, 2.9, 2.9, 1.5, 2.3, 2.3, 2.3, 2.3, 1.5, 1, 0}, 12
	}
	s := sketch{}
	for p := range voxel.Span(xyz(-reach-1, 0, -reach-1), xyz(reach+1, len(outline), reach+1)).All() {
		switch out := apart(p, voxel.Pos{}); {
		case p.Y == 0 && out <= float64(reach)+1.5:
			s[p] = pick(noise(0).white(p.X, p.Z), mc+"blackstone", mc+"soul_soil", mc+"crying_obsidian")
		case p.Y > 0 && out <= outline[p.Y-1]:
			s[p] = cloak
		}
	}
	side := sketch{}
	face := int(outline[eyes-1])
	side.set(-1, eyes, face, eye)
	side.set(1, eyes, face, eye)
	side.set(reach, 1+1/reach*2, reach, flame)
	s.allRound(side)
	return s
}
