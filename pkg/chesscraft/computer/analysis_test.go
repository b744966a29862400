package computer

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/programtest"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

const scholarsMate = "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7"

func analyse(t *testing.T, pool *Pool, game rules.Game) Analysis {
	t.Helper()
	analysis, err := pool.Analyse(t.Context(), game)
	if err != nil || len(analysis) != game.Plies()+1 {
		t.Fatalf("%d evaluations of %d plies: %v", len(analysis), game.Plies(), err)
	}
	return analysis
}

// withEachEngine fails if the built-in engine had to stand in for Stockfish.
func withEachEngine(t *testing.T, test func(*testing.T, *Pool)) {
	for _, name := range []string{"built-in", "stockfish"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			config := Config{AnalysisNodes: 5000}
			if name == "stockfish" {
				config.Engine = Engine{Command: programtest.Find(t, name), Options: map[string]string{"Skill Level": "0"}}
			}
			pool, log := newPool(t, config)
			pool.externalAnalyst.grace = time.Minute
			test(t, pool)
			if log.Len() > 0 {
				t.Errorf("logged %s", log)
			}
		})
	}
}

func TestAnalysisFindsTheBlunder(t *testing.T) {
	withEachEngine(t, func(t *testing.T, pool *Pool) {
		game := fromPGN(t, scholarsMate)
		analysis := analyse(t, pool, game)
		for ply, m := range game.Moves() {
			if got := Judge(analysis[ply], analysis[ply+1], m, rules.Colour(ply%2)); (got == Blunder) != (ply == 5) {
				t.Errorf("%s is a %s", game.SAN()[ply], got)
			}
		}
		saved, _ := json.Marshal(analysis[6:])
		wantText(t, string(saved), `[{"mate":1,"best":"h5f7"},{"cp":30000}]`)
	})
}

func TestEvaluationsAndOnlyMoves(t *testing.T) {
	withEachEngine(t, func(t *testing.T, pool *Pool) {
		for _, c := range []struct {
			name, pgn, best string
			mate            int
			only            bool
		}{
			{name: "the start", pgn: "e4"},
			{name: "Black mates", pgn: mateInOne, best: "d8h4", mate: -1},
			{name: "a fork", pgn: `[FEN "q3k3/7p/8/3N4/8/8/PP5P/4K3 w"]`, best: "d5c7", only: true},
			{name: "a hanging queen", pgn: "e4 a6 d3 Nf6 Qh5", best: "f6h5", only: true},
			{name: "two ways to take it", pgn: "e4 g6 d3 Nf6 Qh5"},
			{name: "one legal move", pgn: `[FEN "7k/8/8/8/8/8/5PqP/R5K1 w"]`, best: "g1g2"},
			{name: "being mated", pgn: `[FEN "7k/8/6K1/8/8/8/8/R7 b"]`, best: "h8g8", mate: 1},
			{name: "stalemate", pgn: `[FEN "7k/5K2/8/6Q1/8/8/8/8 w"] Qg6`, best: "a1a1"},
		} {
			got, only, err := pool.OnlyMove(t.Context(), fromPGN(t, c.pgn))
			if err != nil || got.Score.Mate != c.mate || c.best != "" && got.Best.Coordinates() != c.best || c.mate >= 0 && only != c.only {
				t.Errorf("%s: got %+v, %t, %v", c.name, got, only, err)
			}
		}
	})
}

func TestResignationDoesNotChangeThePosition(t *testing.T) {
	pool, _ := newPool(t, Config{AnalysisNodes: 2000})
	game := fromPGN(t, mateInOne)
	if err := game.Resign(rules.Black); err != nil {
		t.Fatal(err)
	}
	got, err := pool.Evaluate(t.Context(), game)
	if analysis := analyse(t, pool, game); err != nil || got.Score.Mate != -1 || analysis[3] != got {
		t.Errorf("got %+v and %+v, %v", got, analysis[3], err)
	}
}

func TestAnalysisIsRepeatableAndSurvivesSaving(t *testing.T) {
	pool, _ := newPool(t, Config{AnalysisNodes: 2000})
	game := fromPGN(t, `[FEN "6nr/5Ppk/6pp/8/8/8/8/K7 w"] Kb1 Nf6 f8=Q`)
	saved, _ := json.Marshal(analyse(t, pool, game))
	wantText(t, string(saved), "f7f8n")
	var loaded Analysis
	if err := json.Unmarshal(saved, &loaded); err != nil || !slices.Equal(loaded, analyse(t, pool, game)) {
		t.Errorf("%s came back as %v, %v", saved, loaded, err)
	}
	wantError(t, json.Unmarshal([]byte(`[{"best":"e9"}]`), &loaded), "not in the form e2e4")
}

