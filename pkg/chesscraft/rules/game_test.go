package rules_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// Openings that several tables start from. White is to move after each.
const (
	mayCastleShort = "e4 e5 Nf3 Nf6 Bc4 Bc5"
	mayCastleLong  = "d4 d5 Nc3 Nc6 Bf4 Bf5 Qd2 Qd7"
	mayPassant     = "e4 a6 e5 d5"
	pinnedPassant  = "e4 e5 d4 exd4 e5 Qe7 Nf3 d5"
	mayPromote     = "a4 b5 axb5 a6 bxa6 Bb7 axb7 Nc6"
	foolsMate      = "f3 e5 g4 Qh4"
)

func after(t *testing.T, moves string) *rules.Game {
	t.Helper()
	g := new(rules.Game)
	play(t, g, moves)
	return g
}

func play(t *testing.T, g *rules.Game, moves string) {
	t.Helper()
	for text := range strings.FieldsSeq(moves) {
		m, err := g.Parse(text)
		if err == nil {
			_, err = g.Play(m)
		}
		if err != nil {
			t.Fatalf("%s in %s: %v", text, g.FEN(), err)
		}
	}
}

func square(name string) rules.Square {
	return rules.SquareAt(int(name[0])-'a', int(name[1])-'1')
}

// move reads coordinates without asking whether they are legal.
func move(text string) rules.Move {
	m := rules.Move{From: square(text), To: square(text[2:])}
	for k := rules.Pawn; k <= rules.King; k++ {
		if strings.EqualFold(k.Letter(), text[4:]) {
			m.Promotion = k
		}
	}
	return m
}

func TestZeroGameIsAtTheStart(t *testing.T) {
	var g rules.Game
	if want := "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"; g.FEN() != want {
		t.Errorf("FEN is %s", g.FEN())
	}
	_, moved := g.Last()
	_, over := g.Outcome()
	if moved || over || g.InCheck() || g.Plies() != 0 || g.Turn() != rules.White {
		t.Error("the game has already begun")
	}
	if piece, _ := g.At(square("d8")); piece != (rules.Piece{Colour: rules.Black, Kind: rules.Queen}) {
		t.Errorf("d8 holds %v", piece)
	}
	for _, s := range []rules.Square{square("e4"), -1, 64} {
		if piece, ok := g.At(s); ok {
			t.Errorf("%s holds %v", s, piece)
		}
	}
}

func TestSpecialMoves(t *testing.T) {
	for _, c := range []struct{ name, before, move, san, board string }{
		{"White castles short", mayCastleShort, "e1g1", "O-O", "rnbqk2r/pppp1ppp/5n2/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1"},
		{"Black castles short", mayCastleShort + " a3", "e8g8", "O-O", "rnbq1rk1/pppp1ppp/5n2/2b1p3/2B1P3/P4N2/1PPP1PPP/RNBQK2R"},
		{"White castles long", mayCastleLong, "e1c1", "O-O-O", "r3kbnr/pppqpppp/2n5/3p1b2/3P1B2/2N5/PPPQPPPP/2KR1BNR"},
		{"Black castles long", mayCastleLong + " a3", "e8c8", "O-O-O", "2kr1bnr/pppqpppp/2n5/3p1b2/3P1B2/P1N5/1PPQPPPP/R3KBNR"},
		{"White takes en passant", mayPassant, "e5d6", "exd6", "rnbqkbnr/1pp1pppp/p2P4/8/8/8/PPPP1PPP/RNBQKBNR"},
		{"Black takes en passant", "a3 e5 a4 e4 d4", "e4d3", "exd3", "rnbqkbnr/pppp1ppp/8/8/P7/3p4/1PP1PPPP/RNBQKBNR"},
		{"promotion", mayPromote, "b7b8q", "b8=Q", "rQ1qkbnr/2pppppp/2n5/8/8/8/1PPPPPPP/RNBQKBNR"},
		{"under-promotion by a capture", mayPromote, "b7a8n", "bxa8=N", "N2qkbnr/2pppppp/2n5/8/8/8/1PPPPPPP/RNBQKBNR"},
		{"check", "e4 f5", "d1h5", "Qh5+", "rnbqkbnr/ppppp1pp/8/5p1Q/4P3/8/PPPP1PPP/RNB1KBNR"},
		{"mate", "f3 e5 g4", "d8h4", "Qh4#", "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := after(t, c.before)
			mover, plies := g.Turn(), g.Plies()
			if san, err := g.Play(move(c.move)); san != c.san || err != nil {
				t.Fatalf("got %q, %v; want %q", san, err, c.san)
			}
			if !strings.HasPrefix(g.FEN(), c.board+" ") {
				t.Errorf("FEN is %s, want %s", g.FEN(), c.board)
			}
			if last, _ := g.Last(); last != move(c.move) || g.Turn() != mover.Other() || g.Plies() != plies+1 {
				t.Errorf("last move %v, %s to move, %d plies", last, g.Turn(), g.Plies())
			}
			if g.InCheck() != strings.ContainsAny(c.san, "+#") {
				t.Errorf("InCheck is %t", g.InCheck())
			}
		})
	}
}

func TestPromotionWaitsForAPiece(t *testing.T) {
	g := after(t, mayPromote)
	if _, err := g.Play(move("b7b8")); !errors.Is(err, rules.ErrPromotionNeeded) {
		t.Errorf("legal promotion: got %v", err)
	}
	if _, err := g.Play(move("b7c8")); err == nil || errors.Is(err, rules.ErrPromotionNeeded) {
		t.Errorf("illegal promotion: got %v", err)
	}
}

func TestDestinations(t *testing.T) {
	for _, c := range []struct{ name, before, from, want string }{
		{"a knight", "", "g1", "[f3 h3]"},
		{"an empty square", "", "e4", "[]"},
		{"the opponent's pawn", "", "e7", "[]"},
		{"castling", mayCastleShort, "e1", "[f1 g1 e2]"},
		{"en passant", mayPassant, "e5", "[d6 e6]"},
		{"a pinned pawn", pinnedPassant, "e5", "[e6]"},
		{"promotions count once", mayPromote, "b7", "[a8 b8]"},
		{"a drawn game", strings.Repeat(knightsOutAndBack, 4), "e2", "[]"},
	} {
		if got := fmt.Sprint(after(t, c.before).Destinations(square(c.from))); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestCopiesGoTheirOwnWays(t *testing.T) {
	original := after(t, "e4 e5 Nf3")
	duplicate := *original
	play(t, original, "Nc6")
	play(t, &duplicate, "d6")
	if last, _ := original.Last(); last != move("b8c6") {
		t.Errorf("the original's last move became %v", last)
	}
}
