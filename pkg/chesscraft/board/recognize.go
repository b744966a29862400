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

// IsOn reports whether most of the board's floor was found, as far as that lies within a site.
func (b *Board) IsOn(site voxel.Box, found func(voxel.Pos) voxel.State) bool {
	balance := 0
	for p := range b.Bounds().Layers(b.Origin.Y, b.Origin.Y).All() {
		if site.Contains(p) && b.Shell().has(p, found(p)) {
			balance++
		} else if site.Contains(p) {
			balance--
		}
	}
	return balance > 0
}

func (d Drawing) has(p voxel.Pos, block voxel.State) bool {
	return block.IsSameBlock(d.Volume.At(p.Sub(d.Origin)))
}
