package engine_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

func (fx *fixture) wantResults(want string) {
	fx.t.Helper()
	succeed(fx.t, fx.call(func(call game.Call) error {
		results, err := call.Results("wins")
		if got := fmt.Sprintf("%s", results); got != want {
			fx.t.Errorf("the results are %s, want %s", got, want)
		}
		return err
	}))
}

func TestAResultIsRecordedOnceWhereverTheDiskFails(t *testing.T) {
	for writes, want := range []string{"[]", "[1 2]", "[1 2]", "[1 2]"} {
		fx := newFixture(t, gametest.Config{AllowFaults: true})
		fx.FailWritesAfter(writes)
		_ = fx.try("a", func(_ *pad, tx game.Tx) error {
			tx.Record("wins", 1)
			tx.Record("wins", 2)
			tx.Close()
			return nil
		})

		fx.FailWritesAfter(-1)
		fx.Crash(0)
		fx.Advance(time.Minute)

		fx.wantResults(want)
		fx.wantRooms()
	}
}

func TestALaterRoomOfTheSameNameHasResultsOfItsOwn(t *testing.T) {
	fx := newFixture(t, gametest.Config{})
	for range 2 {
		fx.do("a", func(_ *pad, tx game.Tx) { tx.Record("wins", 1); tx.Close() })
	}
	wantError(t, fx.try("a", func(_ *pad, tx game.Tx) error { tx.Record("wins", 2); return errRefused }), "refuses")

	fx.wantResults("[1 1]")
}

func TestADeliveredResultLeavesTheOutboxWithASaveThatIsDueSoon(t *testing.T) {
	for _, crash := range []bool{false, true} {
		fx := newFixture(t, gametest.Config{})
		fx.react = func(tx game.Tx, _ game.Event) error {
			if tx.Room().Name == "b" {
				tx.Tell(fx.ann.ID, game.T("Here is your prize"))
				tx.Close()
			}
			return nil
		}
		fx.do("a", func(_ *pad, tx game.Tx) {
			tx.Record("wins", 1)
			tx.Send(fx.pads.ID("b"), "prize", nil)
			tx.After("linger", 10*time.Second)
		})
		if fx.Writes() != 2 {
			t.Errorf("it took %d writes, want one for each room", fx.Writes())
		}
		fx.do("a", func(_ *pad, tx game.Tx) {
			if tx.HasRoom(fx.pads.ID("b")) {
				t.Error("a room that has closed still seems to be there")
			}
		})

		if crash {
			fx.Crash(0)
		}
		fx.Advance(10 * time.Second)

		fx.wantResults("[1]")
		fx.wantRooms("a")
		if heard := fx.ann.Heard(); heard != "Here is your prize" {
			t.Errorf("Ann heard %q", heard)
		}
	}
}
