package engine_test

import (
	"slices"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

func (tb *table) read(name string, look func(*pad)) error {
	return tb.call(func(call game.Call) error {
		return tb.pads.Read(call, name, func(p *pad, _ game.RoomView) error { look(p); return nil })
	})
}

func TestAReadSeesOnlyWhatWasSaved(t *testing.T) {
	tb := newTable(t, gametest.Config{})
	tb.write("a", "kept")
	wantError(t, tb.try("a", func(p *pad, _ game.Tx) error { p.note("undone"); return errRefused }), "refuses")
	writes := tb.Writes()

	var notes []string
	err := tb.read("a", func(p *pad) { notes = slices.Clone(p.Notes) })

	if err != nil || !slices.Equal(notes, []string{"kept"}) || tb.Writes() != writes {
		t.Errorf("read %v (%v), with %d writes", notes, err, tb.Writes()-writes)
	}
	wantError(t, tb.read("b", func(*pad) {}), "nothing of that name")
}

func TestAReadThatChangesItsRoomOrPanicsFailsAndLeavesNoTrace(t *testing.T) {
	tb := newTable(t, gametest.Config{AllowFaults: true})
	tb.write("a", "first")

	wantError(t, tb.read("a", func(p *pad) { p.note("changed") }), "Something went wrong")
	wantError(t, tb.read("a", func(p *pad) { p.note("panicked"); panic("a bug") }), "Something went wrong")

	tb.write("a", "second")
	tb.wantNotes("a", "first second")
}
