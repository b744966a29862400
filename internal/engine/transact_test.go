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
		fail func(*table, *pad) error
		told string
	}{
		"error":             {func(*table, *pad) error { return errRefused }, "The pad refuses."},
		"panic":             {func(*table, *pad) error { panic("a secret") }, "Something went wrong"},
		"panic in Describe": {func(_ *table, p *pad) error { p.note("unshowable"); return nil }, "Something went wrong"},
		"failed write":      {func(tb *table, _ *pad) error { tb.FailWritesAfter(0); return nil }, "could not be saved"},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, gametest.Config{AllowFaults: true})
			tb.write("a", "before")
			for _, room := range []string{"a", "new"} {
				err := tb.try(room, func(p *pad, tx game.Tx) error {
					p.note("during")
					tx.Tell(tb.ann.ID, game.T("You win"))
					tx.After("bell", time.Second)
					tx.Send(tb.pads.ID("b"), "letter", nil)
					if tx.Claim(tb.ann.ID) != nil || tx.ClaimRegion(plot(0)) != nil {
						t.Error("an earlier failure kept its claims")
					}
					return test.fail(tb, p)
				})
				wantError(t, err, test.told)
				tb.FailWritesAfter(-1)
			}

			tb.Advance(time.Minute)
			tb.write("a", "after")

			tb.wantNotes("a", "before after")
			tb.wantRooms("a")
			if heard := tb.ann.Heard(); heard != "" {
				t.Errorf("Ann heard %q", heard)
			}
			tb.Crash(0)
			tb.wantNotes("a", "before after")
			tb.wantRooms("a")
		})
	}
}

func TestAnInputThatChangesNothingWritesNothing(t *testing.T) {
	tb := newTable(t, gametest.Config{})
	tb.write("a", "once")
	for range 2 {
		tb.Advance(time.Hour)
		tb.do("a", func(_ *pad, tx game.Tx) { tx.Tell(tb.ann.ID, game.T("Hello")) })
		if heard := tb.ann.Heard(); tb.Writes() != 1 || heard != "Hello" {
			t.Errorf("%d writes, and Ann heard %q", tb.Writes(), heard)
		}
		tb.Crash(time.Hour)
	}
}

func TestEnteringARoom(t *testing.T) {
	tb := newTable(t, gametest.Config{})
	tb.write("a", "here")
	for _, test := range []struct {
		enter      func(game.Call, string, func(*pad, game.Tx) error) error
		name, want string
	}{
		{tb.pads.Create, "a", "That name is taken"},
		{tb.pads.Update, "b", "nothing of that name"},
		{tb.pads.Create, "a.>", "1 to 40 letters"},
		{tb.pads.Ensure, strings.Repeat("a", 41), "1 to 40 letters"},
	} {
		wantError(t, tb.call(func(call game.Call) error {
			return test.enter(call, test.name, func(*pad, game.Tx) error { return nil })
		}), test.want)
	}
	tb.wantRooms("a")
}

func TestAClosedRoomIsGoneAndItsNameIsFree(t *testing.T) {
	tb := newTable(t, gametest.Config{})
	tb.do("a", func(p *pad, tx game.Tx) { p.note("old"); tx.After("bell", time.Second) })

	tb.do("a", func(_ *pad, tx game.Tx) { tx.Close() })

	tb.wantNotes("a", gone)
	tb.wantRooms()
	tb.write("a", "new")
	tb.Advance(time.Minute)
	tb.wantNotes("a", "new")
}

func TestDiceAreSavedWithTheRoom(t *testing.T) {
	roll := func(seed uint64, between func(*table)) (rolls [4]uint64) {
		tb := newTable(t, gametest.Config{Seed: seed})
		for i := range rolls {
			tb.do("a", func(_ *pad, tx game.Tx) { rolls[i] = tx.Rand().Uint64() })
			between(tb)
		}
		return rolls
	}
	calm := roll(1, func(*table) {})
	if calm[0] == calm[1] || calm == roll(2, func(*table) {}) {
		t.Errorf("%v is not random", calm)
	}
	if got := roll(1, func(tb *table) { tb.Crash(time.Minute) }); got != calm {
		t.Errorf("crashes changed the rolls from %v to %v", calm, got)
	}
	if got := roll(1, func(tb *table) {
		wantError(t, tb.try("a", func(_ *pad, tx game.Tx) error { tx.Rand().Uint64(); return errRefused }), "refuses")
	}); got != calm {
		t.Errorf("refused inputs changed the rolls from %v to %v", calm, got)
	}
}

func TestABlobLastsAsLongAsItsRoom(t *testing.T) {
	tb := newTable(t, gametest.Config{AllowFaults: true})
	var page game.Blob[string]
	tb.do("a", func(p *pad, tx game.Tx) {
		page = game.Keep(tx, new("terrain"))
		p.Page = page
		p.note(*page.Get(tx))
	})
	tb.Crash(0)
	tb.do("a", func(p *pad, tx game.Tx) {
		p.note(*p.Page.Get(tx))
		first := p.Page.Get(tx)
		if game.Keep(tx, new("terrain")) != page || p.Page.Get(tx) != first {
			t.Error("the same value was stored or read twice")
		}
	})
	tb.wantNotes("a", "terrain terrain")

	tb.do("a", func(_ *pad, tx game.Tx) { tx.Close() })

	wantError(t, tb.try("a", func(_ *pad, tx game.Tx) error { page.Get(tx); return nil }), "Something went wrong")
}

func TestTheBlobOfAFailedTransactionIsNeverSaved(t *testing.T) {
	tb := newTable(t, gametest.Config{AllowFaults: true})
	tb.write("a", "old")
	var stray game.Blob[string]
	read := func(_ *pad, tx game.Tx) error { stray.Get(tx); return errRefused }
	wantError(t, tb.try("a", func(p *pad, tx game.Tx) error {
		stray = game.Keep(tx, new("terrain"))
		p.note("unshowable")
		return nil
	}), "Something went wrong")

	wantError(t, tb.try("a", read), "Something went wrong")
}
