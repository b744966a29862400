package board

import (
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Shell returns the empty board: frame, squares, enclosure, panel wall and the air within.
func (b *Board) Shell() Drawing {
	bounds := b.Bounds()
	if b.shell == nil {
		style := b.Style.Board
		blocks := voxel.NewBuilder(bounds)
		blocks.Fill(bounds, style.Enclosure)
		blocks.Fill(b.Inside(), voxel.Air)
		blocks.Fill(bounds.Layers(b.Origin.Y, b.Origin.Y), style.Frame)
		for s := range rules.Square(squaresPerSide * squaresPerSide) {
			material := style.WhiteSquare
			if isDark(s) {
				material = style.BlackSquare
			}
			blocks.Fill(b.Square(s), material)
		}
		blocks.Fill(b.Panel().Wall(), style.Panel)
		b.shell = blocks.Volume()
	}
	return Drawing{bounds.Min, b.shell}
}

// Piece returns a piece standing on a square and facing the opponent.
func (b *Board) Piece(piece rules.Piece, on rules.Square) Drawing {
	model := b.model(piece)
	side, size := b.Style.Board.SquareSize, model.Size()
	return Drawing{b.Square(on).Min.Add(voxel.Pos{X: (side - size.X) / 2, Y: 1, Z: (side - size.Z) / 2}), model}
}

func (b *Board) model(piece rules.Piece) *voxel.Volume {
	if b.models == nil {
		b.models = map[rules.Piece]*voxel.Volume{}
	}
	if b.models[piece] == nil {
		set := b.Style.Set.White
		if piece.Colour == rules.Black {
			set = b.Style.Set.Black
		}
		b.models[piece] = set[piece.Kind.Letter()].Turn(voxel.West.To(b.Heading(piece.Colour)))
	}
	return b.models[piece]
}
