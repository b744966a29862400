package engine_test

import (
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

// plot is ten blocks long, from x eastward.
func plot(x int) game.Region {
	return game.Region{World: gametest.World, Box: voxel.Span(voxel.Pos{X: x}, voxel.Pos{X: x + 9})}
}

func (fx *fixture) claimAnn(name string) error {
	return fx.try(name, func(_ *pad, tx game.Tx) error { return tx.Claim(fx.ann.ID) })
}

func (fx *fixture) claimRegion(name string, region game.Region) error {
	return fx.try(name, func(_ *pad, tx game.Tx) error { return tx.ClaimRegion(region) })
}

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAPlayerIsInOneRoomAtATime(t *testing.T) {
	fx := newFixture(t, gametest.Config{})
	succeed(t, fx.claimAnn("a"))
	succeed(t, fx.claimAnn("a"))
	wantError(t, fx.try("a", func(_ *pad, tx game.Tx) error { tx.Release(fx.ann.ID); return errRefused }), "refuses")
	fx.do("b", func(_ *pad, tx game.Tx) { tx.Release(fx.ann.ID) })
	wantError(t, fx.claimAnn("b"), "in use by a")
	fx.Crash(0)
	wantError(t, fx.claimAnn("b"), "in use by a")

	fx.do("a", func(_ *pad, tx game.Tx) { tx.Release(fx.ann.ID) })
	succeed(t, fx.claimAnn("b"))
	fx.do("b", func(_ *pad, tx game.Tx) { tx.Close() })
	succeed(t, fx.claimAnn("c"))
}

func TestABlockIsInOneRoomAtATime(t *testing.T) {
	fx := newFixture(t, gametest.Config{})
	succeed(t, fx.claimRegion("a", plot(0)))
	fx.Crash(0)

	wantError(t, fx.claimRegion("b", plot(9)), "in use by a")
	succeed(t, fx.claimRegion("beside", plot(10)))
	succeed(t, fx.claimRegion("below", game.Region{World: "nether", Box: plot(0).Box}))
	fx.do("a", func(_ *pad, tx game.Tx) { tx.Close() })
	succeed(t, fx.claimRegion("b", plot(0)))

	succeed(t, fx.claimRegion("b", plot(-5)))
	fx.do("b", func(_ *pad, tx game.Tx) { tx.ReleaseRegion(plot(-5)) })
	wantError(t, fx.claimRegion("c", plot(-9)), "in use by b")
	succeed(t, fx.claimRegion("c", plot(-10)))
}

func TestARoomHearsOfItsOwnPlayersComingAndGoing(t *testing.T) {
	fx := newFixture(t, gametest.Config{})
	succeed(t, fx.claimAnn("a"))
	fx.write("b", "idle")

	fx.Join("Bob").Quit()
	fx.ann.Quit()
	fx.wantNotes("a", "-")
	fx.Crash(0)
	fx.wantNotes("a", "- -")
	fx.Join("Ann")
	fx.Crash(0)
	fx.wantNotes("a", "- - +Ann +Ann")
	fx.wantNotes("b", "idle")
}
