package engine_test

import (
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestTimersFireInOrderUnlessMovedOrCancelled(t *testing.T) {
	tb := newTable(t, gametest.Config{})
	tb.Advance(time.Hour)
	tb.do("a", func(_ *pad, tx game.Tx) {
		for _, name := range []string{"moved", "cancelled", "second", "first"} {
			tx.After(name, 5*time.Second)
		}
	})
	tb.Advance(time.Second)
	tb.do("a", func(_ *pad, tx game.Tx) { tx.After("moved", time.Minute); tx.Cancel("cancelled") })

	tb.Advance(time.Hour)

	tb.wantNotes("a", "first@5s second@5s moved@1m1s")
}

func TestNoClockRunsInAnOutage(t *testing.T) {
	tb := newTable(t, gametest.Config{})
	tb.do("a", func(_ *pad, tx game.Tx) { tx.After("flag", time.Minute) })
	tb.Advance(20 * time.Second)
	tb.write("a", "move")
	// Time since the last write is given back.
	tb.Advance(5 * time.Second)

	tb.Crash(24 * time.Hour)

	tb.Advance(39 * time.Second)
	tb.wantNotes("a", "move")
	tb.Advance(time.Second)
	tb.wantNotes("a", "move flag@1m0s")
	tb.Crash(0)
	tb.Advance(time.Hour)
	tb.wantNotes("a", "move flag@1m0s")
}

func TestATimerWaitsForTheDisk(t *testing.T) {
	tb := newTable(t, gametest.Config{AllowFaults: true})
	tb.do("a", func(_ *pad, tx game.Tx) { tx.After("bell", time.Second) })
	tb.FailWritesAfter(0)
	tb.Advance(3 * time.Second)
	tb.wantNotes("a", "")

	tb.FailWritesAfter(-1)
	tb.Advance(time.Minute)

	tb.wantNotes("a", "bell@4s")
}

func TestARefusedTimerDoesNotHoldUpTheNext(t *testing.T) {
	tb := newTable(t, gametest.Config{})
	tb.react = func(_ game.Tx, event game.Event) error {
		if event == (game.Timer{Name: "bad"}) {
			return errRefused
		}
		return nil
	}
	tb.do("a", func(_ *pad, tx game.Tx) { tx.After("bad", time.Second); tx.After("good", 2*time.Second) })

	tb.Advance(time.Minute)

	tb.wantNotes("a", "good@2s")
}
