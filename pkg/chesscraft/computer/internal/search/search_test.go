package search

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// best gives all the time that is needed, so that only skill decides the move.
func best(t testing.TB, game rules.Game, skill Skill, seed uint64) rules.Move {
	return Best(t.Context(), game, skill, time.Hour, rand.New(rand.NewPCG(seed, 0)))
}

func TestChoices(t *testing.T) {
	for _, c := range []struct{ name, fen, moves, want, avoid string }{
		{name: "mates in one", fen: startFEN, moves: "f3 e5 g4", want: "Qh4#"},
		{name: "gives the queen for a smothered mate", fen: "5r1k/6pp/7N/3Q4/8/8/8/6K1 w", want: "Qg8+"},
		{name: "gives a rook for a quiet mate", fen: "kbK5/pp6/1P6/8/8/8/8/R7 w", want: "Ra6"},
		{name: "forks", fen: "q3k3/7p/8/3N4/8/8/7P/4K3 w", want: "Nc7+"},
		{name: "promotes to a knight", fen: "8/2q1P1k1/8/8/8/8/6PP/7K w", want: "e8=N+"},
		{name: "takes en passant from a set position", fen: "7k/8/8/Pp6/8/8/8/7K w - b6", want: "axb6"},
		{name: "leaves a defended pawn", fen: startFEN, moves: "e4 e5 Qh5 Nc6", avoid: "Qxe5+ Qxf7+ Qxh7"},
		{name: "does not stalemate", fen: "7k/5K2/8/6Q1/8/8/8/8 w", avoid: "Qg6 Qf5"},
		{name: "checks for ever when lost", fen: "6k1/6p1/8/7Q/8/rr6/q5PP/7K w", want: "Qe8+"},
		{name: "repeats when a queen down", fen: "1n2k3/8/8/q7/8/8/6PP/6NK w", moves: "Nh3 Nc6 Ng1 Nb8 Nh3 Nc6", want: "Ng1"},
		{name: "moves a pawn before the fiftieth move", fen: "8/8/4k3/8/8/8/P7/KQ6 w - - 99 90", want: "a3 a4"},
		{name: "mates with the fiftieth move", fen: "7k/8/6K1/8/8/8/P7/1R6 w - - 99 90", want: "Rb8#"},
		{name: "saves its rook though a draw can be claimed", fen: "7k/8/8/8/8/2b5/8/R6K w - - 110 90", avoid: "Kg1 Kg2 Kh2 Ra5 Re1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			game := setUp(t, c.fen, c.moves)
			got := play(t, &game, best(t, game, Skill{Depth: 7}, 1))
			if c.want != "" && !slices.Contains(strings.Fields(c.want), got) || slices.Contains(strings.Fields(c.avoid), got) {
				t.Errorf("played %s", got)
			}
		})
	}
}

func TestDoesNotRepeatWhenAhead(t *testing.T) {
	const fen = "4k3/pp6/8/8/8/8/PPP5/1N2K2R w"
	game := setUp(t, fen, "")
	favourite := best(t, game, Skill{Depth: 4}, 1)
	back := rules.Move{From: favourite.To, To: favourite.From}
	game = setUp(t, fen, favourite.Coordinates()+" Kd8 "+back.Coordinates()+" Ke8")
	if best(t, game, Skill{Depth: 4}, 1) == favourite {
		t.Errorf("played %s again", favourite.Coordinates())
	}
}

func TestOversight(t *testing.T) {
	game := setUp(t, startFEN, "e4 e5 Qh5 Nc6")
	if got := play(t, &game, best(t, game, Skill{Depth: 3, Oversight: 1}, 1)); !strings.HasPrefix(got, "Qx") {
		t.Errorf("played %s, and grabbed no defended pawn", got)
	}
}

func TestNoiseVariesMovesButMissesNoMate(t *testing.T) {
	openings := map[rules.Move]bool{}
	for seed := range uint64(20) {
		skill := Skill{Depth: 2, Noise: 300, Oversight: 0.5}
		openings[best(t, rules.Game{}, skill, seed)] = true
		game := setUp(t, startFEN, "f3 e5 g4")
		if got := play(t, &game, best(t, game, skill, seed)); got != "Qh4#" {
			t.Errorf("seed %d: played %s", seed, got)
		}
	}
	if len(openings) < 5 {
		t.Errorf("only %d different first moves", len(openings))
	}
}

// Several moves that look good at first lose a piece to b5, and a retreat saves it.
func TestSearchThatIsCutShortDoesNotScoreOnlyARefutedMove(t *testing.T) {
	game := setUp(t, startFEN, "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O O-O Re1 a6 Nbd2 Ba7 Qa4 h6")
	for nodes := glance; nodes <= 8*glance; nodes += glance {
		if got := NewEngine(nodes).Evaluate(t.Context(), game, nil, nodes); got.Centipawns < -200 {
			t.Errorf("%d nodes: got %+v", nodes, got)
		}
	}
}

// Neither search would end in a lifetime if its limit were ignored.
func TestStopsWithALegalMove(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, fen := range []string{kiwipete, "rnb1kbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNB1KBNR w"} {
		for ctx, limit := range map[context.Context]time.Duration{cancelled: time.Hour, t.Context(): 0} {
			game := setUp(t, fen, "")
			play(t, &game, Best(ctx, game, Skill{}, limit, rand.New(rand.NewPCG(1, 1))))
		}
	}
}

func BenchmarkDepth10(b *testing.B) {
	game := setUp(b, kiwipete, "")
	for b.Loop() {
		best(b, game, Skill{Depth: 10}, 1)
	}
}
