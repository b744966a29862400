package match

import (
	"unique"

	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	minedLayer = iota
	markerLayer
	roadLayer
	robberLayer
	buildingLayer
)

// sceneBuilder holds what the methods that describe a match's scene share, for one call of Describe.
type sceneBuilder struct {
	*Room
	scene  game.Scene
	site   *site
	island *island.Island
	world  string
	pieces unique.Handle[pieces]
	// settlers go with People.
	settlers []describedSettler
}

// describedSettler has what several groups need of a person's settler, which is nil for a spectator.
type describedSettler struct {
	*rules.Settler
	whereabouts
}

// pieces is what stands on the board, in a form that can be the basis of a scene's group. Each place
// holds 0 if it is empty, or a number that encodes the colour and the kind.
type pieces struct {
	roads   [rules.Edges]uint8
	corners [rules.Corners]uint8
	robber  rules.Hex
}

func piecesOf(m *rules.Match) pieces {
	p := pieces{robber: m.Robber}
	for e, team := range &m.Roads {
		if team != nil {
			p.roads[e] = 1 + uint8(*team)
		}
	}
	for c, b := range &m.Buildings {
		if b != nil && b.City {
			p.corners[c] = 1 + rules.Colours + uint8(b.Team)
		} else if b != nil {
			p.corners[c] = 1 + uint8(b.Team)
		}
	}
	return p
}

// Describe implements [game.Room].
func (r *Room) Describe(scene game.Scene) {
	s := r.Site.Get(scene)
	v := &sceneBuilder{r, scene, s, s.island(), scene.Room().Name, unique.Make(piecesOf(r.Game)), make([]describedSettler, len(r.People))}
	for i, p := range r.People {
		if settler := r.Game.Settler(p.settler()); settler != nil {
			v.settlers[i] = describedSettler{settler, v.whereaboutsOf(p.ID, settler.Team)}
		}
	}
	scene.Group("island", r.Site, func() {
		v.describeWorld()
		v.describeHexes()
		v.describeLots()
		v.describePorts()
	})
	scene.Group("pieces", v.pieces, v.describePieces)
	v.describeMined()
	v.describePiles()
	v.describeCreatures()
	v.describePeople()
	v.describeGuidance()
}

// Everywhere returns the whole of a world.
func Everywhere(world string) game.Region {
	far := voxel.Pos{X: 30_000_000, Y: 4096, Z: 30_000_000}
	return game.Region{World: world, Box: voxel.Span(far, far.Scale(-1))}
}

func (v *sceneBuilder) describeWorld() {
	tiles := v.island.Blueprint()
	bottom, layers := island.Sea()
	spawn, _ := v.island.Landing(rules.Blue)
	v.scene.Put("world", game.World{
		Name: v.world, Blueprints: len(tiles), Template: v.Template,
		Layers: layers, Bottom: bottom, Spawn: spawn, PvP: v.options().PvP,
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

func (v *sceneBuilder) draw(key string, layer int, drawing island.Drawing) {
	v.scene.Put(key, game.Blocks{World: v.world, Origin: drawing.Origin, Layer: layer, Volume: drawing.Volume})
}

func (v *sceneBuilder) describeMined() {
	minedBlocks := v.Land.Mined
	if len(minedBlocks) == 0 {
		return
	}
	// A newly mined block always comes last, so every change alters the count or the last entry.
	v.scene.Group("scars", [2]any{len(minedBlocks), minedBlocks[len(minedBlocks)-1]}, func() {
		for _, s := range minedBlocks {
			v.draw("scar/"+s.Pos.String(), minedLayer, v.site.minedBlock(s))
		}
	})
}

func (v *sceneBuilder) describePieces() {
	for e, team := range v.Game.Roads {
		if team != nil {
			v.draw(keyOf("road", e), roadLayer, v.island.Road(rules.Edge(e), *team))
			v.scene.Put(keyOf("road-zone", e), v.zone(v.island.RoadOutline(rules.Edge(e)), 0, 3))
		}
	}
	for c, standing := range v.Game.Buildings {
		if corner := rules.Corner(c); standing != nil {
			v.draw(keyOf("building", c), buildingLayer, drawBuilding(v.island, corner, standing).Drawing)
		} else if !v.Game.IsOpen(corner) {
			v.draw(keyOf("closed", c), markerLayer, v.island.Unmarked(corner))
		}
	}
	v.draw("robber", robberLayer, v.island.Robber(v.Game.Robber))
}

func drawBuilding(on *island.Island, corner rules.Corner, b *rules.Building) island.Building {
	if b.City {
		return on.City(corner, b.Team)
	}
	return on.Settlement(corner, b.Team)
}

func (v *sceneBuilder) describeHexes() {
	const headroom = 64
	for h := range rules.Hex(rules.Hexes) {
		v.scene.Put(keyOf("hex-zone", h), v.zone(v.island.HexOutline(h), -headroom, headroom))
	}
}

// zone returns the space over an outline, between two heights above the lanes.
func (v *sceneBuilder) zone(outline []rules.Point, bottom, top int) game.Zone {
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
