package pages

import (
	"html/template"
	"image"
	"slices"

	"github.com/parlormc/parlor/pkg/catan/internal/hexmap"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// piece is a road, a building, the robber or a ring, and when it is on the map.
type piece struct {
	hexmap.Use
	when
	// step is the one that built it, if any did.
	step *step
}

// Defs returns the map's symbols.
func (page) Defs() template.HTML { return hexmap.Defs() }

// ViewBox returns the map's extent.
func (page) ViewBox() string { return hexmap.ViewBox }

// Ground returns the part of the map that never changes. Of a result with no replay, it is an unknown island.
func (p page) Ground() []hexmap.Use {
	if p.Island == nil {
		return hexmap.Ground([rules.Hexes]*rules.Tile{}, nil)
	}
	return hexmap.Ground(p.Island.tiles, p.Island.ports)
}

// Pieces returns the robber on each of his hexes, then the roads, and then the buildings.
func (p page) Pieces() []piece {
	if p.Island == nil {
		return nil
	}
	var robbers, roads, buildings []piece
	for h := range rules.Hex(rules.Hexes) {
		if there := p.robberOn(h); there.Ever() {
			robbers = append(robbers, piece{hexmap.Robber(h), there, nil})
		}
	}
	for built, s := range p.Steps {
		if s.Corners == nil {
			continue
		}
		replaced := slices.IndexFunc(p.Steps, func(other *step) bool {
			return s.Item == rules.Settlement && other.Item == rules.City && slices.Equal(other.Corners, s.Corners)
		})
		stands := p.when(func(n int, _ *step) bool { return n >= built && (replaced < 0 || n < replaced) })
		if s.Item == rules.Road {
			roads = append(roads, piece{hexmap.Road(*s.Team, s.edge), stands, s})
		} else {
			buildings = append(buildings, piece{hexmap.Building(*s.Team, s.Item, s.Corners[0]), stands, s})
		}
	}
	return slices.Concat(robbers, roads, buildings)
}

// Rings point out what each step rolled or built.
func (p page) Rings() (rings []piece) {
	if p.Untimed {
		return nil
	}
	for h, tile := range p.Island.tiles {
		if rolled := p.when(func(_ int, s *step) bool { return tile != nil && s.Kind == roll && s.Roll == tile.Number }); rolled.Ever() {
			rings = append(rings, piece{Use: hexmap.Rolled(rules.Hex(h)), when: rolled})
		}
	}
	for _, built := range p.Pieces() {
		if built.step != nil {
			rings = append(rings, piece{Use: built.Halo(), when: p.when(func(_ int, s *step) bool { return s == built.step })})
		}
	}
	return rings
}

// still returns the map at the page's step alone.
func (p page) still() []hexmap.Use {
	uses := p.Ground()
	for _, each := range p.Pieces() {
		if each.now {
			uses = append(uses, each.Use)
		}
	}
	return uses
}

// Thumbnail returns a small map.
func (p page) Thumbnail() template.HTML { return hexmap.Silhouettes(p.still()) }

func (p page) poster() (image.Image, error) {
	var scores []hexmap.Score
	for _, t := range p.Teams {
		if !p.Untimed {
			t.Points = p.Now().Points[t.Colour]
		}
		scores = append(scores, hexmap.Score{Team: t.Colour, Points: t.Points})
	}
	return hexmap.Poster(p.still(), scores, max(p.PointsToWin, p.bestScore()))
}

// hexInWords is a line of the table that tells the map to a screen reader.
type hexInWords struct {
	Row, Place int
	Label      game.Text
	Things     []thing
}

type thing struct {
	Text game.Text
	when
}

// InWords returns each hex, from the north-west, with what is on it and around it.
func (p page) InWords() (lines []hexInWords) {
	for row, length := range [...]int{3, 4, 5, 4, 3} {
		for place := range length {
			lines = append(lines, hexInWords{Row: row + 1, Place: place + 1, Label: p.Island.label(rules.Hex(len(lines)))})
		}
	}
	add := func(hexes []rules.Hex, text game.Text, w when) {
		for _, h := range p.Island.shown(hexes...) {
			lines[h].Things = append(lines[h].Things, thing{text, w})
		}
	}
	for _, port := range p.Island.ports {
		text := game.T("3:1 port")
		if !port.General {
			text = game.T("2:1 port (<0>)", port.Resource.Refined())
		}
		add(port.Edge.Hexes(), text, p.when(func(int, *step) bool { return true }))
	}
	for _, each := range slices.Backward(p.Pieces()) {
		if s := each.step; s != nil {
			hexes := s.Corners[0].Hexes()
			if s.Item == rules.Road {
				hexes = s.edge.Hexes()
			}
			add(hexes, game.T("<0> (<1>)", game.Capital(s.Item), *s.Team), each.when)
		}
	}
	for h := range rules.Hex(rules.Hexes) {
		if there := p.robberOn(h); there.Ever() {
			add([]rules.Hex{h}, game.T("The robber"), there)
		}
	}
	return lines
}

func (p page) robberOn(h rules.Hex) when {
	return p.when(func(_ int, s *step) bool { return s.Robber != nil && *s.Robber == h })
}
