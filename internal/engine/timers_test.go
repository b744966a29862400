package engine_test

import (
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestTimersFireInOrderUnlessMovedOrCancelled(t *testing.T) {
	fx := newFixture(t, gametest.Config{})
	fx.Advance(time.Hour)
	fx.do("a", func(_ *pad, tx game.Tx) {
		for _, name := range []string{"moved", "cancelled", "second", "first"} {
			tx.After(name, 5*time.Second)
		}
	})
	fx.Advance(time.Second)
	fx.do("a", func(_ *pad, tx game.Tx) { tx.After("moved", time.Minute); tx.Cancel("cancelled") })

	fx.Advance(time.Hour)

	fx.wantNotes("a", "first@5s second@5s moved@1m1s")
}

func TestNoClockRunsInAnOutage(t *testing.T) {
	fx := newFixture(t, gametest.Config{})
	fx.do("a", func(_ *pad, tx game.Tx) { tx.After("flag", time.Minute) })
	fx.Advance(20 * time.Second)
	fx.write("a", "move")
	// Time since the last write is given back.
	fx.Advance(5 * time.Second)

	fx.Crash(24 * time.Hour)

	fx.Advance(39 * time.Second)
	fx.wantNotes("a", "move")
	fx.Advance(time.Second)
	fx.wantNotes("a", "move flag@1m0s")
	fx.Crash(0)
	fx.Advance(time.Hour)
	fx.wantNotes("a", "move flag@1m0s")
}

func TestATimerWaitsForTheDisk(t *testing.T) {
	fx := newFixture(t, gametest.Config{AllowFaults: true})
	fx.do("a", func(_ *pad, tx game.Tx) { tx.After("bell", time.Second) })
	fx.FailWritesAfter(0)
	fx.Advance(3 * time.Second)
	fx.wantNotes("a", "")

	fx.FailWritesAfter(-1)
	fx.Advance(time.Minute)

	fx.wantNotes("a", "bell@4s")
}

func TestARefusedTimerDoesNotHoldUpTheNext(t *testing.T) {
	fx := newFixture(t, gametest.Config{})
	fx.react = func(_ game.Tx, event game.Event) error {
		if event == (game.Timer{Name: "bad"}) {
			return errRefused
		}
		return nil
	}
	fx.do("a", func(_ *pad, tx game.Tx) { tx.After("bad", time.Second); tx.After("good", 2*time.Second) })

	fx.Advance(time.Minute)

	fx.wantNotes("a", "good@2s")
}
