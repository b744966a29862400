package rules_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// The games run in parallel so that the race detector sees any state they share.
func TestRandomGames(t *testing.T) {
	for seed := range uint64(4) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 64))
			g := after(t, []string{"", mayCastleShort, mayPassant, mayPromote}[seed%4])
			for moves := legalMoves(g); len(moves) > 0 && g.Plies() < 100; moves = legalMoves(g) {
				saved := save(t, g)
				checkLegalMovesParse(t, g, moves)
				checkOtherMovesAreRefused(t, g)
				if save(t, g) != saved {
					t.Fatalf("looking at %s changed it", saved)
				}
				if _, err := g.Play(moves[random.IntN(len(moves))]); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func legalMoves(g *rules.Game) []rules.Move {
	var moves []rules.Move
	for from := range rules.Square(64) {
		piece, _ := g.At(from)
		for _, to := range g.Destinations(from) {
			if piece.Kind != rules.Pawn || to.Rank() != 0 && to.Rank() != 7 {
				moves = append(moves, rules.Move{From: from, To: to})
				continue
			}
			for k := rules.Knight; k <= rules.Queen; k++ {
				moves = append(moves, rules.Move{From: from, To: to, Promotion: k})
			}
		}
	}
	return moves
}

func checkLegalMovesParse(t *testing.T, g *rules.Game, moves []rules.Move) {
	t.Helper()
	for _, m := range moves {
		next := *g
		san, err := next.Play(m)
		if err != nil || next.InCheck() != strings.ContainsAny(san, "+#") {
			t.Fatalf("%v in %s: got %q, %v; InCheck is %t", m, g.FEN(), san, err, next.InCheck())
		}
		coordinates := m.From.String() + m.To.String() + m.Promotion.Letter()
		for _, text := range []string{san, strings.ToLower(coordinates), strings.ToUpper(coordinates)} {
			if got, err := g.Parse(text); got != m || err != nil {
				t.Fatalf("%s in %s: got %v, %v; want %v", text, g.FEN(), got, err, m)
			}
		}
	}
}

func checkOtherMovesAreRefused(t *testing.T, g *rules.Game) {
	t.Helper()
	// These are all that is said when no real reason was found.
	vague := []string{"that move is not legal", "you can't castle now"}
	for from := range rules.Square(64) {
		legal := g.Destinations(from)
		for to := range rules.Square(64) {
			if slices.Contains(legal, to) {
				continue
			}
			if _, err := g.Play(rules.Move{From: from, To: to}); err == nil || slices.Contains(vague, err.Error()) {
				t.Fatalf("%s%s in %s: got %v, want a reason", from, to, g.FEN(), err)
			}
		}
	}
}
