package match

import (
	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	scarLayer = iota
	markerLayer
	roadLayer
	robberLayer
	buildingLayer
)

// view is one description of a match, with what nearly every part needs.
type view struct {
	*Room
	scene  game.Scene
	site   *site
	island *island.Island
	world  string
}

// Describe implements [game.Room].
func (r *Room) Describe(scene game.Scene) {
	s := r.Site.Get(scene)
	v := view{r, scene, s, s.island(), scene.Room().Name}
	v.describeWorld()
	v.describeBlocks()
	v.describeZones()
	v.describeLots()
	v.describeEntities()
	v.describePeople()
}

// Everywhere returns the whole of a world.
func Everywhere(world string) game.Region {
	far := voxel.Pos{X: 30_000_000, Y: 4096, Z: 30_000_000}
	return game.Region{World: world, Box: voxel.Span(far, far.Scale(-1))}
}

func (v view) describeWorld() {
	tiles := v.island.Blueprint()
	bottom, layers := island.Sea()
	spawn, _ := v.island.Landing(rules.Blue)
	v.scene.Put("world", game.World{
		Name: v.world, Blueprints: len(tiles), Template: v.Template,
		Layers: layers, Bottom: bottom, Spawn: spawn, PvP: v.options.PvP,
	})
	for i, tile := range tiles {
		v.scene.Put(keyOf("blueprint", i), game.Blueprint{World: v.world, Origin: tile.Origin, Volume: tile.Volume})
	}
	v.scene.Put("guard", game.Guard{
		Region: Everywhere(v.world),
		Deny:   []game.Action{game.Build, game.Change, game.Spawn},
		Relay:  []game.Action{game.Break, game.Use, game.Drop},
	})
}

func (v view) describeBlocks() {
	put := func(key string, layer int, drawing island.Drawing) {
		v.scene.Put(key, game.Blocks{World: v.world, Origin: drawing.Origin, Layer: layer, Volume: drawing.Volume})
	}
	for _, s := range v.Land.Scars {
		put("scar/"+s.Pos.String(), scarLayer, v.site.scar(s))
	}
	for e, team := range v.Game.Roads {
		if team != nil {
			put(keyOf("road", e), roadLayer, v.island.Road(rules.Edge(e), *team))
		}
	}
	for c, standing := range v.Game.Buildings {
		if corner := rules.Corner(c); standing != nil {
			put(keyOf("building", c), buildingLayer, drawBuilding(v.island, corner, standing).Drawing)
		} else if !v.Game.IsOpen(corner) {
			put(keyOf("closed", c), markerLayer, v.island.Unmarked(corner))
		}
	}
	put("robber", robberLayer, v.island.Robber(v.Game.Robber))
}

func drawBuilding(on *island.Island, corner rules.Corner, b *rules.Building) island.Building {
	if b.City {
		return on.City(corner, b.Team)
	}
	return on.Settlement(corner, b.Team)
}

func (v view) describeZones() {
	const headroom = 64
	for h := range rules.Hex(rules.Hexes) {
		v.scene.Put(keyOf("hex-zone", h), v.zone(v.island.HexOutline(h), -headroom, headroom))
	}
	for e, team := range v.Game.Roads {
		if team != nil {
			v.scene.Put(keyOf("road-zone", e), v.zone(v.island.RoadOutline(rules.Edge(e)), 0, 3))
		}
	}
	for _, pile := range v.Game.Piles {
		at := v.pileLocation(pile).Block()
		v.scene.Put(keyOf("pile-zone", pile.ID), game.Zone{
			Region: game.Region{World: v.world, Box: voxel.Span(at, at).Grow(voxel.Pos{X: 1, Y: 2, Z: 1})},
		})
	}
}

// zone returns the space over an outline, between two heights above the lanes.
func (v view) zone(outline []rules.Point, bottom, top int) game.Zone {
	zone := game.Zone{Region: game.Region{World: v.world}}
	for i, p := range outline {
		zone.Polygon = append(zone.Polygon, [2]float64{p.X, p.Z})
		block := game.Location{X: p.X, Z: p.Z}.Block()
		if i == 0 {
			zone.Box = voxel.Span(block, block)
		}
		zone.Box = cover(zone.Box, block)
	}
	zone.Box = zone.Box.Layers(island.Ground+bottom, island.Ground+top)
	return zone
}

// cover returns the least box that holds both box and pos.
func cover(box voxel.Box, pos voxel.Pos) voxel.Box {
	return voxel.Box{Min: voxel.Span(box.Min, pos).Min, Max: voxel.Span(box.Max, pos).Max}
}
