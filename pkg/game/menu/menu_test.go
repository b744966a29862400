package menu_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
)

func TestAWindowGrowsToHoldItsButtons(t *testing.T) {
	for _, test := range []struct{ rows, slot, want int }{{0, 8, 1}, {0, 9, 2}, {4, 0, 4}, {1, menu.MaxSlots - 1, 6}} {
		m := menu.Menu{Rows: test.rows}
		m.Add(game.Button{Slot: test.slot}, nil)
		m.Add(game.Button{Slot: 1}, nil)
		if part := m.For("ann"); part.Rows != test.want || part.Player != "ann" || len(part.Buttons) != 2 {
			t.Errorf("%+v: got %+v", test, part)
		}
	}
}

func TestAChoiceRunsOnlyItsOwnAction(t *testing.T) {
	var ran string
	note := func(word string) menu.Action {
		return func(_ game.Tx, sender game.Sender) error { ran += word + " " + sender.Name; return nil }
	}
	var m menu.Menu
	m.Add(game.Button{Slot: 0}, nil)
	m.Add(game.Button{Slot: 2}, note("stay"))
	m.Add(game.Button{Slot: 4}, menu.Needs("may.go", note("go")))
	m.Add(game.Button{Slot: 6}, menu.Needs("may.fly", note("fly")))
	ann := game.Sender{Player: game.Player{Name: "Ann"}, Permissions: []string{"may.go"}}
	for slot, want := range map[int]string{0: "<nil>", 1: "<nil>", 2: "stay Ann<nil>", 4: "go Ann<nil>", 6: "You need the permission may.fly"} {
		ran = ""
		err := m.Choose(nil, game.Choice{Sender: ann, Slot: slot})
		if got := ran + fmt.Sprint(err); !strings.HasPrefix(got, want) {
			t.Errorf("slot %d: got %q, want %q", slot, got, want)
		}
	}
}
