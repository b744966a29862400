package hub

import (
	"math"

	"github.com/parlormc/parlor/pkg/voxel"
)

// noticeBoard is a low wall with three signs.
func (g garden) noticeBoard(side int) {
	inner, outer, y, z := signPos(side, -1).X, signPos(side, 3).X, terrace+1, signPos(side, 0).Z+1
	g.fill(inner, y, z, outer, y, z, "stone_bricks")
	g.fill(inner, y+1, z, outer, y+1, z, "dark_oak_planks")
	g.fill(inner, y+2, z, outer, y+2, z, "waxed_oxidized_cut_copper_slab")
	for _, x := range []int{inner, outer} {
		g.fill(x, y, z, x, y+1, z, "chiseled_stone_bricks")
		g.set(x, y+2, z, "lantern")
		g.set(x, y, z-1, "potted_flowering_azalea_bush")
	}
	for place := range 3 {
		g.blocks.Set(signPos(side, place), "minecraft:birch_wall_sign[facing=north]")
	}
}

func (g garden) lamp(x, floor, z int) {
	g.set(x, floor+1, z, "stone_brick_wall")
	g.fill(x, floor+2, z, x, floor+3, z, "spruce_fence")
	g.set(x, floor+4, z, "lantern")
}

// disc draws a level circle around x=0.
func (g garden) disc(y, z int, radius float64, block string) {
	for dz := -int(radius); dz <= int(radius); dz++ {
		half := int(math.Sqrt(radius*radius - float64(dz*dz)))
		g.fill(-half, y, z+dz, half, y, z+dz, block)
	}
}

func (g garden) gazebo(z int) {
	g.disc(lawn+1, z, 5.9, "air")
	g.disc(lawn, z, 5.9, "smooth_quartz")
	for turn := range voxel.Turn(4) {
		for _, x := range []int{-2, 2} {
			p := xyz(x, 0, 4).Turn(turn)
			g.fill(p.X, lawn+1, z+p.Z, p.X, lawn+6, z+p.Z, "quartz_pillar[axis=y]")
		}
	}
	g.disc(lawn+7, z, 4.9, "chiseled_quartz_block")
	g.disc(lawn+8, z, 5.9, "smooth_quartz_slab")
	for i, radius := range []float64{4.9, 4.5, 4.2, 3.5, 2.3} {
		g.disc(lawn+8+i, z, radius, "waxed_oxidized_cut_copper")
	}
	g.set(0, lawn+13, z, "gold_block")
	g.set(0, lawn+14, z, "end_rod[facing=up]")
	g.set(0, lawn+6, z, "lantern[hanging=true]")
}

// colonnade is a wing of the gazebo, with a row of cypresses behind it.
func (g garden) colonnade(side, z int) {
	g.fill(side*6, lawn+1, z-1, side*21, lawn+1, z+1, "air")
	g.fill(side*6, lawn, z-1, side*21, lawn, z+1, "smooth_quartz")
	g.fill(side*5, lawn+5, z, side*20, lawn+5, z, "chiseled_quartz_block")
	g.fill(side*5, lawn+6, z-1, side*21, lawn+6, z+1, "waxed_oxidized_cut_copper_slab")
	for x := 5; x <= 20; x += 3 {
		g.fill(side*x, lawn+1, z, side*x, lawn+4, z, "quartz_pillar[axis=y]")
	}
	for x := 10; x <= 22; x += 6 {
		const needles = "spruce_leaves[persistent=true]"
		x, z, top := side*x, z+5, lawn+14-x/6
		g.fill(x-1, lawn+2, z-1, x+1, top-6, z+1, needles)
		g.fill(x-1, lawn+2, z, x+1, top-3, z, needles)
		g.fill(x, lawn+2, z-1, x, top-3, z+1, needles)
		g.fill(x, lawn+2, z, x, top, z, needles)
		g.fill(x, lawn+1, z, x, top-5, z, "spruce_log[axis=y]")
	}
}

func (g garden) tree(x, z int, wood string) {
	crown := xyz(x, lawn+6+g.random.IntN(2), z)
	for p := range voxel.Span(xyz(-4, -2, -4), xyz(4, 3, 4)).All() {
		if float64(p.X*p.X+p.Z*p.Z)+2.2*float64(p.Y*p.Y) < 16+7*g.random.Float64() {
			p = p.Add(crown)
			g.set(p.X, p.Y, p.Z, wood+"_leaves[persistent=true]")
		}
	}
	g.fill(x, lawn+1, z, x, crown.Y, z, wood+"_log[axis=y]")
}

// island is a pond with a model of Settlers' 19 hexes.
func (g garden) island(z int) {
	g.disc(lawn+1, z, 14.4, "air")
	g.disc(lawn, z, 14.4, "smooth_sandstone")
	g.disc(lawn-1, z, 13.4, "sand")
	g.disc(lawn, z, 13.4, "water")
	type hex struct {
		ground   string
		landmark []string
	}
	hexes := map[rune]hex{
		'f': {"podzol", []string{"spruce_fence", "spruce_leaves[persistent=true]"}},
		'p': {"moss_block", []string{"white_wool"}},
		'w': {"hay_block[axis=y]", []string{"hay_block[axis=x]"}},
		'c': {"terracotta", []string{"brick_slab"}},
		'o': {"stone", []string{"iron_ore", "cobblestone_wall"}},
		'd': {"sand", []string{"cactus"}},
	}
	for row, kinds := range []string{"opf", "wcpc", "fwdfo", "fowp", "cwp"} {
		for i, kind := range kinds {
			x, z := 4*i-2*(len(kinds)-1), z+4*(row-2)
			g.fill(x-2, lawn, z-1, x+2, lawn, z+1, "sandstone")
			g.fill(x-1, lawn, z-2, x+1, lawn, z+2, "sandstone")
			g.fill(x-1, lawn, z-1, x+1, lawn, z+1, hexes[kind].ground)
			for up, block := range hexes[kind].landmark {
				g.set(x, lawn+1+up, z, block)
			}
		}
	}
	for team, corner := range map[string][2]int{"blue": {4, 6}, "red": {-4, 2}, "brown": {6, -2}, "white": {-2, -6}} {
		x, z := corner[0], z+corner[1]
		g.set(x, lawn+1, z, team+"_concrete")
		g.fill(x-2, lawn+1, z, x-1, lawn+1, z, team+"_carpet")
	}
}
