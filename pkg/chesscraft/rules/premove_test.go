package rules_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

func TestPremoves(t *testing.T) {
	for _, c := range []struct{ name, before, from, want string }{
		{"a pawn may step, run or capture", "", "e7", "[e5 d6 e6 f6]"},
		{"a pawn that has moved only steps", "a4", "a4", "[a5 b5]"},
		{"a knight may take back", "", "g8", "[f6 h6 e7]"},
		{"a bishop looks through pieces", "", "c8", "[h3 g4 f5 a6 e6 b7 d7]"},
		{"a king may castle", "e4", "e1", "[c1 d1 f1 g1 d2 e2 f2]"},
		{"but not with a rook that has moved", "e4 h5 d4 Rh6", "e8", "[d7 e7 f7 c8 d8 f8]"},
		{"the side to move has none", "", "e2", "[]"},
		{"nor has an empty square", "", "e4", "[]"},
		{"nor a game that is over", foolsMate, "h4", "[]"},
	} {
		if got := fmt.Sprint(after(t, c.before).Premoves(square(c.from))); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestEveryLegalMoveCouldHaveBeenPremoved(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 9))
	for _, opening := range []string{mayCastleShort, mayCastleLong, mayPassant, mayPromote} {
		g := after(t, opening)
		for legal := g.Legal(); len(legal) > 0 && g.Plies() < 80; legal = g.Legal() {
			waiting := *g
			play(t, g, legal[random.IntN(len(legal))].Coordinates())
			missed := func(m rules.Move) bool { return !slices.Contains(waiting.Premoves(m.From), m.To) }
			if i := slices.IndexFunc(g.Legal(), missed); i >= 0 {
				t.Fatalf("%v is no premove in %s", g.Legal()[i], waiting.FEN())
			}
		}
	}
}
