package main

import "github.com/parlormc/parlor/pkg/phrase"

const (
	columns = 7
	rows    = 6
)

// side is 0 for red, who starts, and 1 for yellow.
type side int

func (s side) Phrase() *phrase.Phrase { return phrase.New([...]phrase.Word{"red", "yellow"}[s]) }

func (s side) String() string { return s.Phrase().String() }

// grid has the discs of each column, from the bottom up.
type grid [columns][]side

func (g *grid) discs() (n int) {
	for _, column := range g {
		n += len(column)
	}
	return n
}

func (g *grid) turn() side { return side(g.discs() % 2) }

// drop plays a disc in a column that has room, and reports whether it makes four in a line.
func (g *grid) drop(x int) (wins bool) {
	mover, y := g.turn(), len(g[x])
	g[x] = append(g[x], mover)
	run := func(dx, dy int) (n int) {
		for g.has(mover, x+(n+1)*dx, y+(n+1)*dy) {
			n++
		}
		return n
	}
	for _, d := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		if 1+run(d[0], d[1])+run(-d[0], -d[1]) >= 4 {
			return true
		}
	}
	return false
}

func (g *grid) has(s side, x, y int) bool {
	return x >= 0 && x < columns && y >= 0 && y < len(g[x]) && g[x][y] == s
}
