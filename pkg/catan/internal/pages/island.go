package pages

import (
	"slices"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// island is the part of the layout that may be shown. What is built or stands on the rest may not be either.
type island struct {
	Hexes []hex  `json:"hexes"`
	Ports []port `json:"ports"`

	tiles [rules.Hexes]*rules.Tile
	ports []rules.Port
}

type hex struct {
	ID      rules.Hex       `json:"id"`
	Corners [6]rules.Corner `json:"corners"`
	// Terrain is empty if the hex is not shown.
	Terrain string `json:"terrain,omitempty"`
	Number  int    `json:"number,omitempty"`
}

type port struct {
	Corners [2]rules.Corner `json:"corners"`
	Rate    int             `json:"rate"`
	// Item is missing if the port takes any.
	Item rules.Item `json:"item,omitempty"`
}

func islandOf(replay *match.Replay, shown func(rules.Hex) bool) *island {
	i := &island{Ports: []port{}}
	for h := range rules.Hex(rules.Hexes) {
		told := hex{ID: h, Corners: h.Corners()}
		if tile := replay.Layout.Tiles[h]; shown(h) {
			// Even odds go with hidden numbers.
			if replay.EvenOdds {
				tile.Number = 0
			}
			i.tiles[h], told.Terrain, told.Number = &tile, tile.Terrain.String(), tile.Number
		}
		i.Hexes = append(i.Hexes, told)
	}
	for _, p := range replay.Layout.Ports {
		told := port{Corners: p.Edge.Ends(), Rate: 3}
		if !p.General {
			told.Rate, told.Item = 2, p.Resource.Refined()
		}
		if shown(p.Edge.Hexes()[0]) {
			i.Ports, i.ports = append(i.Ports, told), append(i.ports, p)
		}
	}
	return i
}

// shown returns those of some hexes that are shown.
func (i *island) shown(hexes ...rules.Hex) []rules.Hex {
	return slices.DeleteFunc(slices.Clone(hexes), func(h rules.Hex) bool { return i.tiles[h] == nil })
}

// label names a hex in a list.
func (i *island) label(h rules.Hex) game.Text {
	switch tile := i.tiles[h]; {
	case tile == nil:
		return game.T("Not explored by every team")
	case tile.Number == 0:
		return game.Capital(tile.Terrain)
	default:
		return game.T("<0> <1>", game.Capital(tile.Terrain), tile.Number)
	}
}
