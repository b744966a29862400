// Package board lays a chess style out in the world: where each square is, and
// the blocks of the board, its pieces and its marks.
//
// It keeps no game and must not import package game.
package board

import (
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/stylecfg"
	"github.com/parlormc/parlor/pkg/voxel"
)

const squaresPerSide = 8

// Board is a style at a place. Its fields must not change once it has drawn
// anything, because it keeps what it draws. It is not safe for concurrent use.
type Board struct {
	Style stylecfg.Style `json:"style"`
	// Origin is the floor block at the centre of a1: on an even square, the
	// middle block with the lower x and z.
	Origin voxel.Pos `json:"origin"`
	// Facing is the way White advances.
	Facing voxel.Direction `json:"facing"`

	shell  *voxel.Volume
	models map[rules.Piece]*voxel.Volume
}

// Drawing is a volume and the place of its lowest corner.
type Drawing struct {
	Origin voxel.Pos
	Volume *voxel.Volume
}

// Square returns a square's floor.
func (b *Board) Square(s rules.Square) voxel.Box {
	side := b.Style.Board.SquareSize
	corner := b.centre(s).Sub(level((side - 1) / 2))
	return voxel.Box{Min: corner, Max: corner.Add(level(side - 1))}
}

// SquareUnder returns the square that a block is in or above.
func (b *Board) SquareUnder(p voxel.Pos) (rules.Square, bool) {
	p.Y = b.Origin.Y
	for s := range rules.Square(squaresPerSide * squaresPerSide) {
		if b.Square(s).Contains(p) {
			return s, true
		}
	}
	return 0, false
}

// Bounds returns every block of the board, from its floor to its roof.
func (b *Board) Bounds() voxel.Box {
	return b.Squares().Grow(level(b.Style.Board.FrameWidth)).Layers(b.Origin.Y, b.Origin.Y+b.Style.Board.Height+1)
}

// Squares returns the floor of all the squares.
func (b *Board) Squares() voxel.Box {
	a1, h8 := b.Square(rules.SquareAt(0, 0)), b.Square(rules.SquareAt(squaresPerSide-1, squaresPerSide-1))
	return voxel.Box{Min: voxel.Span(a1.Min, h8.Min).Min, Max: voxel.Span(a1.Max, h8.Max).Max}
}

// Inside returns the bounds without the walls and the roof.
func (b *Board) Inside() voxel.Box {
	bounds := b.Bounds()
	return bounds.Grow(level(-1)).Layers(bounds.Min.Y, bounds.Max.Y-1)
}

// Heading returns the way that a side advances.
func (b *Board) Heading(side rules.Colour) voxel.Direction {
	if side == rules.Black {
		return b.Facing.Turn(2)
	}
	return b.Facing
}

// Behind returns where the feet of somebody go who stands some blocks behind a
// side's first rank, between king and queen. One block back is on the frame.
func (b *Board) Behind(side rules.Colour, blocks int) voxel.Pos {
	king := rules.SquareAt(4, 0)
	if side == rules.Black {
		king = rules.SquareAt(4, squaresPerSide-1)
	}
	back, queenside := b.Heading(side).Turn(2), b.Facing.Turn(-1)
	return b.corner(king, queenside, back).Add(back.Step().Scale(blocks)).Up(1)
}

// corner returns the block of a square that is furthest in two directions.
func (b *Board) corner(s rules.Square, one, other voxel.Direction) voxel.Pos {
	square, p := b.Square(s), b.centre(s)
	for _, step := range []voxel.Pos{one.Step(), other.Step()} {
		for square.Contains(p.Add(step)) {
			p = p.Add(step)
		}
	}
	return p
}

func (b *Board) centre(s rules.Square) voxel.Pos {
	right, forward := b.Facing.Turn(1).Step(), b.Facing.Step()
	return b.Origin.Add(right.Scale(s.File()).Add(forward.Scale(s.Rank())).Scale(b.Style.Board.SquareSize))
}

func isDark(s rules.Square) bool { return (s.File()+s.Rank())%2 == 0 }

// level returns an offset of n blocks along both horizontal axes.
func level(n int) voxel.Pos { return voxel.Pos{X: n, Z: n} }
