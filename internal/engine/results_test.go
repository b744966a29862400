package engine_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

func (tb *table) wantResults(want string) {
	tb.t.Helper()
	succeed(tb.t, tb.call(func(call game.Call) error {
		results, err := call.Results("wins")
		if got := fmt.Sprintf("%s", results); got != want {
			tb.t.Errorf("the results are %s, want %s", got, want)
		}
		return err
	}))
}

func TestAResultIsRecordedOnceWhereverTheDiskFails(t *testing.T) {
	for writes, want := range []string{"[]", "[1 2]", "[1 2]", "[1 2]"} {
		tb := newTable(t, gametest.Config{AllowFaults: true})
		tb.FailWritesAfter(writes)
		_ = tb.try("a", func(_ *pad, tx game.Tx) error {
			tx.Record("wins", 1)
			tx.Record("wins", 2)
			tx.Close()
			return nil
		})

		tb.FailWritesAfter(-1)
		tb.Crash(0)
		tb.Advance(time.Minute)

		tb.wantResults(want)
		tb.wantRooms()
	}
}

func TestALaterRoomOfTheSameNameHasResultsOfItsOwn(t *testing.T) {
	tb := newTable(t, gametest.Config{})
	for range 2 {
		tb.do("a", func(_ *pad, tx game.Tx) { tx.Record("wins", 1); tx.Close() })
	}
	wantError(t, tb.try("a", func(_ *pad, tx game.Tx) error { tx.Record("wins", 2); return errRefused }), "refuses")

	tb.wantResults("[1 1]")
}
