package computer

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer/internal/search"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

func TestParseLevel(t *testing.T) {
	plain, _ := newPool(t, Config{})
	extended, _ := newPool(t, Config{Engine: Engine{Command: "stockfish"}})
	for text, want := range map[string]Level{"1": Beginner, "Club": Club, "6": Expert, "7": External, "ENGINE": External} {
		if got, err := extended.ParseLevel(text); got != want || err != nil {
			t.Errorf("%s: got %s, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "0", "7", "engine", "hard"} {
		_, err := plain.ParseLevel(text)
		wantError(t, err, "choose 1 to 6, or one of beginner, novice, casual, club, strong, expert")
	}
}

// playOut is repeatable, as only their skills limit the levels. It claims draws.
func playOut(t *testing.T, game rules.Game, seed uint64, levels [2]Level) rules.Outcome {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	for len(game.Legal()) > 0 && game.ClaimDraw() != nil {
		skill, _ := levels[game.Turn()].skill(game)
		if _, err := game.Play(search.Best(t.Context(), game, skill, time.Hour, random)); err != nil {
			t.Fatal(err)
		}
	}
	outcome, _ := game.Outcome()
	return outcome
}

func TestEvenABeginnerMatesALoneKing(t *testing.T) {
	for _, fen := range []string{
		"8/8/8/3k4/8/8/8/R3K3 w",
		"7K/8/8/8/4k3/8/8/6R1 b",
		"4k3/8/4K3/4P3/8/8/8/8 w",
	} {
		t.Run(fen, func(t *testing.T) {
			t.Parallel()
			if got := playOut(t, fromPGN(t, fmt.Sprintf("[FEN %q]", fen)), 1, [2]Level{Beginner, Strong}); got.Ending != rules.Checkmate {
				t.Errorf("it ended in %s", got.Ending)
			}
		})
	}
}

// The benchmark compares the higher levels, whose games take too long for a test.
func TestLowLevelsRiseInStrength(t *testing.T) {
	for _, levels := range [][2]Level{{Beginner, Novice}, {Novice, Casual}, {Casual, Club}} {
		t.Run(string(levels[1]), func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(2) {
				if got := playOut(t, rules.Game{}, seed, levels); got.Result() != "0-1" {
					t.Errorf("seed %d: %s against %s ended %s", seed, levels[0], levels[1], got.Result())
				}
			}
		})
	}
}
