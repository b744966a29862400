package rules_test

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

const lockedPawns = "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1"

func drawsOnTime(t *testing.T, g rules.Game, side rules.Colour) bool {
	t.Helper()
	must(t, g.Flag(side))
	outcome, _ := g.Outcome()
	return outcome.Drawn()
}

func TestWhiteRunsOutOfTimeWhereBlackMayNeverMate(t *testing.T) {
	for _, c := range []struct {
		name, fen string
		lost      bool
	}{
		{"locked pawns", lockedPawns, false},
		{"with bishops that can't get at them", "3bk3/8/8/p1p1p1p1/P1P1P1P1/8/8/3BK3 w", false},
		{"with pawn moves to spare", "4k3/p1p5/8/p1p1p1p1/P1P1P1P1/8/P5P1/4K3 w", false},
		{"in check from the wall", "4k3/8/8/p1p1p1p1/PpPpPpPp/KP1P1P1P/8/8 w", false},
		{"with a bishop that can only check", "4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/b3K3 w", false},
		{"the only move takes the last piece", "7k/8/8/8/8/8/6q1/7K w", false},
		{"a bishop can take a pawn", "2b1k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w", true},
		{"White's bishop can open the way", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 w", true},
		{"a knight jumps over", "1n2k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w", true},
		{"a rook goes between", "1r2k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w", true},
		{"a king walks round", "4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w", true},
		{"a king is behind the wall", "8/8/8/p1p1p1p1/P1P1P1P1/8/8/k3K3 w", true},
		{"a pawn is free", "4k3/7p/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w", true},
		{"en passant opens it", "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - c6", true},
		{"but not once that has lapsed", "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w", false},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := from(t, c.fen, "")
			must(t, g.Flag(rules.White))
			if c.lost {
				wantOutcome(t, g, "0-1", rules.FlagFall)
			} else {
				wantOutcome(t, g, "1/2-1/2", rules.FlagFallNoMate)
			}
		})
	}
}

func TestASavedWinOnTimeInALockedPositionStands(t *testing.T) {
	g := new(rules.Game)
	must(t, json.Unmarshal([]byte(`{"fen":"`+lockedPawns+`","moves":[],"outcome":{"ending":"flag_fall","winner":"black"}}`), g))
	wantOutcome(t, g, "0-1", rules.FlagFall)
}

// nearlyLocked returns a wall of pawns with the kings and a few more men strewn about.
func nearlyLocked(random *rand.Rand) (rules.Game, error) {
	walls := []string{"8/8/8/p1p1p1p1/P1P1P1P1/8/8/8", "8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/8", "8/8/8/1p2p2p/1P2P2P/8/8/8"}
	squares := []byte(strings.ReplaceAll(walls[random.IntN(len(walls))], "8", "11111111"))
	men := "Kk"
	for range random.IntN(3) {
		men += string("BbBbPpPpNr"[random.IntN(10)])
	}
	for _, man := range []byte(men) {
		if i := random.IntN(len(squares)); squares[i] != '/' {
			squares[i] = man
		}
	}
	fen := string(squares)
	for n := 8; n > 1; n-- {
		fen = strings.ReplaceAll(fen, strings.Repeat("1", n), string(rune('0'+n)))
	}
	return rules.FromFEN(fen)
}

// If no move ever leads from a drawn position to one that is not, none leads to a mate.
func TestNoMoveBringsAMateBackIntoReach(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 9))
	for found := 0; found < 20; {
		g, err := nearlyLocked(random)
		if err != nil || !drawsOnTime(t, g, rules.White) {
			continue
		}
		found++
		for legal := g.Legal(); len(legal) > 0 && g.Plies() < 40; legal = g.Legal() {
			if !drawsOnTime(t, g, rules.White) {
				t.Fatalf("Black may mate after %s", g.PGN(rules.Tags{}))
			}
			play(t, &g, legal[random.IntN(len(legal))].Coordinates())
		}
		if outcome, _ := g.Outcome(); outcome.Result() == "0-1" {
			t.Fatalf("Black has mated in %s", g.PGN(rules.Tags{}))
		}
	}
}

func BenchmarkFlag(b *testing.B) {
	for name, fen := range map[string]string{
		"start":         new(rules.Game).FEN(),
		"locked":        lockedPawns,
		"nearly locked": "1n2k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w",
		"no pawns":      "kqq5/qqq5/8/8/8/8/5QQQ/5QQK w",
	} {
		start, err := rules.FromFEN(fen)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if g := start; g.Flag(rules.White) != nil {
					b.Fatal("the game was over")
				}
			}
		})
	}
}
