package board

import (
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// MayDraw reports whether the board has a block at a place in any position of any game.
func (b *Board) MayDraw(p voxel.Pos, block voxel.State) bool {
	if b.Shell().has(p, block) || b.Panel().Signs().Contains(p) && block.IsSameBlock(b.Panel().Sign()) {
		return true
	}
	square, onSquare := b.SquareUnder(p)
	if !onSquare {
		return false
	}
	if p.Y == b.Origin.Y {
		marks := []voxel.State{freeSquare, captureSquare, checkSquare, b.highlight(square), b.Style.Board.HighlightSelected}
		return slices.ContainsFunc(marks, block.IsSameBlock)
	}
	for _, side := range []rules.Colour{rules.White, rules.Black} {
		for kind := rules.Pawn; kind <= rules.King; kind++ {
			if b.Piece(rules.Piece{Colour: side, Kind: kind}, square).has(p, block) {
				return true
			}
		}
	}
	return false
}

// IsIn reports whether most of the board's floor is among some blocks, which start at its lowest corner.
func (b *Board) IsIn(blocks *voxel.Volume) bool {
	shell, found := b.Shell().Volume, 0
	floor := shell.Bounds().Layers(0, 0)
	for p := range floor.All() {
		if blocks.At(p).IsSameBlock(shell.At(p)) {
			found++
		}
	}
	return 2*found > floor.Count()
}

func (d Drawing) has(p voxel.Pos, block voxel.State) bool {
	return block.IsSameBlock(d.Volume.At(p.Sub(d.Origin)))
}
