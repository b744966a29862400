package island

import (
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// cover is what a column is made of: its surface, what lies under that, and what grows on it.
type cover struct {
	top, under, plant voxel.State
	// flooded ground has water over it up to the sea's level.
	flooded bool
}

func (d *generator) cover(x, z int, p *plot) cover {
	var c cover
	switch {
	case p.use == lane:
		c = cover{top: mc + "smooth_sandstone", under: sandstone}
	case d.bare && (p.inHex() || p.use == site):
		c = cover{top: mc + "smooth_stone", under: dirt}
	case !p.inHex():
		c = d.shoreCover(x, z, p)
	default:
		c = d.hexCover(x, z, p)
	}
	if p.use != open || p.taken {
		c.plant = voxel.None
	}
	return c
}

func (d *generator) hexCover(x, z int, p *plot) cover {
	chance, patch := d.noise.white(x, z), d.noise.fork(5).smooth(x, z, 6)
	switch d.plan.Layout.Tiles[p.hex].Terrain {
	case rules.Forest:
		c := cover{top: pick(patch, mc+"podzol", grass, mc+"moss_block"), under: dirt}
		if chance < 0.1 {
			c.plant = pick(chance*10, mc+"fern", mc+"fern", mc+"fern", mc+"short_grass", mc+"short_grass", mc+"lily_of_the_valley")
		}
		return c
	case rules.ClayPits:
		return claypitCover(p, patch)
	case rules.Mountains:
		return d.mountainCover(p, patch)
	case rules.Fields:
		return d.fieldCover(x, z, p)
	case rules.Pasture:
		c := cover{top: grass, under: dirt}
		if d.plan.Look != FirstLook && d.isStep(x, z, p) {
			// The side of a grass block is dirt, and that of moss is green.
			c.top = mc + "moss_block"
		}
		if patch > 0.75 && chance < 0.3 {
			c.plant = pick(d.noise.fork(6).smooth(x, z, 14), mc+"cornflower", mc+"poppy", mc+"oxeye_daisy", mc+"dandelion", mc+"allium")
		} else if chance < 0.06 {
			c.plant = mc + "short_grass"
		}
		return c
	default:
		c := cover{top: sand, under: sandstone}
		if chance < 0.008 {
			c.plant = mc + "dead_bush"
		}
		return c
	}
}

// isStep reports whether a column shows its side to one next to it.
func (d *generator) isStep(x, z int, p *plot) bool {
	return p.y > Ground && min(d.land.at(x-1, z).y, d.land.at(x+1, z).y, d.land.at(x, z-1).y, d.land.at(x, z+1).y) < p.y
}

func claypitCover(p *plot, patch float64) cover {
	const terracotta, orange = mc + "terracotta", mc + "orange_terracotta"
	switch {
	case p.rich:
		return cover{top: clay, under: terracotta}
	case p.y <= Ground:
		return cover{top: pick(patch, terracotta, terracotta, orange, mc+"red_sand"), under: terracotta}
	}
	strata := [...]voxel.State{orange, mc + "red_sand", mc + "red_terracotta", terracotta, mc + "white_terracotta"}
	return cover{top: strata[int(p.y-Ground-1)%len(strata)], under: terracotta}
}

func (d *generator) mountainCover(p *plot, patch float64) cover {
	rise, snowline := float64(p.y-Ground), 2+0.24*float64(min(d.plan.Scale, 80))
	switch {
	case p.rich:
		return cover{top: ironOre, under: stone}
	case rise > snowline+4*patch-2:
		return cover{top: snow, under: stone}
	case rise < 2:
		return cover{top: pick(patch, mc+"gravel", andesite, stone, cobbles), under: stone}
	}
	return cover{top: pick(patch, mc+"tuff", stone, stone, andesite), under: stone}
}

// The fields are parcels of this size, counting the baulk along two of the sides.
const parcelWidth, parcelDepth = 17, 9

// onBaulk reports whether a column of the fields is on a path between parcels.
func (d *generator) onBaulk(x, z int) bool {
	x, z = x+d.land.reach, z+d.land.reach
	return d.size.clearing > 3 && (z%parcelDepth == 0 || (x+z/parcelDepth*7)%parcelWidth == 0)
}

func (d *generator) fieldCover(x, z int, p *plot) cover {
	switch {
	case p.use != open:
		return cover{top: grass, under: dirt}
	case p.taken || d.onBaulk(x, z):
		return cover{top: mc + "coarse_dirt", under: dirt}
	}
	return cover{top: mc + "farmland[moisture=7]", under: dirt, plant: ripeWheat}
}
