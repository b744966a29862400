package island

import "github.com/parlormc/parlor/pkg/catan/rules"

// dimensions are the sizes of things at one scale, in blocks. Those of square and
// round things run from the middle block, which they do not count.
type dimensions struct {
	plaza, hut int
	// A city's wall is a square, and the buildings at its corners reach inward as far as street.
	wall, street int
	diamond      int
	// clearing is the open ground around a hex's gold marker.
	clearing int
	robber   int
	font     font
	// stroke is the blocks to one dot of the font.
	stroke int
	pier   int
	beach  float64
	// flock is the sheep by each corner of a pasture.
	flock int
}

func dimensionsAt(scale rules.Scale) dimensions {
	m := dimensions{plaza: 12, hut: 3, wall: 9, street: 5, diamond: 2, clearing: 6, robber: 3, font: largeFont(), stroke: 2, pier: 13}
	switch {
	case scale < 26:
		m = dimensions{plaza: 5, hut: 2, wall: 4, street: 3, diamond: 1, clearing: 3, robber: 1, font: smallFont(), stroke: 1, pier: 7}
	case scale < 42:
		m.plaza, m.wall, m.street, m.clearing, m.stroke, m.pier = 8, 6, 4, 4, 1, 10
	case scale >= 75:
		m.stroke = 3
	}
	m.beach, m.flock = 1+float64(min(scale, 60))/4, 2+int(scale)/30
	return m
}

// onPlaza reports whether an offset from a corner is on its octagonal plaza.
func (m dimensions) onPlaza(x, z int) bool {
	return max(abs(x), abs(z)) <= m.plaza && abs(x)+abs(z) <= m.plaza*5/3
}

// roomy reports whether the hexes have space for more than what the game needs.
func (m dimensions) roomy() bool { return m.stroke > 1 }

func abs(n int) int { return max(n, -n) }
