// Package hexmap draws an island of Settlers from above, as SVG for a page and as pixels for a link's preview.
// Both come from one set of symbols. It knows only the rules.
package hexmap

import (
	"fmt"
	"math"
	"strconv"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

// ViewBox holds the island and its ports.
const ViewBox = "-320 -292 640 584"

// scale puts the centres of hexes about 100 units apart.
const scale = rules.Scale(55)

// Use is a symbol at a place.
type Use struct {
	Symbol string
	at     rules.Point
	// degrees turn it clockwise.
	degrees float64
}

// Transform returns the place as SVG's attribute of that name.
func (u Use) Transform() string {
	moved := fmt.Sprintf("translate(%.0f %.0f)", u.at.X, u.at.Z)
	if u.degrees == 0 {
		return moved
	}
	return fmt.Sprintf("%s rotate(%.0f)", moved, u.degrees)
}

// Ground returns all that never changes, from the bottom up. A nil tile is drawn as unexplored, and one numbered 0 has no token.
func Ground(tiles [rules.Hexes]*rules.Tile, ports []rules.Port) []Use {
	var shallows, piers, shore, land []Use
	for h, tile := range tiles {
		at := scale.Hex(rules.Hex(h))
		shallows, shore = append(shallows, Use{Symbol: "shallows", at: at}), append(shore, Use{Symbol: "shore", at: at})
		if tile == nil {
			land = append(land, Use{Symbol: "unexplored", at: at})
			continue
		}
		land = append(land, Use{Symbol: terrainSymbol(tile.Terrain), at: at})
		if tile.Number != 0 {
			land = append(land, Use{Symbol: "number-" + strconv.Itoa(tile.Number), at: at})
		}
	}
	for _, port := range ports {
		coast, inland := scale.Edge(port.Edge), scale.Hex(port.Edge.Hexes()[0])
		seaward := math.Atan2(coast.Z-inland.Z, coast.X-inland.X)
		piers = append(piers, Use{"piers", coast, seaward * 180 / math.Pi})
		offshore := rules.Point{X: coast.X + portOffshore*math.Cos(seaward), Z: coast.Z + portOffshore*math.Sin(seaward)}
		land = append(land, Use{Symbol: portSymbol(port), at: offshore})
	}
	return append(append(append(shallows, piers...), shore...), land...)
}

// Road returns a team's road.
func Road(team rules.Colour, e rules.Edge) Use {
	a, b := scale.Corner(e.Ends()[0]), scale.Corner(e.Ends()[1])
	return Use{"road-" + team.String(), scale.Edge(e), math.Atan2(b.Z-a.Z, b.X-a.X) * 180 / math.Pi}
}

// Building returns a team's [rules.Settlement] or [rules.City].
func Building(team rules.Colour, piece rules.Item, c rules.Corner) Use {
	return Use{Symbol: piece.Key() + "-" + team.String(), at: scale.Corner(c)}
}

// Robber returns the robber on a hex.
func Robber(h rules.Hex) Use { return Use{Symbol: "robber", at: scale.Hex(h)} }

// Rolled returns a ring around a hex's number.
func Rolled(h rules.Hex) Use { return Use{Symbol: "rolled", at: scale.Hex(h)} }

// Halo returns a ring that points a piece out.
func (u Use) Halo() Use { return Use{Symbol: "halo", at: u.at} }

func terrainSymbol(t rules.Terrain) string { return "terrain-" + strconv.Itoa(int(t)) }

func portSymbol(port rules.Port) string {
	if port.General {
		return "port"
	}
	return "port-" + strconv.Itoa(int(port.Resource))
}
