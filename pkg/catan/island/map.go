package island

import (
	"math"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// MapSide is the pixels along each side of a map.
const MapSide = 128

// View is what a team's map shows.
type View struct {
	// Explored hexes are drawn, with their ports and whatever is on or beside them.
	Explored    [rules.Hexes]bool
	Robber      rules.Hex
	Roads       map[rules.Edge]rules.Colour
	Settlements map[rules.Corner]rules.Colour
	Cities      map[rules.Corner]rules.Colour
}

// MapArea returns the square of the world that [Island.Map] shows.
func (i *Island) MapArea() voxel.Box {
	scale := i.plan.Scale
	reach := int(max(2.84*scale.Pitch(), 1.1*math.Abs(scale.Wreck(0).X)))
	return voxel.Span(xyz(-reach, bedrock, -reach), xyz(reach, Ground+headroom, reach))
}

// Map returns the hand-held map as Minecraft's map colour ids, [MapSide] to a row, from the north-west.
func (i *Island) Map(v View) []byte {
	c := mapCanvas{Island: i, View: v, pixels: make([]byte, MapSide*MapSide), pace: float64(i.MapArea().Size().X) / MapSide}
	if i.mapGround == nil {
		i.mapGround = make([]groundPixel, len(c.pixels))
		for n := range i.mapGround {
			i.mapGround[n] = c.ground(n%MapSide, n/MapSide)
		}
	}
	for n, p := range i.mapGround {
		if c.pixels[n] = p.unexplored; v.Explored[p.hex] {
			c.pixels[n] = p.explored
		}
	}
	for team := range rules.Colour(rules.Colours) {
		// The ship lies to seaward of its landing, where it leaves room for a port.
		feet := i.landings[team].feet
		x, y := c.pixel(toward(pointOf(feet), rules.Point{}, -4*c.pace/max(1, apart(feet, voxel.Pos{}))))
		c.piece(shipGlyph, min(max(x, 5), MapSide-6), min(max(y, 5), MapSide-6), team)
	}
	for _, port := range i.plan.Layout.Ports {
		if v.Explored[port.Edge.Hexes()[0]] {
			c.drawPort(port)
		}
	}
	for h := range rules.Hex(rules.Hexes) {
		if v.Explored[h] {
			c.drawToken(h)
		}
	}
	c.drawPieces()
	return c.pixels
}

const (
	shipGlyph   glyph = "...#... ...##.. ...###. ...#... ####### .#####."
	hutGlyph    glyph = "..#.. .###. ##### ##### #####"
	cityGlyph   glyph = "#.#.#.# ####### .#####. .#####. .##.##. .##.##."
	robberGlyph glyph = ".###. #.#.# ##### .###. ##### #####"
)

// mapCanvas is a map being drawn.
type mapCanvas struct {
	*Island
	View
	pixels []byte
	// pace is the blocks to a pixel.
	pace float64
}

func (c *mapCanvas) pixel(p rules.Point) (x, y int) {
	return int(math.Floor((p.X+0.5)/c.pace + MapSide/2)), int(math.Floor((p.Z+0.5)/c.pace + MapSide/2))
}

func (c *mapCanvas) point(x, y int) rules.Point {
	return rules.Point{X: (float64(x)+0.5-MapSide/2)*c.pace - 0.5, Z: (float64(y)+0.5-MapSide/2)*c.pace - 0.5}
}

func (c *mapCanvas) set(x, y int, colour byte) {
	if min(x, y) >= 0 && max(x, y) < MapSide {
		c.pixels[y*MapSide+x] = colour
	}
}

// groundPixel is a pixel's ink before and after its hex is explored.
type groundPixel struct{ hex, unexplored, explored byte }

func (c *mapCanvas) ground(x, y int) groundPixel {
	at := c.point(x, y)
	p := c.land.at(round(at.X), round(at.Z))
	inside := (c.plan.Scale.Pitch()/2 - fromCentre(at, c.plan.Scale.Hex(rules.Hex(p.hex)))) / c.pace
	switch {
	case p.y == 0 && p.inland < 0:
		return groundPixel{p.hex, inkSea, inkSea}
	case p.offshore() > 0 && p.y < seaLevel:
		return groundPixel{p.hex, inkShallows, inkShallows}
	case inside < -1:
		return groundPixel{p.hex, inkParchment + dim, inkParchment + dim}
	case inside < 0.7:
		return groundPixel{p.hex, inkParchment + bright, inkParchment + dim}
	}
	shade := bright
	if (x+2*y)%4 == 0 && y%2 == 0 {
		shade = dim
	}
	return groundPixel{p.hex, inkParchment + bright, terrainInk(c.plan.Layout.Tiles[p.hex].Terrain) + shade}
}

// stamp draws a glyph with its middle at x, y.
func (c *mapCanvas) stamp(g glyph, x, y int, colour byte) {
	width, height := g.size()
	for dx, dy := range g.dots() {
		c.set(x-width/2+dx, y-height/2+dy, colour)
	}
}

func (c *mapCanvas) outlined(g glyph, x, y int, colour, outline byte) {
	for p := range voxel.Span(xyz(-1, 0, -1), xyz(1, 0, 1)).All() {
		c.stamp(g, x+p.X, y+p.Z, outline)
	}
	c.stamp(g, x, y, colour)
}

func (c *mapCanvas) piece(g glyph, x, y int, team rules.Colour) {
	c.outlined(g, x, y, teamInk(team), inkBlack)
}

func (c *mapCanvas) disc(x, y int, radius float64, colour byte) {
	reach := int(radius)
	for p := range voxel.Span(xyz(-reach, 0, -reach), xyz(reach, 0, reach)).All() {
		if apart(p, voxel.Pos{}) <= radius {
			c.set(x+p.X, y+p.Z, colour)
		}
	}
}

func (c *mapCanvas) drawToken(h rules.Hex) {
	x, y := c.pixel(c.plan.Scale.Hex(h))
	_, _, numbered := c.token(h)
	if numbered {
		number, ink := c.plan.Layout.Tiles[h].Number, inkBlack
		if isRed(number) {
			ink = inkRed
		}
		c.disc(x, y, 4.9, inkWhite)
		c.stamp(smallFont().write(number), x, y, ink)
	}
	if h == c.View.Robber {
		if numbered {
			y += 8
		}
		c.outlined(robberGlyph, x, y, inkBlack, inkRed)
	}
}

func (c *mapCanvas) drawPort(port rules.Port) {
	scale := c.plan.Scale
	at := toward(scale.Hex(port.Edge.Hexes()[0]), scale.Edge(port.Edge), 1+5.5*c.pace/(scale.Pitch()/2))
	x, y := c.pixel(at)
	x, y = min(max(x, 3), MapSide-4), min(max(y, 3), MapSide-4)
	for _, end := range port.Edge.Ends() {
		c.line(at, scale.Corner(end), 0.55, inkPier)
	}
	if port.General {
		c.disc(x, y, 3.7, inkPurple)
		c.stamp(smallFont()[3], x, y, inkWhite)
		return
	}
	wares := [rules.Resources]glyph{
		rules.Lumber: "..#.. .###. ##### ..#.. ..#..",
		rules.Brick:  "##.## ..... .###. ..... ##.##",
		rules.Ore:    "..... ..#.. .###. ##### .....",
		rules.Grain:  "#.#.# #.#.# .###. ..#.. .#.#.",
		rules.Wool:   "...## ##### ####. #..#. .....",
	}
	ink := inkWhite
	if port.Resource == rules.Grain {
		ink = inkPier
	}
	c.disc(x, y, 3.7, terrainInk(rules.Terrain(port.Resource))+bright)
	c.stamp(wares[port.Resource], x, y, ink)
}

// line draws the pixels that are within reach of a line, in pixels.
func (c *mapCanvas) line(a, b rules.Point, reach float64, colour byte) {
	x1, y1 := c.pixel(a)
	x2, y2 := c.pixel(b)
	for p := range voxel.Span(xyz(x1, 0, y1), xyz(x2, 0, y2)).Grow(xyz(2, 0, 2)).All() {
		if fromLine(c.point(p.X, p.Z), a, b) <= reach*c.pace {
			c.set(p.X, p.Z, colour)
		}
	}
}

func (c *mapCanvas) drawPieces() {
	scale := c.plan.Scale
	seen := func(corner rules.Corner) (hexes uint32) {
		for _, h := range corner.Hexes() {
			if c.Explored[h] {
				hexes |= 1 << h
			}
		}
		return hexes
	}
	for e := range rules.Edge(rules.Edges) {
		if team, ok := c.Roads[e]; ok && seen(e.Ends()[0])&seen(e.Ends()[1]) != 0 {
			a, b := scale.Corner(e.Ends()[0]), scale.Corner(e.Ends()[1])
			a, b = toward(a, b, 0.12), toward(b, a, 0.12)
			c.line(a, b, 1.6, inkBlack)
			c.line(a, b, 0.75, teamInk(team))
		}
	}
	for corner := range rules.Corner(rules.Corners) {
		if seen(corner) == 0 {
			continue
		}
		x, y := c.pixel(scale.Corner(corner))
		if team, ok := c.Cities[corner]; ok {
			c.piece(cityGlyph, x, y, team)
		} else if team, ok := c.Settlements[corner]; ok {
			c.piece(hutGlyph, x, y, team)
		}
	}
}
