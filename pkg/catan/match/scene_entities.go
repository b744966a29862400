package match

import (
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

func (v *sceneBuilder) describeCreatures() {
	v.scene.Group("sheep", strings.Join(slices.Sorted(maps.Keys(v.Land.Shorn)), " "), v.describeSheep)
	v.describeMobs()
	v.describeBots()
}

func (v *sceneBuilder) describePorts() {
	for i, port := range v.Game.Layout.Ports {
		v.scene.Put(keyOf("port", i), game.Entity{Type: "minecraft:text_display", At: v.standing(v.island.PortSign(i), 0), Name: portLabel(port)})
	}
}

func portLabel(port rules.Port) game.Text {
	if port.General {
		return game.T("<gold>Port 3:1")
	}
	return game.T("<gold>Port 2:1 <0>", port.Resource.Refined())
}

func (v *sceneBuilder) describePiles() {
	for _, pile := range v.Game.Piles {
		at := v.pileLocation(pile).Block()
		v.scene.Put(keyOf("pile-zone", pile.ID), game.Zone{
			Region: game.Region{World: v.world, Box: voxel.Span(at, at).Grow(voxel.Pos{X: 1, Y: 2, Z: 1})},
		})
		for item := range pile.Items.All() {
			v.scene.Put(keyOf("pile", pile.ID), game.Entity{
				Type: "minecraft:item", At: v.pileLocation(pile), Item: minecraftItem(item), Name: game.T("<0>", pile.Items),
			})
			break
		}
	}
}

func (v *sceneBuilder) describeSheep() {
	for h, tile := range v.Game.Layout.Tiles {
		if tile.Terrain != rules.Pasture {
			continue
		}
		for i, feet := range v.island.Sheep(rules.Hex(h)) {
			key := path.Join(keyOf("sheep", h), strconv.Itoa(i))
			_, shorn := v.Land.Shorn[key]
			v.scene.Put(key, game.Entity{Type: "minecraft:sheep", At: v.standing(feet, h+i), Sheared: shorn})
		}
	}
}

// describeMobs uses husks, since they attack by day and don't burn in it.
func (v *sceneBuilder) describeMobs() {
	lairs := v.island.Lairs(v.Game.Robber)
	for i, alive := range v.Land.Mobs {
		if alive {
			v.scene.Put(path.Join(keyOf("mob", i), strconv.Itoa(int(v.Game.Robber))), game.Entity{
				Type: "minecraft:husk", At: v.standing(lairs[i%len(lairs)], i),
				Name: game.T("<dark_red>Robber"), Hunts: v.Game.Config.HexRadius / 2,
			})
		}
	}
}

func (v *sceneBuilder) describeBots() {
	for _, b := range v.Bots {
		team, walk := v.Game.Settler(b.ID).Team, b.Walk
		v.scene.Put(keyOf("bot", team), game.Entity{
			Type: "minecraft:villager", Name: v.nameOf(b.ID), At: v.onGround(walk.From),
			Walk: &game.Walk{To: v.onGround(walk.To), From: v.Clock.unixMilli(walk.Start), Until: v.Clock.unixMilli(walk.Arrive)},
		})
	}
}

// standing returns the place of an entity that never moves. Each gets its own variety, so that a flock
// does not all face one way.
func (v *sceneBuilder) standing(feet voxel.Pos, variety int) game.Location {
	at := game.StandingIn(v.world, feet, voxel.South)
	at.Yaw = float64(variety * 137 % 360)
	return at
}

func (v *sceneBuilder) onGround(p rules.Point) game.Location {
	at := game.Location{World: v.world, X: p.X, Z: p.Z}
	at.Y = float64(v.island.Height(at.Block().X, at.Block().Z) + 1)
	return at
}

func (v *sceneBuilder) pileLocation(pile *rules.Pile) game.Location {
	return game.Location{World: v.world, X: pile.At.X, Y: pile.Height, Z: pile.At.Z}
}
