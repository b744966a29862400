package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

// bell is a room that lists who rang it, and the x of the block that they clicked.
type bell struct {
	rung *[]string
}

func (b *bell) Handle(_ game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Click:
		*b.rung = append(*b.rung, fmt.Sprint(event.Name, event.Pos.X))
	case game.Quit:
		*b.rung = append(*b.rung, "quit")
	case game.Died:
		*b.rung = append(*b.rung, "died")
	}
	return nil
}

func (*bell) Describe(scene game.Scene) {
	scene.Put("rope", game.Target{Region: game.Region{World: gametest.World, Box: voxel.Box{Max: voxel.Pos{X: 9999}}}})
}

// belfry has a bell, and can keep its room or the console's commands busy.
type belfry struct {
	*gametest.Server
	rung      []string
	meanwhile func(game.Tx)
}

func newBelfry(t *testing.T) *belfry {
	b := new(belfry)
	bells := game.Kind[*bell]{Name: "bell", New: func() *bell { return &bell{&b.rung} }}
	b.Server = gametest.New(t, game.Game{Name: "bells", Rooms: []game.AnyKind{bells}, Standing: []game.RoomID{bells.ID("a")}, Commands: []game.Command{{
		Name: "hold",
		Run: func(call game.Call) error {
			return bells.Update(call, "a", func(_ *bell, tx game.Tx) error { b.meanwhile(tx); return nil })
		},
	}, {
		Name: "ring",
		Run: func(call game.Call) error {
			b.rung = append(b.rung, call.Sender().Name)
			return nil
		},
	}}})
	return b
}

// whileBusy has whatever happens in it wait in the room's mailbox.
func (b *belfry) whileBusy(t *testing.T, happen func(game.Tx)) {
	b.meanwhile = happen
	_, err := b.Console("hold")
	succeed(t, err)
}

func ring(p *gametest.Player, times int) {
	for x := range times {
		p.Click(voxel.Pos{X: x})
	}
}

func rings(name string, from, to int) (all []string) {
	for x := from; x < to; x++ {
		all = append(all, fmt.Sprint(name, x))
	}
	return all
}

func TestAFloodGetsItsShareAndWaitsForEverybodyElse(t *testing.T) {
	b := newBelfry(t)
	eve := b.Join("Eve")
	want := rings("Eve", 0, 4)
	var others []*gametest.Player
	for i := range 39 {
		others = append(others, b.Join(fmt.Sprint("P", i, "_")))
		want = append(want, rings(others[i].Name, 0, 2)...)
	}
	want = append(want, rings("Eve", 4, 64)...)

	b.whileBusy(t, func(game.Tx) {
		ring(eve, 5000)
		for _, p := range others {
			ring(p, 2)
		}
	})

	if !slices.Equal(b.rung, want) {
		t.Errorf("the room heard %v, want %v", b.rung, want)
	}
	if refusals := strings.Count(eve.Heard(), "Too much is happening"); refusals != 5000-64 {
		t.Errorf("Eve was refused %d times", refusals)
	}
	for _, p := range others {
		if heard := p.Heard(); heard != "" {
			t.Errorf("%s was told %q", p.Name, heard)
		}
	}
	b.rung = nil
	ring(eve, 1)
	if len(b.rung) != 1 {
		t.Error("Eve's share did not come back")
	}
}

func TestNothingOvertakesNewsOfAPlayer(t *testing.T) {
	b := newBelfry(t)
	eve, ann := b.Join("Eve"), b.Join("Ann")
	b.whileBusy(t, func(tx game.Tx) { succeed(t, tx.Claim(eve.ID)) })

	b.whileBusy(t, func(game.Tx) {
		ring(eve, 100)
		eve.Quit()
		ring(ann, 1)
	})

	if want := append(rings("Eve", 0, 64), "quit", "Ann0"); !slices.Equal(b.rung, want) {
		t.Errorf("the room heard %v, want %v", b.rung, want)
	}
}

func TestEvenNewsIsBounded(t *testing.T) {
	b := newBelfry(t)
	eve := b.Join("Eve")
	b.whileBusy(t, func(tx game.Tx) { succeed(t, tx.Claim(eve.ID)) })

	b.whileBusy(t, func(game.Tx) {
		for range 70_000 {
			eve.Die()
		}
	})

	if len(b.rung) != 1<<16 {
		t.Errorf("%d deaths waited", len(b.rung))
	}
}

func TestASendersCommandsWaitOnlyForTheirOwn(t *testing.T) {
	b := newBelfry(t)
	eve, ann := b.Join("Eve"), b.Join("Ann")
	for name, c := range map[string]struct {
		give  func(string) (string, error)
		share int
	}{"Eve": {eve.Try, 64}, "Console": {b.Console, 1024}} {
		b.rung = nil
		b.meanwhile = func(game.Tx) {
			for range 2000 {
				// Those that wait are answered later.
				_, _ = c.give("ring")
			}
			ann.Run("ring")
		}

		_, err := c.give("hold")

		succeed(t, err)
		if want := append([]string{"Ann"}, slices.Repeat([]string{name}, c.share)...); !slices.Equal(b.rung, want) {
			t.Errorf("%s: %d commands ran, the first by %s", name, len(b.rung), b.rung[0])
		}
	}
}
