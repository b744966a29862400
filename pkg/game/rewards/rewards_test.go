package rewards_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/game/rewards"
)

type bank struct{ Pending rewards.Pending }

func (b *bank) Handle(_ game.Tx, event game.Event) error {
	if done, ok := event.(game.Done); ok {
		b.Pending.Done(done)
	}
	return nil
}

func (b *bank) Describe(scene game.Scene) { b.Pending.Describe(scene) }

func TestRewardsOutlastACrashAndRunOnceInOrder(t *testing.T) {
	banks := game.Kind[*bank]{Name: "bank", New: func() *bank { return new(bank) }}
	s := gametest.New(t, game.Game{Name: "bank", Rooms: []game.AnyKind{banks}, Commands: []game.Command{{
		Name: "win",
		Run: func(call game.Call) error {
			return banks.Ensure(call, "main", func(b *bank, _ game.Tx) error {
				b.Pending.Pay("1", call.Sender().Player, []string{" /pay {player} 5", "say {board} {other}"}, "{board}", "park")
				b.Pending.Announce("1", "bank.victory", map[string]string{"board": "park"})
				return nil
			})
		},
	}}})
	// A command would read this name as a selector.
	eve := s.Join("@a")
	eve.Run("win")
	s.Crash(time.Hour)

	want := []game.Errand{
		{Event: "bank.victory", Data: map[string]string{"board": "park"}},
		{Command: "pay " + string(eve.ID) + " 5", Player: eve.ID},
		{Command: "say park {other}", Player: eve.ID},
	}
	if got := s.RunErrands(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if again := s.RunErrands(); len(again) > 0 {
		t.Errorf("these ran again: %v", again)
	}
}

func TestTheOldestPaymentsMakeWayForNewOnes(t *testing.T) {
	for name, c := range map[string]struct {
		commands []string
		kept     int
	}{
		"many commands": {slices.Repeat([]string{"pay {player}"}, 30), 66},
		"long commands": {[]string{"say " + strings.Repeat("x", 10_000), "pay {player}"}, 40},
	} {
		var pending rewards.Pending
		// As release 0.1.0 saved it.
		if err := json.Unmarshal([]byte(`{"reward/old/000":{"command":"pay Ann","player":"1"}}`), &pending); err != nil {
			t.Fatal(err)
		}
		pending.Announce("1", "bank.victory", nil)
		for i := range 100 {
			pending.Pay(fmt.Sprint(i), game.Player{ID: "2", Name: "Bob"}, c.commands)
			if _, waiting := pending["reward/old/000"]; waiting != (i < c.kept) {
				t.Fatalf("%s: after payment %d, the oldest is waiting: %v", name, i, waiting)
			}
		}
		saved, _ := json.Marshal(pending)
		_, event := pending["event/1"]
		_, oldestKept := pending[fmt.Sprintf("reward/%d/000", 100-c.kept)]
		if len(pending) != 1+c.kept*len(c.commands) || !event || !oldestKept || len(saved) > 400<<10 {
			t.Errorf("%s: %d are left, in %d bytes", name, len(pending), len(saved))
		}
	}
}
