package board

import (
	"iter"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Stands yields each of the twelve pieces with the square that it is designed
// on, which is the first that it starts a game on.
func Stands() iter.Seq2[rules.Piece, rules.Square] {
	return func(yield func(rules.Piece, rules.Square) bool) {
		var start rules.Game
		seen := map[rules.Piece]bool{}
		for s := range rules.Square(squaresPerSide * squaresPerSide) {
			if piece, occupied := start.At(s); occupied && !seen[piece] {
				if seen[piece] = true; !yield(piece, s) {
					return
				}
			}
		}
	}
}

// Above returns the space between a square and the roof.
func (b *Board) Above(s rules.Square) voxel.Box {
	return b.Square(s).Layers(b.Origin.Y+1, b.Origin.Y+b.Style.Board.Height)
}

// Capture undoes [Board.Piece]: it returns the smallest model that, drawn for a
// side, gives the blocks that were found [Board.Above] a square. It fails if they are all air.
func (b *Board) Capture(side rules.Colour, found *voxel.Volume) (*voxel.Volume, bool) {
	var used []voxel.Pos
	for p, state := range found.All() {
		if !state.IsAir() {
			used = append(used, p)
		}
	}
	if len(used) == 0 {
		return nil, false
	}
	// Air on one side of a lopsided piece is kept, or the piece would move.
	box, square := voxel.Box{Max: voxel.Pos{Y: used[len(used)-1].Y}}, b.Style.Board.SquareSize
	box.Min.X, box.Max.X = centredSpan(square, used, func(p voxel.Pos) int { return p.X })
	box.Min.Z, box.Max.Z = centredSpan(square, used, func(p voxel.Pos) int { return p.Z })
	model := voxel.NewBuilder(box)
	model.Fill(box, voxel.Air)
	for _, p := range used {
		model.Set(p, found.At(p))
	}
	return model.Volume().Turn(b.Heading(side).To(voxel.West)), true
}

// centredSpan returns the shortest stretch in the middle of a square that has all of some blocks.
func centredSpan(square int, blocks []voxel.Pos, along func(voxel.Pos) int) (first, last int) {
	length := 1
	for _, p := range blocks {
		for along(p) < (square-length)/2 || along(p) >= (square-length)/2+length {
			length++
		}
	}
	first = (square - length) / 2
	return first, first + length - 1
}
