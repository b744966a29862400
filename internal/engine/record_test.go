package engine_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestMigrationsRunInOrderAndOnce(t *testing.T) {
	fx := newFixture(t, gametest.Config{})
	fx.write("a", "old")
	later := fx.pads
	later.Version = 3
	later.Migrate = func(from int, state json.RawMessage) (json.RawMessage, error) {
		var p pad
		if err := json.Unmarshal(state, &p); err != nil {
			return nil, err
		}
		p.note(fmt.Sprint("from", from))
		return json.Marshal(p)
	}

	fx.Crash(0, fx.game(later))
	fx.Crash(0)
	fx.write("a", "new")
	fx.Crash(0)

	fx.wantNotes("a", "old from1 from2 new")
}

func TestARoomThatCannotBeOpenedIsLeftUntouched(t *testing.T) {
	migrateTo := func(state string, err error) func(*game.Kind[*pad]) {
		return func(k *game.Kind[*pad]) {
			k.Version++
			k.Migrate = func(int, json.RawMessage) (json.RawMessage, error) { return []byte(state), err }
		}
	}
	for name, spoil := range map[string]func(*game.Kind[*pad]){
		"saved by a later version": func(k *game.Kind[*pad]) { k.Version-- },
		"no migration":             func(k *game.Kind[*pad]) { k.Version++ },
		"failing migration":        migrateTo("", errRefused),
		"damaged state":            migrateTo(`{"notes": 5`, nil),
		"state that won't show":    migrateTo(`{"notes": ["unshowable"]}`, nil),
	} {
		t.Run(name, func(t *testing.T) {
			fx := newFixture(t, gametest.Config{AllowFaults: true})
			fx.write("a", "precious")
			succeed(t, fx.claimRegion("a", plot(0)))
			spoilt := fx.pads
			spoil(&spoilt)

			fx.Crash(0, fx.game(spoilt))

			wantError(t, fx.try("a", func(p *pad, _ game.Tx) error { p.Notes = nil; return nil }), "can't be opened")
			wantError(t, fx.claimRegion("b", plot(0)), "in use by a")
			fx.Crash(0, fx.game(fx.pads))
			fx.write("a", "still")
			fx.wantNotes("a", "precious still")
		})
	}
}
