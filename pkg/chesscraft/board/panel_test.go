package board_test

import (
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/voxel"
)

func TestThePanelStandsMidwayAlongTheAFileAndFacesTheSquares(t *testing.T) {
	everyBoard(t, func(t *testing.T, b *board.Board) {
		for frame, wallOut := range map[int]int{2: 2, 3: 2, 4: 3, 5: 3, 10: 6} {
			b := &board.Board{Style: b.Style, Origin: b.Origin, Facing: b.Facing}
			b.Style.Board.FrameWidth, b.Style.Board.Height, b.Style.Board.Panel = frame, 3, "minecraft:panel"
			panel, shell, right := b.Panel(), b.Shell(), b.Facing.Turn(1)
			if want := "minecraft:oak_wall_sign[facing=" + right.String() + "]"; string(panel.Sign()) != want {
				t.Errorf("the signs are %s, want %s", panel.Sign(), want)
			}
			for column := range board.PanelColumns {
				for row := range board.PanelRows {
					sign := panel.At(column, row)
					wall := sign.Sub(right.Step())
					if !b.Inside().Contains(sign) || !at(shell, sign).IsAir() || at(shell, wall) != "minecraft:panel" || sign.Y != 73-row {
						t.Fatalf("frame %d: sign %d,%d at %v is in %s, on %s", frame, column, row, sign, at(shell, sign), at(shell, wall))
					}
					_, tooNear := b.SquareUnder(wall.Add(right.Step().Scale(wallOut - 1)))
					s, near := b.SquareUnder(wall.Add(right.Step().Scale(wallOut)))
					if tooNear || !near || s.File() != 0 || (s.Rank() < 4) != (column < 4) {
						t.Errorf("frame %d: column %d is not %d blocks from its half of the a-file", frame, column, wallOut)
					}
					for _, block := range []voxel.Pos{sign, wall} {
						if c, r, ok := panel.Find(block); !ok || c != column || r != row {
							t.Errorf("sign %d,%d is found as %d,%d (%t)", column, row, c, r, ok)
						}
					}
					if _, _, ok := panel.Find(sign.Add(right.Step())); ok {
						t.Errorf("the air before sign %d,%d is taken for it", column, row)
					}
				}
			}
		}
	})
}
