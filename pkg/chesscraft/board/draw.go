package board

import (
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/stylecfg"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Shell returns the empty board: frame, squares, enclosure, panel wall, and the
// air and light within.
func (b *Board) Shell() Drawing {
	bounds := b.Bounds()
	if b.shell == nil {
		style := b.Style.Board
		blocks := voxel.NewBuilder(bounds)
		blocks.Fill(bounds, style.Enclosure)
		for _, strut := range b.struts() {
			blocks.Fill(strut, style.Struts)
		}
		blocks.Fill(b.Inside(), voxel.Air)
		b.light(blocks)
		blocks.Fill(bounds.Layers(b.Origin.Y, b.Origin.Y), style.Frame)
		for s := range rules.Square(squaresPerSide * squaresPerSide) {
			material := style.WhiteSquare
			if isDark(s) {
				material = style.BlackSquare
			}
			blocks.Fill(b.Square(s), material)
		}
		blocks.Fill(b.Panel().Signs(), voxel.Air)
		blocks.Fill(b.Panel().Wall(), style.Panel)
		b.shell = stylecfg.Connect(blocks.Volume())
	}
	return Drawing{bounds.Min, b.shell}
}

// struts returns the enclosure's four corner posts and the four edges of its roof.
func (b *Board) struts() []voxel.Box {
	low, high := b.Bounds().Min, b.Bounds().Max
	corners := []voxel.Pos{{X: low.X, Y: high.Y, Z: low.Z}, {X: high.X, Y: high.Y, Z: low.Z}, high, {X: low.X, Y: high.Y, Z: high.Z}}
	var struts []voxel.Box
	for i, corner := range corners {
		struts = append(struts, voxel.Span(corner, corner.Up(-b.Style.Board.Height)), voxel.Span(corner, corners[(i+1)%len(corners)]))
	}
	return struts
}

// Piece returns a piece standing on a square and facing the opponent. Its empty
// cells are [voxel.None], so that the shell's lights stay on beneath it. A mob is all empty.
func (b *Board) Piece(piece rules.Piece, on rules.Square) Drawing {
	model := b.model(piece)
	side, size := b.Style.Board.SquareSize, model.Size()
	return Drawing{b.Square(on).Min.Add(voxel.Pos{X: (side - size.X) / 2, Y: 1, Z: (side - size.Z) / 2}), model}
}

// Signs returns the text on the signs and heads of [Board.Piece], at their places in the world.
func (b *Board) Signs(piece rules.Piece, on rules.Square) []stylecfg.Sign {
	model, written := b.written(piece)
	turn := b.turn(piece)
	corner := b.Piece(piece, on).Origin.Sub(voxel.Span(voxel.Pos{}, model.Bounds().Max.Turn(turn)).Min)
	var signs []stylecfg.Sign
	for _, sign := range written {
		signs = append(signs, stylecfg.Sign{Pos: corner.Add(sign.Pos.Turn(turn)), Lines: sign.Lines})
	}
	return signs
}

func (b *Board) model(piece rules.Piece) *voxel.Volume {
	if b.models == nil {
		b.models = map[rules.Piece]*voxel.Volume{}
	}
	if b.models[piece] == nil {
		model, _ := b.written(piece)
		solid := voxel.NewBuilder(model.Bounds())
		for p, state := range model.All() {
			if state != voxel.Air {
				solid.Set(p, state)
			}
		}
		b.models[piece] = solid.Volume().Turn(b.turn(piece))
	}
	return b.models[piece]
}

// written returns a piece as the style has it, facing west.
func (b *Board) written(piece rules.Piece) (*voxel.Volume, []stylecfg.Sign) {
	set, letter := b.Style.Set, piece.Kind.Letter()
	if set.HasMobs() {
		return voxel.Solid(voxel.Pos{X: 1, Y: 1, Z: 1}, voxel.None), nil
	}
	if piece.Colour == rules.Black {
		return set.Black[letter], set.BlackSigns[letter]
	}
	return set.White[letter], set.WhiteSigns[letter]
}

func (b *Board) turn(piece rules.Piece) voxel.Turn { return voxel.West.To(b.Heading(piece.Colour)) }
