package main

import (
	"strconv"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// cubeRoom is a million blocks, every one of which changes with each round.
// BenchCube.java places the same blocks from within the server.
type cubeRoom struct {
	Round int `json:"round"`
}

func (*cubeRoom) Handle(game.Tx, game.Event) error { return nil }

func (r *cubeRoom) Describe(scene game.Scene) {
	const side, run = 100, 5
	materials := []voxel.State{"minecraft:stone", "minecraft:oak_planks", "minecraft:bricks", "minecraft:sandstone"}
	blocks := voxel.NewBuilder(voxel.Box{Max: voxel.Pos{X: side - 1, Y: side - 1, Z: side - 1}})
	for p := range (voxel.Box{Max: voxel.Pos{X: side/run - 1, Y: side - 1, Z: side - 1}}).All() {
		west := voxel.Pos{X: p.X * run, Y: p.Y, Z: p.Z}
		blocks.Fill(voxel.Span(west, west.Add(voxel.Pos{X: run - 1})), materials[(p.X+p.Y+p.Z+r.Round)%len(materials)])
	}
	scene.Put("cube", game.Blocks{World: world, Origin: voxel.Pos{X: -2000, Y: 64}, Volume: blocks.Volume()})
}

func cube() game.Game {
	cubes := game.Kind[*cubeRoom]{Name: "cube", New: func() *cubeRoom { return new(cubeRoom) }}
	return game.Game{Name: "cube", Rooms: []game.AnyKind{cubes}, Commands: []game.Command{{
		Name: "cube", Usage: "<round>", Help: "Build the cube in the materials of a round",
		Run: func(call game.Call) error {
			round, err := strconv.Atoi(call.Args()[0])
			if err != nil || round < 0 {
				return game.ErrUsage
			}
			return cubes.Ensure(call, "cube", func(r *cubeRoom, _ game.Tx) error {
				r.Round = round
				return nil
			})
		},
	}}}
}
