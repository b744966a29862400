package hub

import (
	"math/rand/v2"

	"github.com/parlormc/parlor/pkg/voxel"
)

// The heights of the floors. Players arrive on the lawn at x=0, z=0, looking south. The terrace and
// the court are sunk just so far that they see the table from there, and the whole board beyond it.
const (
	lawn    = 63
	terrace = 61
	court   = 58
)

// The sign of x on each game's side of the terrace.
const (
	chessSide    = 1
	settlersSide = -1
)

func bounds() voxel.Box { return voxel.Span(xyz(-32, court, -37), xyz(32, lawn+14, 66)) }

// signPos counts the places on a notice board from the middle of the terrace outward.
func signPos(side, place int) voxel.Pos { return xyz(side*(7+place), terrace+2, 8) }

func xyz(x, y, z int) voxel.Pos { return voxel.Pos{X: x, Y: y, Z: z} }

// garden draws in the world's coordinates. Its blocks are named without their namespace.
type garden struct {
	blocks *voxel.Builder
	random *rand.Rand
}

func drawGarden() *voxel.Volume {
	g := garden{voxel.NewBuilder(bounds()), rand.New(rand.NewPCG(1, 1))}
	for p := range bounds().Layers(lawn, lawn).All() {
		g.ground(p.X, p.Z)
	}
	g.steps()
	g.gazebo(58)
	g.island(-20)
	for _, side := range []int{-1, 1} {
		g.noticeBoard(side)
		g.colonnade(side, 58)
		g.lamp(side*5, lawn, 1)
		g.lamp(side*5, lawn, -4)
		for _, z := range []int{13, 24, 35, 46} {
			g.lamp(side*17, court+2, z)
		}
		for i, at := range [][2]int{{28, 8}, {28, 20}, {28, 32}, {28, 44}, {22, -28}, {27, 58}, {20, -10}} {
			g.tree(side*at[0], at[1], []string{"oak", "cherry"}[i%2])
		}
	}
	return g.blocks.Volume()
}

func (g garden) set(x, y, z int, block string) { g.fill(x, y, z, x, y, z, block) }

func (g garden) fill(x1, y1, z1, x2, y2, z2 int, block string) {
	g.blocks.Fill(voxel.Span(xyz(x1, y1, z1), xyz(x2, y2, z2)), voxel.State("minecraft:"+block))
}

func (g garden) pick(blocks ...string) string { return blocks[g.random.IntN(len(blocks))] }

// column makes a block the ground's surface, with masonry below it wherever that could show.
func (g garden) column(x, top, z int, surface string) {
	for y := court; y < top; y++ {
		g.set(x, y, z, g.pick("stone_bricks", "stone_bricks", "stone_bricks", "mossy_stone_bricks"))
	}
	g.fill(x, top, z, x, lawn+1, z, "air")
	g.set(x, top, z, surface)
}

func (g garden) ground(x, z int) {
	const hedge = "flowering_azalea_leaves[persistent=true]"
	across, edge := max(x, -x), bounds()
	// out is how far the place is outside the court.
	out := max(across-16, z-46, 13-z)
	paving := "smooth_sandstone"
	if (x+z)%2 == 0 {
		paving = "birch_planks"
	}
	switch {
	case z >= -1 && z <= 1 && across > 5:
		g.set(x, lawn, z, "smooth_sandstone")
	case across == edge.Max.X || z == edge.Min.Z || z == edge.Max.Z:
		g.fill(x, lawn+1, z, x, lawn+2, z, "spruce_leaves[persistent=true]")
	case out <= 0:
		g.column(x, court, z, "smooth_sandstone")
	case across <= 11 && z >= 4 && z <= 9:
		g.column(x, terrace, z, paving)
	case across <= 5 && z >= -4 && z <= 1, across <= 1 && z >= -7 && z < 0:
		g.set(x, lawn, z, paving)
	case across <= 12 && z >= 3 && z <= 9:
		g.column(x, lawn, z, "stone_bricks")
	case out == 1 || out == 4:
		g.column(x, court+2+out/2, z, "stone_bricks")
	case out <= 6:
		top := court + 2 + out/4*2
		g.column(x, top, z, "grass_block")
		if out == 3 || out == 6 {
			g.set(x, top+1, z, g.pick(hedge, "azalea_leaves[persistent=true]"))
		} else {
			g.set(x, top+1, z, g.pick("red_tulip", "red_tulip", "oxeye_daisy", "oxeye_daisy", "cornflower", "pink_tulip"))
		}
	case out == 7 || out == 8, across >= 23 && across <= 24 && z > 1 && z < 7:
		g.set(x, lawn, z, "smooth_sandstone")
	case g.random.IntN(7) == 0:
		g.set(x, lawn+1, z, g.pick("short_grass", "short_grass", "short_grass", "dandelion", "poppy", "azure_bluet"))
	}
}

// steps lead down from the spawn to the terrace and the court, and up again to the gazebo.
func (g garden) steps() {
	flight := func(halfWidth, top, z, count int, up voxel.Direction) {
		for i := range count {
			for x := -halfWidth - 1; x <= halfWidth+1; x++ {
				surface := "sandstone_stairs[facing=" + up.String() + "]"
				if max(x, -x) > halfWidth {
					surface = "cut_sandstone"
				}
				g.column(x, top-i, z-i*up.Step().Z, surface)
			}
		}
	}
	flight(4, lawn, 2, lawn-terrace, voxel.North)
	flight(4, terrace, 10, terrace-court, voxel.North)
	flight(2, lawn, 51, lawn-court, voxel.South)
	for x := -3; x <= 3; x++ {
		g.column(x, lawn, 52, "smooth_sandstone")
	}
}
