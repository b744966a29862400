package engine_test

import (
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

func TestAFullMailboxTurnsAwayMovesButNotADeath(t *testing.T) {
	const steps = 300
	fx := newFixture(t, gametest.Config{})
	fx.do("a", func(_ *pad, tx game.Tx) { succeed(t, tx.Claim(fx.ann.ID)) })
	moves, deaths := 0, 0
	fx.react = func(_ game.Tx, event game.Event) error {
		switch event.(type) {
		case game.Moved:
			moves++
		case game.Died:
			deaths++
		}
		return nil
	}

	// All of this happens during the room's turn, and so has to queue.
	fx.do("a", func(*pad, game.Tx) {
		for x := range steps {
			fx.ann.WalkTo(voxel.Pos{X: x})
		}
		fx.ann.Die()
	})

	if moves == 0 || moves == steps || deaths != 1 {
		t.Errorf("the room heard %d of %d moves, and %d deaths", moves, steps, deaths)
	}
}
