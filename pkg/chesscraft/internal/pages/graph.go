package pages

import (
	"fmt"
	"math"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/review"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// The size of the graph, as replay.html has it. The margin keeps a dot at a sure win inside.
const (
	graphWidth  = 600
	graphHeight = 160
	graphMargin = 8
)

// graph is White's winning chances through a game, and the moves that threw them away.
type graph struct {
	// Area is the path under the line, and Gaps covers the positions that have no evaluation just now.
	Area, Gaps string
	Dots       []dot
	// Counts has each side's inaccuracies, mistakes and blunders.
	Counts [2][3]int

	plies int
}

type dot struct {
	X, Y      int
	Judgement string
}

func newGraph(notes []review.Note, first rules.Colour) *graph {
	g := &graph{plies: max(len(notes)-1, 1)}
	var area, gaps strings.Builder
	for ply, note := range notes {
		y := graphHeight / 2
		if note.Score == nil {
			fmt.Fprintf(&gaps, "M%d 0H%dV%dH%[1]dz", g.X(max(ply-1, 0)), g.X(min(ply+1, g.plies)), graphHeight)
		} else {
			y -= int(math.Round(note.Score.Chances() * (graphHeight/2 - graphMargin)))
		}
		fmt.Fprintf(&area, "L%d %d", g.X(ply), y)
		if note.Judgement != computer.Sound {
			g.Dots = append(g.Dots, dot{g.X(ply), y, note.Judgement.String()})
			g.Counts[(int(first)+ply-1)%2][note.Judgement-computer.Inaccuracy]++
		}
	}
	g.Area, g.Gaps = fmt.Sprintf("M0 %d%sV%[1]dz", graphHeight, area.String()), gaps.String()
	return g
}

// X returns where a ply is.
func (g *graph) X(ply int) int { return ply * graphWidth / g.plies }
