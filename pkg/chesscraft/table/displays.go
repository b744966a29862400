package table

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// group is displays at one place, of which the first carries the others.
type group struct {
	kit     Kit
	name    string
	at      voxel.Point
	members []game.Specimen
}

func (g *group) add(block voxel.State, body voxel.Extent, tags ...string) {
	const kind = "minecraft:block_display"
	floats := func(p voxel.Point) string { return fmt.Sprintf("[%.5ff,%.5ff,%.5ff]", p.X, p.Y, p.Z) }
	var properties, quoted []string
	for _, key := range slices.Sorted(maps.Keys(block.Properties())) {
		properties = append(properties, fmt.Sprintf("%s:%q", key, block.Properties()[key]))
	}
	for _, tag := range append(tags, g.kit.Tag) {
		quoted = append(quoted, strconv.Quote(tag))
	}
	at := game.Location{World: g.kit.World, X: g.at.X, Y: g.at.Y, Z: g.at.Z}
	original := game.NewOriginal(fmt.Sprint(g.kit.Seed, "/", g.name, "/", len(g.members)), kind, at,
		"Tags:["+strings.Join(quoted, ",")+"]",
		fmt.Sprintf(`block_state:{Name:"minecraft:%s",Properties:{%s}}`, block.Name(), strings.Join(properties, ",")),
		fmt.Sprintf("transformation:{translation:%s,scale:%s,left_rotation:[0f,0f,0f,1f],right_rotation:[0f,0f,0f,1f]}",
			floats(body.Min.Sub(g.at)), floats(body.Size())),
		// Clients smooth each step of a move, and draw it from within 32 blocks.
		"teleport_duration:2,view_range:0.5f")
	if len(g.members) > 0 {
		original.Rides = g.members[0].ID
	}
	g.members = append(g.members, game.Specimen{Original: original, Type: kind, Tags: tags, Body: body})
}
