package selftest

import (
	"math"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	scratchWorld = "parlor_selftest"
	// copyWorld is made with the scratch world as its template.
	copyWorld = "parlor_selftest_copy"

	floorY = 64
	// beyondReach is further than an arm reaches in any game mode.
	beyondReach = 6
	eyeHeight   = 1.62

	stone   voxel.State = "minecraft:stone"
	quartz  voxel.State = "minecraft:quartz_block"
	gold    voxel.State = "minecraft:gold_block"
	emerald voxel.State = "minecraft:emerald_block"
)

// The stage is one chunk. Its middle is kept clear for the operator, who faces a wall at its south
// side, and the checks that need nobody use its west and east sides.
var (
	floor = voxel.Box{Min: voxel.Pos{Y: floorY}, Max: voxel.Pos{X: 15, Y: floorY, Z: 15}}
	stage = floor.Layers(floorY, floorY+8)
	wall  = voxel.Span(on(4, 14), on(12, 14).Up(4))

	bullseye  = on(10, 14).Up(2)
	seatSpot  = on(8, 8)
	signSpot  = on(5, 7)
	guestSpot = on(20, 4)
)

// label is on the stage's sign, sidebar, boss bar and items.
func label() game.Text { return game.T("Parlor") }

// on returns a place on top of the floor.
func on(x, z int) voxel.Pos { return voxel.Pos{X: x, Y: floorY + 1, Z: z} }

func standing(feet voxel.Pos) game.Location { return game.StandingIn(scratchWorld, feet, voxel.South) }

func region(box voxel.Box) game.Region { return game.Region{World: scratchWorld, Box: box} }

func block(pos voxel.Pos, state voxel.State) game.Blocks { return blocks(voxel.Span(pos, pos), state) }

func blocks(box voxel.Box, state voxel.State) game.Blocks {
	return game.Blocks{World: scratchWorld, Origin: box.Min, Volume: voxel.Solid(box.Size(), state)}
}

func over(part game.Blocks) game.Blocks {
	part.Layer++
	return part
}

func flatWorld(name string) game.World {
	return game.World{Name: name, Layers: []voxel.State{stone, stone}, Bottom: floorY - 1, Spawn: on(8, 1)}
}

// facesWallFromAfar reports whether somebody on foot looks at the wall, and can't reach it.
func facesWallFromAfar(at game.Location) bool {
	yaw, pitch := at.Yaw*math.Pi/180, at.Pitch*math.Pi/180
	sight := voxel.Ray{
		From:  at.Point().Add(voxel.Point{Y: eyeHeight}),
		Along: voxel.Point{X: -math.Sin(yaw) * math.Cos(pitch), Y: -math.Sin(pitch), Z: math.Cos(yaw) * math.Cos(pitch)},
	}
	distance, hit := sight.Enters(wall.Extent())
	return hit && distance > beyondReach
}
