package rules_test

import (
	"strings"
	"testing"
)

const (
	pawnOrBishopTakes = "d4 e6 Nc3 Bb4 Bd2 Bxc3"
	bishopOnD2        = "d4 e6 Bd2 a6"
	twoKnights        = "d4 d5 Nf3 Nf6"
)

func TestTypedMoves(t *testing.T) {
	for _, c := range []struct {
		before, want string
		typed        []string
	}{
		{"", "e2e4", []string{"e4", "E4", "Pe4", "e2e4", "e2-e4", "E2E4", " e2 e4 ", "e4!?"}},
		{"", "g1f3", []string{"Nf3", "nf3", "NF3", "Ng1f3", "Ng1-f3", "Ngf3", "N1f3", "g1f3"}},
		{"", "e2e4", []string{"1. e4", "1.e4", "1 e4", "1) e4", "ｅ４", "e\u200b4", "\ufeffe2\u00a0e4", "“e4”", "`e4`", "e2–e4", "e2 to e4", "e2->e4"}},
		{"", "e2e4", []string{"pawn to e4", "♟\ufe0fe4", "e4.", "e4‼", "e4 +/=", "e4±", "e4 $1"}},
		{"e4", "e7e5", []string{"1...e5", "1… e5", "...e5", "1. ... e5"}},
		{"", "g1f3", []string{"♘f3", "♞f3", "♘g1—f3", "Knight f3", "knight to F3", "N f3"}},
		{"e4 d5", "e4d5", []string{"e×d5", "e:d5", "e4:d5", "e takes d5", "pawn takes d5"}},
		{"f3 e5 g4", "d8h4", []string{"2...Qh4# 0–1", "Qh4 mate", "Qh4++", "queen h4 checkmate"}},
		{mayPassant, "e5d6", []string{"exd6ep", "exd6 EP", "exd6 (e.p.)", "exd6+ e.p.", "exd6 en passant", "d6 e.p."}},
		{mayCastleShort, "e1g1", []string{"O–O", "0−0", "4. 0-0", "4 0-0", "Ｏ－Ｏ", "O - O", "castle kingside", "short castle"}},
		{mayCastleLong, "e1c1", []string{"O—O—O", "0‑0‑0!", "castles long", "queen-side castling"}},
		{mayPromote, "b7b8n", []string{"b8(N)", "b8/N", "b8=(N)", "b8=♘", "b8 knight", "b7 b8 n"}},
		{pawnOrBishopTakes, "d2c3", []string{"♗xc3", "♗XC3", "bishop takes c3"}},
		{"", "b1c3", []string{"b1c3", "B1C3", "B1c3"}},
		{"e4 d5", "e4d5", []string{"exd5", "ed5", "EXD5", "e4xd5", "xd5"}},
		{"Nf3 e5", "f3e5", []string{"Nxe5", "Ne5", "nxe5+"}},
		{"f3 e5 g4", "d8h4", []string{"Qh4#", "qh4", "Qh4#!!"}},
		{mayPassant, "e5d6", []string{"exd6", "ed6", "exd6 e.p."}},
		{mayCastleShort, "e1g1", []string{"O-O", "0-0", "o-o", "OO", "O-O+", "e1g1"}},
		{mayCastleLong + " a3", "e8c8", []string{"O-O-O", "0-0-0", "o-o-o", "e8c8"}},
		{mayPromote, "b7b8q", []string{"b8=Q", "b8Q", "b8q", "b7b8q", "B7-B8=Q"}},
		{mayPromote, "b7a8b", []string{"bxa8=B", "ba8b", "b7a8b"}},
		{"b4 a5 bxa5 b6 axb6 Ra7 bxa7 e6", "a7a8q", []string{"a8Q"}},
		{mayPromote, "b7b8", []string{"b8", "b7b8"}},
		{twoKnights, "b1d2", []string{"Nbd2", "nbd2", "N1d2"}},
		{"d4 e6 Nc3 Bb4 e3 a6", "g1e2", []string{"Ne2"}}, // the other knight is pinned
		{pawnOrBishopTakes, "b2c3", []string{"bxc3", "bc3"}},
		{pawnOrBishopTakes, "d2c3", []string{"Bxc3", "Bc3"}},
		{"d4 e6 Nc3 Bb4 a3 Bxc3", "b2c3", []string{"bxc3", "BXC3"}},
		{"e4 e5", "f1c4", []string{"bc4", "BC4"}},
		{bishopOnD2, "b2b4", []string{"b4", "B4", "b2b4", "B2B4"}},
		{bishopOnD2, "d2b4", []string{"Bb4", "bb4", "B2b4"}},
	} {
		g := after(t, c.before)
		for _, text := range c.typed {
			if got, err := g.Parse(text); got != move(c.want) || err != nil {
				t.Errorf("%q after %q: got %v, %v; want %s", text, c.before, got, err, c.want)
			}
		}
	}
}

