package rewards_test

import (
	"reflect"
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
