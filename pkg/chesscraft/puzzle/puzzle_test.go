package puzzle_test

import (
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/puzzle"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

func lineOf(t *testing.T, fen, moves string) puzzle.Line {
	t.Helper()
	line, err := puzzle.Puzzle{FEN: fen, Moves: moves}.Line()
	if err != nil {
		t.Fatal(err)
	}
	return line
}

func TestAnyMateIsAccepted(t *testing.T) {
	line := lineOf(t, "6k1/p4ppp/8/8/8/8/8/2RR2K1 b - - 0 1", "a7a6 d1d8")
	for typed, want := range map[string]bool{"Rd8": true, "Rc8": true, "Rd7": false} {
		move, err := line.Positions[1].Parse(typed)
		if got := line.Accepts(1, move); err != nil || got != want {
			t.Errorf("%s: accepted is %v (%v)", typed, got, err)
		}
	}
}

func TestAnIDNeverChanges(t *testing.T) {
	first := lineOf(t, "6k1/p4ppp/8/8/8/8/8/2RR2K1 b - - 0 1", "a7a6 d1d8").ID()
	transposed := lineOf(t, "7k/5ppp/p7/8/8/8/8/2RR2K1 b - - 4 30", "h8g8 c1c8").ID()
	if first != transposed || first != 9011657325063233852 {
		t.Errorf("the IDs are %d and %d", first, transposed)
	}
}

func TestThemes(t *testing.T) {
	for _, c := range []struct{ want, fen, moves string }{
		{"backRankMate mate", "6k1/p4ppp/8/8/8/8/8/3R2K1 b - - 0 1", "a7a6 d1d8"},
		{"smotheredMate sacrifice mate", "5rk1/6pp/7N/3Q4/8/8/8/6K1 b - - 0 1", "g8h8 d5g8 f8g8 h6f7"},
		{"fork", "r3k3/7p/8/3N4/8/8/7P/6K1 b - - 0 1", "h7h6 d5c7 e8d7 c7a8"},
		{"skewer", "q7/7p/8/k7/8/8/7P/5RK1 b - - 0 1", "h7h6 f1a1 a5b6 a1a8"},
		{"pin quietMove", "4k3/7p/8/4q3/8/8/5K1P/R7 b - - 0 1", "h7h6 a1e1 h6h5 e1e5"},
		{"discoveredAttack", "4k3/7p/8/8/4N3/1q6/7P/4R2K b - - 0 1", "h7h6 e4d2 e8d7 d2b3"},
		{"promotion", "8/P6p/6k1/8/8/8/8/6K1 b - - 0 1", "h7h6 a7a8q"},
		{"hangingPiece", "4k3/8/5n2/8/8/8/7P/3R2K1 b - - 0 1", "f6d5 d1d5"},
	} {
		if got := lineOf(t, c.fen, c.moves).Puzzle().Themes; got != c.want {
			t.Errorf("%s: got the themes %q, want %q", c.moves, got, c.want)
		}
	}
}

func TestRefute(t *testing.T) {
	pool, err := computer.Config{AnalysisNodes: 5000}.New(nil)
	if err != nil {
		t.Fatal(err)
	}
	defer pool.Close()
	for _, c := range []struct{ name, fen, mistake, want string }{
		{"a mate", "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3", "Nf6", "h5f7"},
		{"a fork", "q3k3/pp5p/8/3N4/8/8/PP3PPP/6K1 b - - 0 1", "h6", "d5c7 c7a8"},
		{"two ways to take it", "rnbqkbnr/pppp1ppp/8/4p3/3PP3/5N2/PPP2PPP/RNBQKB1R b KQkq - 1 3", "Qg5", ""},
		{"no mistake", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "e4", ""},
	} {
		position, _ := rules.FromFEN(c.fen)
		mistake, err := position.Parse(c.mistake)
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		if line, ok, _ := puzzle.Refute(t.Context(), pool, position, mistake); ok {
			// The replies are the engine's choice.
			for ply := 1; ply < len(line.Moves); ply += 2 {
				got = strings.TrimSpace(got + " " + line.Moves[ply].Coordinates())
			}
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
