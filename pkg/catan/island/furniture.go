package island

import (
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// furniture stands along the walls of a room that reaches this far from its middle. It keeps
// clear of the door, the chest and the workbench, and has nothing that passes for either.
func furniture(team rules.Colour, in int) sketch {
	const books = mc + "bookshelf"
	s := sketch{}
	banner := func(x, y, z int, facing voxel.Direction) {
		s.set(x, y, z, voxel.NewState(team.String()+"_wall_banner", map[string]string{"facing": facing.String()}))
	}
	s.set(0, 1, -in, books)
	s.set(0, 2, -in, mc+"potted_poppy")
	banner(-in, roomHeight, 0, voxel.East)
	banner(in, roomHeight, 0, voxel.West)
	for _, x := range []int{-in, in} {
		s.set(x, roomHeight, -in, books)
		s.set(x, roomHeight, in, corbel("spruce", voxel.South))
	}
	if in < 2 {
		return s
	}
	for z, part := range []string{"head", "foot"} {
		s.set(-in, 1, z, voxel.NewState(team.String()+"_bed", map[string]string{"facing": "north", "part": part}))
	}
	s.set(-in, 1, -1, post)
	s.set(-in, 2, -1, lantern)
	s.set(-in, 1, -in, books)
	s.set(in, 1, -in, mc+"cauldron")
	s.set(in, 1, 0, mc+"spruce_slab[type=top]")
	s.set(in, 2, 0, mc+"candle[candles=3,lit=true]")
	s.set(in, 1, 1, stairs("spruce", voxel.South))
	s.set(in, 1, -1, stairs("spruce", voxel.North))
	for _, x := range []int{-1, 1} {
		s.set(x, roomHeight, -in, mc+"spruce_slab[type=top]")
	}
	return s
}
