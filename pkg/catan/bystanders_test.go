package catan_test

import (
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

func (tb *table) breathes(p *gametest.Player) {
	tb.t.Helper()
	if feet := p.Location.Block(); tb.block(feet) != "air" || tb.block(feet.Up(1)) != "air" {
		tb.t.Errorf("%s is walled in at %v, in %s", p.Name, feet, tb.block(feet.Up(1)))
	}
}

func TestABuildingWallsNobodyIn(t *testing.T) {
	tb := newMatch(t, settings{"starting_resources": 3})
	mate, far := tb.Join("Cy"), tb.Join("Di")
	tb.console("set.toteam Cy blue")
	tb.console("set.toteam Di red")
	beside := func(x, z int) voxel.Pos { return ground(scale.Corner(middle)).Add(voxel.Pos{X: x, Y: 1, Z: z}) }
	tb.bob.WalkTo(beside(2, 0))
	mate.WalkTo(beside(-2, 0))
	far.WalkTo(beside(2, 2))
	far.WalkTo(beside(0, 9))

	tb.emptyChest(tb.ann)
	tb.settle(tb.ann, middle)
	tb.breathes(tb.bob)
	if home := tb.ann.Location.Block(); mate.Location.Block() != home || tb.bob.Location.Block() == home || far.Location.Block() != beside(0, 9) {
		t.Errorf("Ann is at %v, her mate at %v, and her rivals at %v and %v", home, mate.Location, tb.bob.Location, far.Location)
	}

	tb.bob.WalkTo(beside(3, 3))
	tb.useWorkbench(tb.ann, "")
	tb.ann.Choose("City")
	tb.useWorkbench(tb.ann, "city")
	tb.hears(tb.bob, "Ann built a city")
	tb.breathes(tb.bob)
}

func TestTheRobberWallsNobodyIn(t *testing.T) {
	tb := newMatch(t, settings{"resource_timer": 1, "robber_mobs": 0})
	stand := ground(scale.Hex(9)).Add(voxel.Pos{Y: 1, Z: 5})
	if tb.block(stand) != "air" {
		stand = ground(scale.Hex(10)).Add(voxel.Pos{Y: 1, Z: 5})
	}
	tb.ann.WalkTo(stand)
	for rolls := 0; tb.block(stand) == "air"; rolls++ {
		if rolls == 2000 {
			t.Fatal("the robber never came")
		}
		tb.Advance(time.Second)
	}
	tb.breathes(tb.ann)
}
