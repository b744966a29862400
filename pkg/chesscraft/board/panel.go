package board

import (
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// The control panel's size in signs, which even the smallest board has room for.
const (
	PanelColumns = 8
	PanelRows    = 3
)

// Panel is the wall of signs on the frame beside the a-file. Columns count from
// White's end, which is the reader's left, and rows from the top.
//
// The wall is part of [Board.Shell]. The signs are not, and lie within [Board.Inside].
type Panel struct {
	// Facing is the way that the signs face, which is toward the squares.
	Facing voxel.Direction

	topLeft voxel.Pos
}

// Panel returns the control panel.
func (b *Board) Panel() Panel {
	left, style := b.Facing.Turn(-1), b.Style.Board
	// The last block of a4 on its way to a5, at the edge of the squares.
	middle := b.corner(rules.SquareAt(0, squaresPerSide/2-1), left, b.Facing)
	out := left.Step().Scale(style.FrameWidth / 2)
	back := b.Facing.Step().Scale(1 - PanelColumns/2)
	return Panel{Facing: left.Turn(2), topLeft: middle.Add(out).Add(back).Up(PanelRows)}
}

// Sign returns the block that each of the signs is.
func (p Panel) Sign() voxel.State {
	return voxel.NewState("oak_wall_sign", map[string]string{"facing": p.Facing.String()})
}

// At returns where a sign hangs.
func (p Panel) At(column, row int) voxel.Pos {
	return p.topLeft.Add(p.Facing.Turn(-1).Step().Scale(column)).Up(-row)
}

// Find returns the sign that a block is, or holds up.
func (p Panel) Find(block voxel.Pos) (column, row int, ok bool) {
	if p.Wall().Contains(block) {
		block = block.Add(p.Facing.Step())
	}
	if !p.Signs().Contains(block) {
		return 0, 0, false
	}
	// Seen with the signs facing south, columns run east.
	offset := block.Sub(p.topLeft).Turn(p.Facing.To(voxel.South))
	return offset.X, -offset.Y, true
}

// Signs returns the blocks that signs can hang in.
func (p Panel) Signs() voxel.Box { return voxel.Span(p.topLeft, p.At(PanelColumns-1, PanelRows-1)) }

// Wall returns the blocks behind the signs.
func (p Panel) Wall() voxel.Box { return p.Signs().Move(p.Facing.Turn(2).Step()) }