func TestRefusedText(t *testing.T) {
	for _, c := range []struct{ before, typed, reason string }{
		{"", "", "type one like e4, Nf3"},
		{"", "e9", `can't read "e9" as a move`},
		{"", "§c\x00\xff", `can't read "?c??"`},
		{"", "e4" + strings.Repeat("!", 511), `can't read "e4!!!`},
		{"", strings.Repeat("z", 1000), `can't read "` + strings.Repeat("z", 48) + `..." as`},
		{"", "♘f9 ½", `can't read "♘f9 ½" as`},
		{"", "\u202ee9\u00a0\n", `can't read "e9  " as`},
		{"", "♗4", "can't read"},
		{"", "♗1c3", "no bishop of yours on rank 1 can reach c3"},
		{mayCastleShort, "O-O-", "can't read"},
		{mayCastleShort, "castle", "can't read"},
		{"e4 d5", "4 d5", "to capture there, type exd5"},
		{"e4 d5", "exd5 e.p.", "not a capture en passant"},
		{"d4 e6 Nc3 Bb4 a3 Bxc3", "Bxc3", "no bishop of yours can reach c3; if you mean the pawn, type bxc3"},
		{"e4 e5 b3 a6", "bc4", "c4 is empty; if you mean the bishop, type Bc4"},
		{"b3 d5 h3 c5 h4 c4", "BXC4", "blocked by the pawn on e2; if you mean the pawn, type bxc4"},
		{"", "Nf5", "no knight of yours can reach f5"},
		{"", "e5", "no pawn of yours can reach e5"},
		{"", "Nbf3", "no knight of yours on the b-file can reach f3"},
		{"", "N2f3", "no knight of yours on rank 2 can reach f3"},
		{"", "Bb4", "no bishop of yours can reach b4"},
		{"", "Qg1f3", "the piece on g1 is a knight, not a queen"},
		{"", "Ne4f6", "there is no piece on e4"},
		{"", "Bc4", "blocked by the pawn on e2"},
		{"", "bc4", "blocked by the pawn on e2"},
		{"", "Nxf3", "there is nothing to capture on f3"},
		{"", "exd3", "a pawn needs something to capture"},
		{"", "O-O-O", "the queen on d1 is between your king and rook"},
		{"e4 d5", "d5", "to capture there, type exd5"},
		{"e4 e5 Qh5 a6 Qxh7 Rxh7", "Qd1", "you have no queen left"},
		{"e4 f5 Qh5", "Nf6", "leave your king in check"},
		{"d4 e6 Bd2 a6 b3 h6", "b2b4", "there is no piece on b2"},
		{mayCastleShort + " O-O a6 Re1 a5 Kh1 h6", "O-O", "your king has already moved"},
		{twoKnights, "Nd2", "more than one piece can make that move: type Nbd2 or Nfd2"},
		{pawnOrBishopTakes, "BXC3", "type Bxc3 or bxc3"},
	} {
		t.Run(c.reason, func(t *testing.T) {
			_, err := after(t, c.before).Parse(c.typed)
			wantReason(t, err, c.reason)
		})
	}
}
