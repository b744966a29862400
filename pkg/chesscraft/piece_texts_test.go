package chesscraft_test

import (
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

func TestASignsTextMovesWithItsPiece(t *testing.T) {
	y := newYard(t, gametest.Config{})
	y.write("board_styles/signed.yml", plainStyle(5, 3, 6)+"piece_style: signed")
	y.write("piece_styles/signed.yml", "materials: {white: &m {X: stone, S: 'sign:4=<red>Pawn;for hire'}, black: *m}\n"+
		"pieces: {P: [[X], [S]], N: &x [[X]], B: *x, R: *x, Q: *x, K: *x}")
	y.build("signed")
	y.startGame()
	e2, e4 := voxel.Pos{X: 20, Y: 65, Z: -5}, voxel.Pos{X: 20, Y: 65, Z: -15}
	wantEqual(t, "the sign on e4", y.Block(e4), "minecraft:oak_sign[rotation=8]")
	wantEqual(t, "its text", strings.Join(y.Sign(e4), "|"), "<red>Pawn|for hire")
	wantEqual(t, "above e2", y.Block(e2), voxel.Air)
}
