package match

import (
	"maps"
	"math"
	"slices"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	nearCorner = "near"
	// signRange is how close to a free corner somebody comes before its sign shows, on an island large enough.
	signRange = 14
	// pointerHeight lets the particles that point the way show above a hut's roof.
	pointerHeight = 7
	// inSight is the distance within which the bar names no direction.
	inSight = 10
	// maxChests are a team's wreck, five settlements and four cities.
	maxChests = 10
)

// guidance is what a match keeps in order to show its players what to do.
type guidance struct {
	Whereabouts map[game.PlayerID]whereabouts `json:"whereabouts,omitempty"`
}

// whereabouts is where a player last crossed the edge of a zone, which is all that a room is told.
type whereabouts struct {
	At     voxel.Pos     `json:"at"`
	Corner *rules.Corner `json:"corner,omitempty"`
}

func (t matchTx) updateGuidance(event game.Event) {
	moved, ok := event.(game.Moved)
	if !ok || t.Game.Settler(string(moved.Sender.ID)) == nil {
		return
	}
	now := whereabouts{At: moved.Sender.Location.Block()}
	for _, zone := range moved.Zones {
		if corner, near := numbered(zone, nearCorner); near {
			now.Corner = new(rules.Corner(corner))
		}
	}
	if t.Whereabouts == nil {
		t.Whereabouts = map[game.PlayerID]whereabouts{}
	}
	maps.DeleteFunc(t.Whereabouts, func(id game.PlayerID, _ whereabouts) bool { return t.person(id) == nil })
	t.Whereabouts[moved.Sender.ID] = now
}

// whereaboutsOf takes somebody who has crossed no zone's edge to be where their team landed.
func (v *sceneBuilder) whereaboutsOf(id game.PlayerID, team rules.Colour) whereabouts {
	here, known := v.Whereabouts[id]
	if !known {
		here.At, _ = v.island.Landing(team)
	}
	return here
}

func (v *sceneBuilder) describeGuidance() {
	v.scene.Group("corner zones", v.Site, v.describeCornerZones)
	var signed [rules.Corners]bool
	for _, s := range v.settlers {
		if c := s.Corner; c != nil && !signed[*c] && v.Game.Buildings[*c] == nil && v.Game.IsOpen(*c) {
			signed[*c] = true
			v.scene.Group(keyOf("corner-sign", *c), v.Game.Robber, func() { v.describeCornerSign(*c) })
		}
	}
}

func (v *sceneBuilder) chestsOf(team rules.Colour) (chests [maxChests]rules.Items) {
	n := 0
	for _, contents := range v.Game.ChestsOf(team) {
		chests[n] = *contents
		n++
	}
	return chests
}

func (v *sceneBuilder) describeAdvice(id game.PlayerID, s *rules.Settler, at voxel.Pos) {
	next := adviser{v.Game, v.island, s, at}.advise()
	if to := next.place; to != nil {
		v.scene.Put("pointer/"+string(id), game.Outline{Player: id, Region: game.Region{World: v.world, Box: voxel.Span(*to, to.Up(pointerHeight))}})
		if pointOf(at).Distance(pointOf(*to)) > inSight {
			next.text = game.T("<0> <gray>(<1>)", next.text, bearing(at, *to))
		}
	}
	v.scene.Put("banner/"+string(id), game.Banner{Player: id, Text: next.text})
}

// bearing names the way from one place to another.
func bearing(from, to voxel.Pos) game.Text {
	points := [...]game.Text{
		game.T("north"), game.T("north-east"), game.T("east"), game.T("south-east"),
		game.T("south"), game.T("south-west"), game.T("west"), game.T("north-west"),
	}
	turns := math.Atan2(float64(to.X-from.X), float64(from.Z-to.Z)) / (2 * math.Pi)
	return points[(int(math.Round(turns*float64(len(points))))+len(points))%len(points)]
}

func (v *sceneBuilder) describeCornerZones() {
	// Neighbouring corners' zones must not overlap.
	reach := min(signRange, v.Game.Config.HexRadius*2/5)
	for c := range rules.Corner(rules.Corners) {
		marker := v.island.Corner(c)
		box := voxel.Span(marker, marker).Grow(voxel.Pos{X: reach, Y: signRange, Z: reach})
		v.scene.Put(keyOf(nearCorner, c), game.Zone{Region: game.Region{World: v.world, Box: box}})
	}
}

// describeCornerSign floats over a free corner what a settlement there would get.
func (v *sceneBuilder) describeCornerSign(c rules.Corner) {
	text := game.T("<aqua>Free corner")
	for _, h := range c.Hexes() {
		text = game.T("<0><newline><1>", text, v.hexLine(h))
	}
	for _, port := range v.Game.Layout.Ports {
		if ends := port.Edge.Ends(); slices.Contains(ends[:], c) {
			text = game.T("<0><newline><1>", text, portLabel(port))
		}
	}
	v.scene.Put(keyOf("corner-sign", c), game.Entity{Type: "minecraft:text_display", At: v.standing(v.island.Corner(c).Up(3), 0), Name: text})
}

func (v *sceneBuilder) hexLine(h rules.Hex) game.Text {
	tile := v.Game.Layout.Tiles[h]
	line := game.T("<white><0>", game.Capital(tile.Terrain))
	if tile.Number != 0 && v.Game.Config.TileNumbers {
		// Two dice make a 7 in six ways, and in one fewer for each step from it.
		ways := 6 - max(tile.Number-7, 7-tile.Number)
		line = game.T("<0> <gold><1></gold> <gray>(<2> in 36)", line, tile.Number, ways)
	}
	if h == v.Game.Robber && tile.Number != 0 {
		return game.T("<0> <red>robbed", line)
	}
	return line
}
