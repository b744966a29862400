package rules_test

import (
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

func wantReason(t *testing.T, err error, reason string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), reason) {
		t.Errorf("got %v, want a refusal with %q", err, reason)
	}
}

// A move is refused for the same reason whether it is clicked or typed.
func TestRefusedMoves(t *testing.T) {
	for _, c := range []struct{ before, move, reason string }{
		{"", "e4e5", "there is no piece on e4"},
		{"", "e7e5", "the pawn on e7 is not your piece: it is Black's"},
		{"", "e2e2", "your pawn is already on e2"},
		{"", "g1g3", "the knight on g1 doesn't move that way: a knight jumps"},
		{"e3 e6", "e3e5", "the pawn on e3 doesn't move that way"},
		{"e4 e6", "e4e3", "the pawn on e4 doesn't move that way"},
		{"", "f1c4", "the path from f1 to c4 is blocked by the pawn on e2"},
		{"Nf3 e6", "f2f4", "blocked by the knight on f3"},
		{"", "g1e2", "your own pawn is on e2"},
		{"e4 e5", "e4e5", "a pawn captures only diagonally, so the pawn on e5 blocks it"},
		{"", "e2d3", "a pawn needs something to capture to move diagonally, and d3 is empty"},
		{mayPassant + " h3 h6", "e5d6", "en passant works only straight after"},
		{pinnedPassant, "e5d6", "that would put your king in check from the queen on e7"},
		{"d4 e6 Nc3 Bb4", "c3e4", "that would put your king in check from the bishop on b4"},
		{"e4 d5 a3 Bg4", "e1e2", "that would put your king in check from the bishop on g4"},
		{"e4 f5 Qh5", "a7a6", "that would leave your king in check from the queen on h5"},
		{mayCastleShort + " Ke2 a6 Ke1 a5", "e1g1", "your king has already moved"},
		{mayCastleShort + " Rg1 a6 Rh1 a5", "e1g1", "your h1 rook has already moved"},
		{"g3 b6 Nh3 Bb7 Bg2 Bxg2 a3 Bxh1", "e1g1", "your h1 rook was captured"},
		{"", "e1g1", "the bishop on f1 is between your king and rook"},
		{"d4 d5 Bf4 Bf5 Qd2 Qd7 a3", "e8c8", "the knight on b8 is between your king and rook"},
		{mayCastleShort + " d3 Bb4", "e1g1", "castle out of check: the bishop on b4 attacks e1"},
		{"e4 b6 g3 Ba6 Bg2 e6 Nf3 h6", "e1g1", "castle through check: the bishop on a6 attacks f1"},
		{"e4 e6 f4 Bc5 Nf3 a6 Bc4 a5", "e1g1", "castle into check: the bishop on c5 attacks g1"},
		{mayCastleShort, "e1h1", "to castle, move the king to g1"},
		{"", "e2e4q", "only a pawn that reaches the last rank is promoted"},
		{mayPromote, "b7b8k", "a pawn can only become a queen, rook, bishop or knight"},
		{foolsMate, "a2a3", "the game is over: Black won by checkmate"},
		{strings.Repeat(knightsOutAndBack, 4), "e2e4", "the game is over: it was drawn by fivefold repetition"},
	} {
		t.Run(c.reason, func(t *testing.T) {
			g := after(t, c.before)
			before := save(t, g) + g.FEN()
			_, err := g.Play(move(c.move))
			wantReason(t, err, c.reason)
			_, err = g.Parse(c.move)
			wantReason(t, err, c.reason)
			if save(t, g)+g.FEN() != before {
				t.Error("the game changed")
			}
		})
	}
}

func TestMovesOffTheBoard(t *testing.T) {
	for _, m := range []rules.Move{{From: -1, To: 0}, {From: 12, To: 64}, {From: 12, To: 28 + 256}} {
		_, err := new(rules.Game).Play(m)
		wantReason(t, err, "off the board")
	}
}
