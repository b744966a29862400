package engine_test

import (
	"slices"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

func (fx *fixture) read(name string, look func(*pad)) error {
	return fx.call(func(call game.Call) error {
		return fx.pads.Read(call, name, func(p *pad, _ game.RoomView) error { look(p); return nil })
	})
}

func TestAReadSeesOnlyWhatWasSaved(t *testing.T) {
	fx := newFixture(t, gametest.Config{})
	fx.write("a", "kept")
	wantError(t, fx.try("a", func(p *pad, _ game.Tx) error { p.note("undone"); return errRefused }), "refuses")
	writes := fx.Writes()

	var notes []string
	err := fx.read("a", func(p *pad) { notes = slices.Clone(p.Notes) })

	if err != nil || !slices.Equal(notes, []string{"kept"}) || fx.Writes() != writes {
		t.Errorf("read %v (%v), with %d writes", notes, err, fx.Writes()-writes)
	}
	wantError(t, fx.read("b", func(*pad) {}), "nothing of that name")
}

func TestAReadThatChangesItsRoomOrPanicsFailsAndLeavesNoTrace(t *testing.T) {
	fx := newFixture(t, gametest.Config{AllowFaults: true})
	fx.write("a", "first")

	wantError(t, fx.read("a", func(p *pad) { p.note("changed") }), "Something went wrong")
	wantError(t, fx.read("a", func(p *pad) { p.note("panicked"); panic("a bug") }), "Something went wrong")

	fx.write("a", "second")
	fx.wantNotes("a", "first second")
}
