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

func (tb *table) claimAnn(name string) error {
	return tb.try(name, func(_ *pad, tx game.Tx) error { return tx.Claim(tb.ann.ID) })
}

func (tb *table) claimRegion(name string, region game.Region) error {
	return tb.try(name, func(_ *pad, tx game.Tx) error { return tx.ClaimRegion(region) })
}

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAPlayerIsInOneRoomAtATime(t *testing.T) {
	tb := newTable(t, gametest.Config{})
	succeed(t, tb.claimAnn("a"))
	succeed(t, tb.claimAnn("a"))
	wantError(t, tb.try("a", func(_ *pad, tx game.Tx) error { tx.Release(tb.ann.ID); return errRefused }), "refuses")
	tb.do("b", func(_ *pad, tx game.Tx) { tx.Release(tb.ann.ID) })
	wantError(t, tb.claimAnn("b"), "in use by a")
	tb.Crash(0)
	wantError(t, tb.claimAnn("b"), "in use by a")

	tb.do("a", func(_ *pad, tx game.Tx) { tx.Release(tb.ann.ID) })
	succeed(t, tb.claimAnn("b"))
	tb.do("b", func(_ *pad, tx game.Tx) { tx.Close() })
	succeed(t, tb.claimAnn("c"))
}

func TestABlockIsInOneRoomAtATime(t *testing.T) {
	tb := newTable(t, gametest.Config{})
	succeed(t, tb.claimRegion("a", plot(0)))
	tb.Crash(0)

	wantError(t, tb.claimRegion("b", plot(9)), "in use by a")
	succeed(t, tb.claimRegion("beside", plot(10)))
	succeed(t, tb.claimRegion("below", game.Region{World: "nether", Box: plot(0).Box}))
	tb.do("a", func(_ *pad, tx game.Tx) { tx.Close() })
	succeed(t, tb.claimRegion("b", plot(0)))

	succeed(t, tb.claimRegion("b", plot(-5)))
	tb.do("b", func(_ *pad, tx game.Tx) { tx.ReleaseRegion(plot(-5)) })
	wantError(t, tb.claimRegion("c", plot(-9)), "in use by b")
	succeed(t, tb.claimRegion("c", plot(-10)))
}

func TestARoomHearsOfItsOwnPlayersComingAndGoing(t *testing.T) {
	tb := newTable(t, gametest.Config{})
	succeed(t, tb.claimAnn("a"))
	tb.write("b", "idle")

	tb.Join("Bob").Quit()
	tb.ann.Quit()
	tb.wantNotes("a", "-")
	tb.Crash(0)
	tb.wantNotes("a", "- -")
	tb.Join("Ann")
	tb.Crash(0)
	tb.wantNotes("a", "- - +Ann +Ann")
	tb.wantNotes("b", "idle")
}
