package main

import (
	"slices"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

func TestGamesAreReproducible(t *testing.T) {
	moves := func(seed int) []rules.Move {
		game, err := imperfectGame(seed, 0)
		if err != nil {
			t.Fatal(err)
		}
		return game.Moves()
	}
	if first := moves(1); !slices.Equal(first, moves(1)) || slices.Equal(first, moves(2)) {
		t.Error("the seed does not decide the game")
	}
}

func TestRecordedGamesAreLegal(t *testing.T) {
	for number := range 50 {
		if game, err := gameToJudge(0, number); err != nil || game.Plies() == 0 {
			t.Errorf("game %d: %d plies, %v", number+1, game.Plies(), err)
		}
	}
	if _, err := gameToJudge(0, 50); err == nil {
		t.Error("there is a game after the last")
	}
}

func TestTally(t *testing.T) {
	game, err := rules.ReadPGN("e4 e5 Nf3 Nc6")
	if err != nil {
		t.Fatal(err)
	}
	scores := func(centipawns ...int) (analysis computer.Analysis) {
		for _, n := range centipawns {
			analysis = append(analysis, computer.Evaluation{Score: computer.Score{Centipawns: n}})
		}
		return analysis
	}
	var got tally
	// Ours are blunder, blunder, mistake and blunder. Theirs are blunder, mistake, blunder and sound.
	got.add(game, scores(0, -200, 0, -130, 100), scores(0, -200, -70, -300, -300))
	if want := (tally{moves: 4, found: share{1, 2}, confirmed: share{2, 3}}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
