package computer

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// mateInOne is answered with Qh4# by the built-in engine, however short its time.
const mateInOne = "f3 e5 g4"

func newPool(t *testing.T, config Config) (*Pool, *strings.Builder) {
	t.Helper()
	log := new(strings.Builder)
	pool, err := config.New(slog.New(slog.NewTextHandler(log, nil)))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(pool.Close)
	return pool, log
}

func fromPGN(t *testing.T, pgn string) rules.Game {
	t.Helper()
	game, err := rules.ReadPGN(pgn)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// answer returns the pool's move in algebraic notation.
func answer(t *testing.T, pool *Pool, game rules.Game, level Level, left time.Duration) string {
	t.Helper()
	m, err := pool.Move(t.Context(), game, level, left)
	if err != nil {
		t.Fatal(err)
	}
	san, err := game.Play(m)
	if err != nil {
		t.Fatalf("%s in %s: %v", m.Coordinates(), game.FEN(), err)
	}
	return san
}

func wantText(t *testing.T, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("got %q, want it to hold %q", got, want)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func TestBadSettings(t *testing.T) {
	for reason, config := range map[string]Config{
		"think_time is 2ns: set it from 10ms to 60s": {ThinkTime: 2},
		"think_time is -1s":                          {ThinkTime: -time.Second},
		"think_time is 1h0m0s":                       {ThinkTime: time.Hour},
		"searches is -1: set it from 1 to 64":        {Searches: -1},
		"searches is 65":                             {Searches: 65},
		"but no command":                             {Engine: Engine{Options: map[string]string{"Hash": "1"}}},
		"on one line":                                {Engine: Engine{Command: "x", Options: map[string]string{"Hash": "1\nquit"}}},
		"give it a name":                             {Engine: Engine{Command: "x", Options: map[string]string{" ": "1"}}},
	} {
		_, err := config.New(nil)
		wantError(t, err, reason)
	}
}

func TestEveryLevelMatesInOneWhateverTheClock(t *testing.T) {
	pool, log := newPool(t, Config{})
	// A saved game can still ask for an engine that the owner has since removed.
	for _, level := range append(pool.Levels(), External) {
		for _, left := range []time.Duration{0, time.Minute, 1, -time.Second} {
			if got := answer(t, pool, fromPGN(t, mateInOne), level, left); got != "Qh4#" {
				t.Errorf("%s with %s left played %s", level, left, got)
			}
		}
	}
	if log.Len() > 0 {
		t.Errorf("logged %s", log)
	}
}

func TestRefusals(t *testing.T) {
	pool, _ := newPool(t, Config{})
	_, err := pool.Move(t.Context(), fromPGN(t, mateInOne+" Qh4"), Expert, 0)
	wantError(t, err, "the game is over")
	_, err = pool.Move(t.Context(), rules.Game{}, "wizard", 0)
	wantError(t, err, `no level "wizard"`)
}

func TestCancelledSearchFreesItsPlace(t *testing.T) {
	pool, _ := newPool(t, Config{})
	pool.config.ThinkTime = time.Hour
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := pool.Move(ctx, rules.Game{}, Expert, 0); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
	wantText(t, answer(t, pool, fromPGN(t, mateInOne), Expert, 0), "Qh4#")
}

func TestSearchesWaitTheirTurn(t *testing.T) {
	engine := newFake(t, "hangs")
	pool, log := newPool(t, Config{Searches: 2, Engine: engine.Engine})
	pool.external.grace = time.Hour
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	game := fromPGN(t, mateInOne)
	ended := make(chan error, 2)
	for range 2 {
		go func() {
			_, err := pool.Move(ctx, game, External, 0)
			ended <- err
		}()
	}
	first, second := engine.process(t), engine.process(t)
	untilThinking(t, first)
	untilThinking(t, second)

	brief, stop := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer stop()
	if _, err := pool.Move(brief, game, Beginner, 0); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("a third search did not wait: %v", err)
	}
	// One whose clock is running does not wait for its flag to fall.
	wantText(t, answer(t, pool, game, Expert, time.Second), "Qh4#")

	cancel()
	for range 2 {
		if err := <-ended; !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
	untilDead(t, first)
	untilDead(t, second)
	if log.Len() > 0 || pool.external.banned() {
		t.Errorf("the engine was blamed for a cancelled search: %s", log)
	}
	wantText(t, answer(t, pool, game, Beginner, 0), "Qh4#")
}
