package computer

import (
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/programtest"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

func TestConversationWithASoundEngine(t *testing.T) {
	// The second answer is out of turn, and must not be taken for the next move.
	engine := newFake(t, "info depth 1\nbestmove a7a6 ponder a2a3\nbestmove h7h6")
	engine.Options = map[string]string{"skill level": "3", "Hsah": "1"}
	pool, log := newPool(t, Config{ThinkTime: 50 * time.Millisecond, Engine: engine.Engine})
	const fen = "4k3/p6p/8/8/8/8/8/R3K3 b Q - 3 40"
	wantText(t, answer(t, pool, fromPGN(t, mateInOne), External, 0), "a6")
	wantText(t, answer(t, pool, fromPGN(t, `[FEN "`+fen+`"]`), External, time.Hour), "a6")
	wantText(t, answer(t, pool, fromPGN(t, mateInOne), Expert, 0), "Qh4#")
	wantText(t, answer(t, pool, fromPGN(t, mateInOne), External, time.Second), "Qh4#")
	pool.Close()

	want := []string{
		"uci", "setoption name skill level value 3", "ucinewgame", "isready",
		"position fen " + new(rules.Game).FEN() + " moves f2f3 e7e5 g2g4", "isready", "go movetime 50",
		"position fen " + fen, "isready", "go movetime 50",
	}
	if got := untilDead(t, engine.process(t)); !slices.Equal(got, want) {
		t.Errorf("the engine was told %q", got)
	}
	wantText(t, log.String(), "options=[Hsah]")
}

func TestBrokenEngineCostsNoGame(t *testing.T) {
	for habit, reason := range map[string]string{
		"hangs":                 "it did not answer in time",
		"hangs behind a script": "it did not answer in time",
		"dies":                  `it quit, after saying \"out of memory\"`,
		"floods lines":          "it flooded its output",
		"floods one line":       "it flooded its output",
		"bestmove e8e1":         `its move \"e8e1\" is not legal`,
		"bestmove (none)":       `its move \"(none)\" is not legal`,
		"bestmove":              `its move \"\" is not legal`,
	} {
		t.Run(habit, func(t *testing.T) {
			if habit == "hangs behind a script" && runtime.GOOS == "windows" {
				t.Skip("Windows has no process groups to kill")
			}
			t.Parallel()
			engine := newFake(t, habit)
			pool, log := newPool(t, Config{ThinkTime: minThinkTime, Engine: engine.Engine})
			wantText(t, answer(t, pool, rules.Game{}, External, 0), "e4")
			if strings.Contains(reason, "in time") {
				pool.external.grace = 100 * time.Millisecond
			}
			for range 2 {
				wantText(t, answer(t, pool, fromPGN(t, mateInOne), External, 0), "Qh4#")
			}
			untilDead(t, engine.process(t))
			wantText(t, log.String(), reason)
			if strings.Count(log.String(), "\n") != 1 || log.Len() > 1000 {
				t.Errorf("want one short line in the log, got %s", log)
			}
		})
	}
}

func TestEngineThatNeverSpeaks(t *testing.T) {
	pool, log := newPool(t, Config{ThinkTime: minThinkTime, Engine: newFake(t, "is mute").Engine})
	pool.external.grace = 100 * time.Millisecond
	wantText(t, answer(t, pool, fromPGN(t, mateInOne), External, 0), "Qh4#")
	wantText(t, log.String(), "waiting for uciok: it did not answer in time")
}

func TestClockCutsAHangShort(t *testing.T) {
	t.Parallel()
	engine := newFake(t, "hangs")
	pool, log := newPool(t, Config{ThinkTime: time.Minute, Engine: engine.Engine})
	pool.external.grace = time.Hour
	wantText(t, answer(t, pool, rules.Game{}, External, 0), "e4")
	wantText(t, answer(t, pool, fromPGN(t, mateInOne), External, 6*time.Second), "Qh4#")
	wantText(t, log.String(), "did not answer in time")
	told := untilDead(t, engine.process(t))
	var think int
	if _, err := fmt.Sscanf(told[len(told)-1], "go movetime %d", &think); err != nil || think > 200 {
		t.Errorf("with 6 seconds left, the engine was told %q", told)
	}
}

func TestFailedEngineIsStartedAgain(t *testing.T) {
	engine := newFake(t, "bestmove a7a6")
	pool, log := newPool(t, Config{ThinkTime: minThinkTime, Engine: engine.Engine})
	pool.external.ban = 0
	answer(t, pool, fromPGN(t, "a3 e5"), External, 0)
	wantText(t, log.String(), "not legal")
	untilDead(t, engine.process(t))
	wantText(t, answer(t, pool, fromPGN(t, mateInOne), External, 0), "a6")
}

func TestUnusedEngineIsEnded(t *testing.T) {
	engine := newFake(t, "bestmove a7a6")
	pool, _ := newPool(t, Config{Engine: engine.Engine})
	pool.external.linger = time.Millisecond
	for range 2 {
		wantText(t, answer(t, pool, fromPGN(t, mateInOne), External, 0), "a6")
		untilDead(t, engine.process(t))
	}
}

func TestMissingEngine(t *testing.T) {
	pool, log := newPool(t, Config{Engine: Engine{Command: filepath.Join(t.TempDir(), "absent")}})
	wantText(t, log.String(), "can't be run")
	wantText(t, answer(t, pool, fromPGN(t, mateInOne), External, 0), "Qh4#")
	wantText(t, log.String(), "it did not start")
}

func TestStockfish(t *testing.T) {
	t.Parallel()
	pool, log := newPool(t, Config{ThinkTime: 50 * time.Millisecond, Engine: Engine{
		Command: programtest.Find(t, "stockfish"),
		Options: map[string]string{"Hash": "1", "Move Overhead": "0"},
	}})
	pool.external.grace = time.Minute
	for _, c := range []struct{ pgn, want string }{
		{mateInOne, "Qh4#"},
		{`[FEN "6nr/5Ppk/6pp/8/8/8/8/K7 w"]`, "f8=N#"},
		{`[FEN "r3k3/8/8/8/8/8/5PPP/7K b q - 0 40"] O-O-O Kg1`, "Rd1#"},
	} {
		wantText(t, answer(t, pool, fromPGN(t, c.pgn), External, 0), c.want)
	}
	// The built-in engine finds those too, but could not have stood in silently.
	if log.Len() > 0 || len(pool.external.idle) != 1 {
		t.Errorf("%d processes are idle, and the log has %q", len(pool.external.idle), log)
	}
}
