package board

import (
	"math"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/stylecfg"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	freeSquare    voxel.State = "minecraft:lime_concrete"
	captureSquare voxel.State = "minecraft:red_concrete"
	checkSquare   voxel.State = "minecraft:red_wool"
)

// LastMove returns the marks in the floor that show a move, in the style's pattern.
func (b *Board) LastMove(move rules.Move) []Drawing {
	var pattern func(square voxel.Box, p voxel.Pos) bool
	switch b.Style.Board.HighlightStyle {
	case stylecfg.HighlightNone:
		return nil
	case stylecfg.HighlightLine:
		return []Drawing{b.line(move)}
	case stylecfg.HighlightCorners:
		pattern = func(square voxel.Box, p voxel.Pos) bool { return edgesAt(square, p) == 2 }
	case stylecfg.HighlightEdges:
		pattern = onEdge
	case stylecfg.HighlightCheckered:
		pattern = func(_ voxel.Box, p voxel.Pos) bool { return (p.X-p.Z)%2 == 0 }
	}
	return []Drawing{
		b.mark(move.From, b.highlight(move.From), pattern),
		b.mark(move.To, b.highlight(move.To), pattern),
	}
}

// Selection returns the mark around a piece that has been picked up.
func (b *Board) Selection(s rules.Square) Drawing {
	return b.mark(s, b.Style.Board.HighlightSelected, onEdge)
}

// Destination returns the mark on a square that a piece may go to: a patch in
// the middle, or a ring where a piece would hide that.
func (b *Board) Destination(s rules.Square, occupied bool) Drawing {
	if occupied {
		return b.mark(s, captureSquare, onEdge)
	}
	side := b.Style.Board.SquareSize
	margin := level(-min((side+2)/4, (side-1)/2))
	return b.mark(s, freeSquare, func(square voxel.Box, p voxel.Pos) bool { return square.Grow(margin).Contains(p) })
}

// Check returns the mark under a king in check. It covers the whole square, to
// be seen from under any king, so other marks belong in layers above it.
func (b *Board) Check(s rules.Square) Drawing {
	return b.mark(s, checkSquare, voxel.Box.Contains)
}

func (b *Board) mark(s rules.Square, material voxel.State, pattern func(voxel.Box, voxel.Pos) bool) Drawing {
	square := b.Square(s)
	blocks := voxel.NewBuilder(square)
	for p := range square.All() {
		if pattern(square, p) {
			blocks.Set(p, material)
		}
	}
	return Drawing{square.Min, blocks.Volume()}
}

// line runs from the centre of one square to just short of the other's.
func (b *Board) line(move rules.Move) Drawing {
	from, to := b.centre(move.From), b.centre(move.To)
	box, way := voxel.Span(from, to), to.Sub(from)
	blocks := voxel.NewBuilder(box)
	steps := max(way.X, -way.X, way.Z, -way.Z)
	for i := range steps {
		along := func(n int) int { return int(math.Round(float64(n*i) / float64(steps))) }
		p := from.Add(voxel.Pos{X: along(way.X), Z: along(way.Z)})
		s, _ := b.SquareUnder(p)
		blocks.Set(p, b.highlight(s))
	}
	return Drawing{box.Min, blocks.Volume()}
}

func (b *Board) highlight(s rules.Square) voxel.State {
	if isDark(s) {
		return b.Style.Board.HighlightBlack
	}
	return b.Style.Board.HighlightWhite
}

func onEdge(square voxel.Box, p voxel.Pos) bool { return edgesAt(square, p) > 0 }

// edgesAt counts the edges of a square that a block lies on, which is 2 at a corner.
func edgesAt(square voxel.Box, p voxel.Pos) (edges int) {
	if p.X == square.Min.X || p.X == square.Max.X {
		edges++
	}
	if p.Z == square.Min.Z || p.Z == square.Max.Z {
		edges++
	}
	return edges
}
