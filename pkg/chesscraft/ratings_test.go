package chesscraft_test

import (
	"fmt"
	"testing"

	"github.com/parlormc/parlor/pkg/voxel"
)

func TestOperatorsVoidAGameAndStartASeason(t *testing.T) {
	p := parkWith(t, nil)
	p.start(foolsMate).start(foolsMate)
	sign, operator := voxel.Pos{X: -200, Y: 64}, p.Join("Op")
	operator.Operator = true
	if _, err := operator.WriteSign(sign, "[ChessLeaderboard]", "Elo"); err != nil {
		t.Fatal(err)
	}
	wantRefusal(t, p.bob.Try, "chess void 1 confirm", "chess.void")
	wantRefusal(t, p.bob.Try, "chess reset Ann confirm", "chess.reset")
	wantRefusal(t, p.bob.Try, "chess season start confirm", "chess.season")

	p.console("chess void 1 confirm")
	wantEqual(t, "the sign", fmt.Sprint(p.Sign(sign)), "[Chess Elo 1. Bob 1015 2. Ann 985]")
	p.console("chess season start spring confirm")
	wantEqual(t, "the sign", fmt.Sprint(p.Sign(sign)), "[Chess Elo Nobody yet]")

	wantEqual(t, "games", p.ann.Run("chess games"),
		"1. Ann - Bob 0-1 (checkmate, 2030-01-01) void [PGN] [Review]\n2. Ann - Bob 0-1 (checkmate, 2030-01-01) [PGN] [Review]")
	wantWords(t, p.console("chess pgn 1"), `[Event "Void game"]`)
	wantWords(t, p.console("chess top 1"), "1. Bob 1015 (1 won, 0 drawn, 0 lost)")
	wantWords(t, p.bob.Run("chess stats"), "Season 2 (spring), since 2030-01-01\nYou are rated 1000, with no rated game yet.")
	p.start(foolsMate)
	wantWords(t, p.ann.Run("chess stats Bob"), "Bob is rated 1016, in place 1 of 2.")
}