func TestJudge(t *testing.T) {
	cp := func(n int) Score { return Score{Centipawns: n} }
	best, other := rules.Move{To: 1}, rules.Move{To: 2}
	for _, c := range []struct {
		before, after Score
		want          Judgement
	}{
		{cp(0), cp(-54), Sound},
		{cp(0), cp(-55), Inaccuracy},
		{cp(0), cp(-111), Mistake},
		{cp(0), cp(-169), Blunder},
		{cp(1500), cp(1000), Sound},
		{cp(0), Score{Mate: -3}, Blunder},
		{cp(-800), Score{Mate: -3}, Mistake},
		{cp(-1200), Score{Mate: -3}, Inaccuracy},
		{cp(-650), Score{Mate: -3}, Blunder},
		{cp(-650), Score{Mate: -4}, Inaccuracy},
		{Score{Mate: 12}, cp(650), Inaccuracy},
		{Score{Mate: 12}, cp(0), Blunder},
		{Score{Mate: 2}, cp(0), Blunder},
		{Score{Mate: 2}, cp(1200), Inaccuracy},
		{Score{Mate: 2}, Score{Mate: -1}, Blunder},
		{Score{Mate: 2}, Score{Mate: 9}, Sound},
		{Score{Mate: -9}, Score{Mate: -1}, Sound},
		{Score{Mate: 1}, cp(Checkmate), Sound},
	} {
		for _, mover := range []rules.Colour{rules.White, rules.Black} {
			before, after := Evaluation{Score: c.before.For(mover), Best: best}, Evaluation{Score: c.after.For(mover)}
			if got := Judge(before, after, other, mover); got != c.want || Judge(before, after, best, mover) != Sound {
				t.Errorf("%s going from %+v to %+v: got %s, want %s", mover, c.before, c.after, got, c.want)
			}
		}
	}
	if got := cp(300).Chances(); math.Abs(got-0.5022) > 0.0001 || cp(-Checkmate).Chances() != -1 {
		t.Errorf("three pawns give chances of %f", got)
	}
}

func TestOwnersEngineAnalysesAtFullStrength(t *testing.T) {
	engine := newFake(t, "info multipv 1 score cp 40 pv a7a6\ninfo multipv 2 score cp 9\ninfo score cp 90 lowerbound\ninfo string score cp 7\nbestmove a7a6")
	engine.Options = map[string]string{"skill level": "3", "UCI_Elo": "1400"}
	pool, log := newPool(t, Config{AnalysisNodes: 1000, Engine: engine.Engine})
	got, err := pool.Evaluate(t.Context(), fromPGN(t, "d4"))
	if err != nil || got.Score != (Score{Centipawns: -40}) || got.Best.Coordinates() != "a7a6" || log.Len() > 0 {
		t.Errorf("got %+v, %v, and logged %q", got, err, log)
	}
	pool.Close()
	told := strings.Join(untilDead(t, engine.process(t)), "\n")
	wantText(t, told, "uci\nucinewgame")
	wantText(t, told, "go nodes 1000 ")
}

func TestBuiltInEngineAnalysesForABrokenOne(t *testing.T) {
	for habit, reason := range map[string]string{
		"bestmove a7a6":                    "it gave no score",
		"info score cp 900\nbestmove d8h4": "it does not obey searchmoves",
	} {
		pool, log := newPool(t, Config{AnalysisNodes: 1000, Engine: newFake(t, habit).Engine})
		got, _, err := pool.OnlyMove(t.Context(), fromPGN(t, mateInOne))
		if err != nil || got.Best.Coordinates() != "d8h4" {
			t.Errorf("got %+v, %v", got, err)
		}
		wantText(t, log.String(), reason)
	}
}

func TestAnalysisHoldsUpNoMove(t *testing.T) {
	engine := newFake(t, "hangs")
	pool, log := newPool(t, Config{Engine: engine.Engine})
	pool.externalAnalyst.grace = time.Hour
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	game, ended := fromPGN(t, mateInOne), make(chan error)
	go func() {
		_, err := pool.Analyse(ctx, game)
		ended <- err
	}()
	untilThinking(t, engine.process(t))
	wantText(t, answer(t, pool, game, Expert, 0), "Qh4#")

	brief, stop := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer stop()
	if _, err := pool.Evaluate(brief, rules.Game{}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("a second position was analysed at the same time: %v", err)
	}
	cancel()
	if err := <-ended; !errors.Is(err, context.Canceled) || log.Len() > 0 {
		t.Errorf("got %v, and logged %q", err, log)
	}
}

func TestLongGameIsAnalysedInStretches(t *testing.T) {
	var game rules.Game
	for random := rand.New(rand.NewPCG(1, 1)); game.Plies() < fullEffortPositions+10; {
		legal := game.Legal()
		if _, err := game.Play(legal[random.IntN(len(legal))]); err != nil {
			t.Fatal(err)
		}
	}
	pool, _ := newPool(t, Config{AnalysisNodes: 1})
	analysis, position := analyse(t, pool, game), game.Start()
	for ply, m := range game.Moves() {
		if !slices.Contains(position.Legal(), analysis[ply].Best) {
			t.Fatalf("ply %d: %+v is not of %s", ply, analysis[ply], position.FEN())
		}
		_, _ = position.Play(m)
	}
}
