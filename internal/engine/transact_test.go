package engine_test

import (
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestAFailedInputLeavesNoTrace(t *testing.T) {
	for name, test := range map[string]struct {
		fail func(*fixture, *pad) error
		told string
	}{
		"error":             {func(*fixture, *pad) error { return errRefused }, "The pad refuses."},
		"panic":             {func(*fixture, *pad) error { panic("a secret") }, "Something went wrong"},
		"panic in Describe": {func(_ *fixture, p *pad) error { p.note("unshowable"); return nil }, "Something went wrong"},
		"failed write":      {func(fx *fixture, _ *pad) error { fx.FailWritesAfter(0); return nil }, "could not be saved"},
	} {
		t.Run(name, func(t *testing.T) {
			fx := newFixture(t, gametest.Config{AllowFaults: true})
			fx.write("a", "before")
			for _, room := range []string{"a", "new"} {
				err := fx.try(room, func(p *pad, tx game.Tx) error {
					p.note("during")
					tx.Tell(fx.ann.ID, game.T("You win"))
					tx.After("bell", time.Second)
					tx.Send(fx.pads.ID("b"), "letter", nil)
					if tx.Claim(fx.ann.ID) != nil || tx.ClaimRegion(plot(0)) != nil {
						t.Error("an earlier failure kept its claims")
					}
					return test.fail(fx, p)
				})
				wantError(t, err, test.told)
				fx.FailWritesAfter(-1)
			}

			fx.Advance(time.Minute)
			fx.write("a", "after")

			fx.wantNotes("a", "before after")
			fx.wantRooms("a")
			if heard := fx.ann.Heard(); heard != "" {
				t.Errorf("Ann heard %q", heard)
			}
			fx.Crash(0)
			fx.wantNotes("a", "before after")
			fx.wantRooms("a")
		})
	}
}

func TestAnInputThatChangesNothingWritesNothing(t *testing.T) {
	fx := newFixture(t, gametest.Config{})
	fx.write("a", "once")
	for range 2 {
		fx.Advance(time.Hour)
		fx.do("a", func(_ *pad, tx game.Tx) { tx.Tell(fx.ann.ID, game.T("Hello")) })
		if heard := fx.ann.Heard(); fx.Writes() != 1 || heard != "Hello" {
			t.Errorf("%d writes, and Ann heard %q", fx.Writes(), heard)
		}
		fx.Crash(time.Hour)
	}
}

func TestEnteringARoom(t *testing.T) {
	fx := newFixture(t, gametest.Config{})
	fx.write("a", "here")
	for _, test := range []struct {
		enter      func(game.Call, string, func(*pad, game.Tx) error) error
		name, want string
	}{
		{fx.pads.Create, "a", "That name is taken"},
		{fx.pads.Update, "b", "nothing of that name"},
		{fx.pads.Create, "a.>", "1 to 40 letters"},
		{fx.pads.Ensure, strings.Repeat("a", 41), "1 to 40 letters"},
	} {
		wantError(t, fx.call(func(call game.Call) error {
			return test.enter(call, test.name, func(*pad, game.Tx) error { return nil })
		}), test.want)
	}
	fx.wantRooms("a")
}

func TestAClosedRoomIsGoneAndItsNameIsFree(t *testing.T) {
	fx := newFixture(t, gametest.Config{})
	fx.do("a", func(p *pad, tx game.Tx) { p.note("old"); tx.After("bell", time.Second) })

	fx.do("a", func(_ *pad, tx game.Tx) { tx.Close() })

	fx.wantNotes("a", gone)
	fx.wantRooms()
	fx.write("a", "new")
	fx.Advance(time.Minute)
	fx.wantNotes("a", "new")
}

func TestDiceAreSavedWithTheRoom(t *testing.T) {
	roll := func(seed uint64, between func(*fixture)) (rolls [4]uint64) {
		fx := newFixture(t, gametest.Config{Seed: seed})
		for i := range rolls {
			fx.do("a", func(_ *pad, tx game.Tx) { rolls[i] = tx.Rand().Uint64() })
			between(fx)
		}
		return rolls
	}
	calm := roll(1, func(*fixture) {})
	if calm[0] == calm[1] || calm == roll(2, func(*fixture) {}) {
		t.Errorf("%v is not random", calm)
	}
	if got := roll(1, func(fx *fixture) { fx.Crash(time.Minute) }); got != calm {
		t.Errorf("crashes changed the rolls from %v to %v", calm, got)
	}
	if got := roll(1, func(fx *fixture) {
		wantError(t, fx.try("a", func(_ *pad, tx game.Tx) error { tx.Rand().Uint64(); return errRefused }), "refuses")
	}); got != calm {
		t.Errorf("refused inputs changed the rolls from %v to %v", calm, got)
	}
}

func TestABlobLastsAsLongAsItsRoom(t *testing.T) {
	fx := newFixture(t, gametest.Config{AllowFaults: true})
	var page game.Blob[string]
	fx.do("a", func(p *pad, tx game.Tx) {
		page = game.Keep(tx, new("terrain"))
		p.Page = page
		p.note(*page.Get(tx))
	})
	fx.Crash(0)
	fx.do("a", func(p *pad, tx game.Tx) {
		p.note(*p.Page.Get(tx))
		first := p.Page.Get(tx)
		if game.Keep(tx, new("terrain")) != page || p.Page.Get(tx) != first {
			t.Error("the same value was stored or read twice")
		}
	})
	fx.wantNotes("a", "terrain terrain")

	fx.do("a", func(_ *pad, tx game.Tx) { tx.Close() })

	wantError(t, fx.try("a", func(_ *pad, tx game.Tx) error { page.Get(tx); return nil }), "Something went wrong")
}

func TestTheBlobOfAFailedTransactionIsNeverSaved(t *testing.T) {
	fx := newFixture(t, gametest.Config{AllowFaults: true})
	fx.write("a", "old")
	var stray game.Blob[string]
	read := func(_ *pad, tx game.Tx) error { stray.Get(tx); return errRefused }
	wantError(t, fx.try("a", func(p *pad, tx game.Tx) error {
		stray = game.Keep(tx, new("terrain"))
		p.note("unshowable")
		return nil
	}), "Something went wrong")

	wantError(t, fx.try("a", read), "Something went wrong")
}
