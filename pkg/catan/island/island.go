package island

import (
	"slices"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	// Ground is the height of the lanes' surface block.
	Ground = 63

	seaLevel = Ground - 1
	seaFloor = seaLevel - 4
	bedrock  = seaFloor - 2
)

// The scales that an island can have.
const (
	MinScale rules.Scale = 16
	MaxScale rules.Scale = 100
)

// Plan is all that an island follows from. Equal plans give equal islands.
type Plan struct {
	Layout rules.Layout `json:"layout"`
	// Scale is from [MinScale] to [MaxScale].
	Scale rules.Scale `json:"scale"`
	// Seed shapes the hills, the trees and the beaches.
	Seed uint64 `json:"seed"`
	// Look is [LatestLook] in a new plan.
	Look Look `json:"look,omitempty"`
	// Numbers draws the tiles' numbers, on the ground and on the map.
	Numbers bool `json:"numbers"`
	// Template leaves the shore and the wrecks to the owner's own world.
	Template bool `json:"template"`
	// TemplatePorts leaves the ports to it as well. [Plan.On] sets it.
	TemplatePorts bool `json:"templatePorts,omitempty"`
	// Spawns are the feet of each team as it lands in a template. One that the
	// hexes would bury is moved to open ground.
	Spawns [rules.Colours]voxel.Pos `json:"spawns"`
}

// Drawing is a volume with its lowest corner at Origin.
type Drawing struct {
	Origin voxel.Pos
	Volume *voxel.Volume
}

// Bounds returns the box that d covers.
func (d Drawing) Bounds() voxel.Box { return d.Volume.Bounds().Move(d.Origin) }

// At returns what d draws at a position of the world, which may be [voxel.None].
func (d Drawing) At(p voxel.Pos) voxel.State { return d.Volume.At(p.Sub(d.Origin)) }

// Island is a generated island. It never changes, but it caches its overlays,
// so only one goroutine may use it.
type Island struct {
	plan  Plan
	size  dimensions
	land  land
	tiles []Drawing

	landings [rules.Colours]landing
	signs    []voxel.Pos
	sheep    [rules.Hexes][]voxel.Pos

	models map[model]Drawing
	roads  map[road]Drawing
	// mapGround is worked out for the first map.
	mapGround []groundPixel
}

// Generate builds the island. It takes long enough that its result is worth keeping.
func (p Plan) Generate() *Island {
	d := newGenerator(p)
	d.survey()
	d.buildPorts()
	d.buildLandings()
	d.buildLandmarks()
	d.land.measureClearance()
	d.shapeHexes()
	if !p.Template {
		d.shapeShore()
	}
	d.decorateHexes()
	d.drawMarkers()
	d.drawTiles()
	for _, deck := range d.decks {
		d.land.at(deck.X, deck.Z).y = Ground
	}
	d.land.compact()
	return d.Island
}

// Sea returns the column that fills the world wherever the blueprint says
// [voxel.None], from the height bottom upward. Above it is air.
func Sea() (bottom int, layers []voxel.State) {
	return bedrock, append([]voxel.State{mc + "bedrock", sandstone, sand}, slices.Repeat([]voxel.State{water}, seaLevel-seaFloor)...)
}

// Blueprint returns the untouched island as tiles that do not overlap, each of
// whole chunks and at most 128 blocks square. Every cell that an overlay of this
// package can cover is explicit in it. The slice must not be changed.
func (i *Island) Blueprint() []Drawing { return i.tiles }

// Bounds returns the box that holds the whole blueprint.
func (i *Island) Bounds() voxel.Box {
	box := i.tiles[0].Bounds()
	for _, t := range i.tiles {
		box = include(include(box, t.Bounds().Min), t.Bounds().Max)
	}
	return box
}

// At returns the untouched world's block at p, the sea and the air included.
// With a template it is [voxel.None] wherever the owner's world shows.
func (i *Island) At(p voxel.Pos) voxel.State {
	for _, t := range i.tiles {
		if tileOf(t.Origin) == tileOf(p) {
			if state := t.At(p); state != voxel.None {
				return state
			}
		}
	}
	if i.plan.Template {
		return voxel.None
	}
	if bottom, layers := Sea(); p.Y >= bottom && p.Y <= seaLevel {
		return layers[p.Y-bottom]
	}
	return voxel.Air
}

// Height returns the y of the block to stand on, so feet are one higher. It
// counts piers, but not trees, rocks or buildings. At sea it is the sea floor,
// and in the owner's part of a template it is [Ground].
func (i *Island) Height(x, z int) int {
	switch p := i.land.at(x, z); {
	case p.y != 0:
		return int(p.y)
	case i.plan.Template:
		return Ground
	}
	return seaFloor
}

// Protected reports whether p must stay as it is: it is in the lowest layers, or
// in, above or under a lane, a building's site, a hex's middle, a landmark, a
// port or a landing.
func (i *Island) Protected(p voxel.Pos) bool {
	return p.Y <= seaFloor || i.land.at(p.X, p.Z).use != open ||
		slices.ContainsFunc(i.landings[:], func(l landing) bool { return l.camp().Layers(p.Y, p.Y).Contains(p) })
}

func include(b voxel.Box, p voxel.Pos) voxel.Box {
	return voxel.Box{Min: voxel.Span(b.Min, p).Min, Max: voxel.Span(b.Max, p).Max}
}
