package rules_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

func TestAMoveIsReadInThePlayersLettersOrRefusedIfInDoubt(t *testing.T) {
	const (
		start     = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
		castles   = "4k3/8/8/8/8/8/8/4K2R w K - 0 1"
		captures  = "k7/8/8/4p2Q/3P4/8/8/4K3 w - - 0 1"
		promotion = "8/4P3/8/8/8/k7/8/4K3 w - - 0 1"
	)
	for _, each := range []struct{ language, fen, typed, want string }{
		{"de", start, "Sf3", "g1f3"}, {"de_at", start, "1. sf3!", "g1f3"}, {"de", start, "Nf3", "g1f3"}, {"de", start, "Sg1-f3", "g1f3"},
		{"de", start, "D4", "d2d4"}, {"de", start, "D2D4", "d2d4"}, {"de", start, "d2 d4", "d2d4"}, {"de", start, "b4", "b2b4"}, {"de", start, "B2B4", "b2b4"},
		{"de", start, "Be4", `"Be4" can mean the bishop or the pawn: type the two squares instead, such as e2e4`},
		{"de", start, "Lc4", "the path from f1 to c4 is blocked"},
		{"en", start, "Sf3", "can't read"}, {"es", start, "Sf3", "can't read"},
		{"es", start, "Cf3", "g1f3"}, {"es", start, "c4", "c2c4"}, {"es", start, "Cc3", "b1c3"},
		{"ru", start, "Кf3", "g1f3"}, {"ru", start, "Kf3", "can mean the king or the knight"}, {"zh_cn", start, "马f3", "g1f3"},
		{"es", castles, "Rd1", "e1d1"}, {"es", castles, "Tf1", "h1f1"}, {"es", castles, "Kf1", "e1f1"}, {"en", castles, "Rf1", "h1f1"},
		{"es", castles, "Rf1", "can mean the king or the rook"}, {"es", castles, "Rg1", "can mean the king or the rook"},
		{"es", castles, "rh5", "such as h1h5"}, {"es", castles, "O-O", "e1g1"}, {"ru", castles, "Крf1", "e1f1"}, {"ru", castles, "Лf1", "h1f1"},
		{"de", captures, "Dxe5", "h5e5"}, {"de", captures, "dxe5", "d4e5"}, {"de", captures, "DXE5", "can mean the queen or the pawn"},
		{"de", "4k3/8/8/4p3/3P4/8/8/Q3K3 w - - 0 1", "Dxe5", "the path from a1 to e5 is blocked"},
		{"de", promotion, "e8=D", "e7e8q"}, {"de", promotion, "e8L+", "e7e8b"}, {"es", promotion, "e7e8c", "e7e8n"},
		{"es", promotion, "e7e8r", "e7e8r"}, {"ru", promotion, "e8Ф", "e7e8q"},
	} {
		g, err := rules.FromFEN(each.fen)
		if err != nil {
			t.Fatal(err)
		}
		move, err := rules.LettersOf(each.language).Parse(&g, each.typed)
		if err == nil && move.Coordinates() != each.want || err != nil && (len(each.want) < 6 || !strings.Contains(err.Error(), each.want)) {
			t.Errorf("%s in %s: got %s (%v), want %s", each.typed, each.language, move.Coordinates(), err, each.want)
		}
	}
}

func TestNoMoveInAnyLettersIsPlayedAsAnother(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var g rules.Game
	for range 80 {
		legal := g.Legal()
		if len(legal) == 0 {
			break
		}
		for _, move := range legal {
			trial := g
			san, _ := trial.Play(move)
			for _, language := range []string{"de", "es", "ru", "zh"} {
				letters := rules.LettersOf(language)
				for _, typed := range []string{letters.Write(san), san, move.Coordinates()} {
					got, err := letters.Parse(&g, typed)
					if doubtful := strings.ContainsAny(typed[:1], "BRK"); err == nil && got != move || err != nil && !doubtful {
						t.Fatalf("%s in %s at %s: got %s (%v)", typed, language, g.FEN(), got.Coordinates(), err)
					}
				}
			}
		}
		if _, err := g.Play(legal[random.IntN(len(legal))]); err != nil {
			t.Fatal(err)
		}
	}
}
