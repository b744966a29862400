package main

import (
	"math"
	"slices"

	"github.com/parlormc/parlor/pkg/phrase"
)

const columns, rows = 7, 6

// side is 0 for red, who starts, and 1 for yellow.
type side int

func (s side) Phrase() *phrase.Phrase { return phrase.New([...]phrase.Word{"red", "yellow"}[s]) }

// grid has the discs of each column, from the bottom up. A copy can be played on without changing it.
type grid [columns][]side

func (g *grid) discs() int { return len(slices.Concat(g[:]...)) }

func (g *grid) turn() side { return side(g.discs() % 2) }

// drop plays a disc in a column that has room, and reports whether it makes four in a line.
func (g *grid) drop(x int) (wins bool) {
	mover, y := g.turn(), len(g[x])
	g[x] = append(slices.Clip(g[x]), mover)
	has := func(x, y int) bool { return x >= 0 && x < columns && y >= 0 && y < len(g[x]) && g[x][y] == mover }
	run := func(dx, dy int) (n int) {
		for has(x+(n+1)*dx, y+(n+1)*dy) {
			n++
		}
		return n
	}
	return slices.ContainsFunc([][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}}, func(d [2]int) bool {
		return 1+run(d[0], d[1])+run(-d[0], -d[1]) >= 4
	})
}

// best looks depth discs ahead. It returns the mover's best column, and a score that is higher for a sooner win.
func (g *grid) best(depth int) (column, score int) {
	if depth == 0 || g.discs() == columns*rows {
		return 0, 0
	}
	score = math.MinInt
	for _, x := range []int{3, 2, 4, 1, 5, 0, 6} {
		if len(g[x]) == rows {
			continue
		}
		next, value := *g, depth
		if !next.drop(x) {
			_, reply := next.best(depth - 1)
			value = -reply
		}
		if value > score {
			column, score = x, value
		}
	}
	return column, score
}
