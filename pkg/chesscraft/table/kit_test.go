package table

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/stylecfg"
	"github.com/parlormc/parlor/pkg/voxel"
)

func stockKit(t *testing.T, name string, facing voxel.Direction) Kit {
	set, err := stylecfg.NewLibrary().LoadSet(name)
	if err != nil {
		t.Fatal(err)
	}
	return Kit{Middle: voxel.Pos{X: -1000, Y: lawn + 1, Z: 31}, Facing: facing, Set: set, Tag: "chess-inn"}
}

func TestTheStockSetsCostWhatTheGuideSays(t *testing.T) {
	for name, want := range map[string]int{"pocket": 120, "standard": 172, "club": 412, "monument": 580} {
		built, err := stockKit(t, name, voxel.North).Build()
		if err != nil || built.Cost() != want || built.Furniture.Simplified != (name == "monument") {
			t.Errorf("%s costs %d, want %d: %v", name, built.Cost(), want, err)
		}
	}
}

func TestAKitThatIsKeptCanBeAdoptedWhicheverWayItFaces(t *testing.T) {
	for facing := range voxel.Direction(4) {
		k := stockKit(t, "standard", facing)
		built, err := k.Build()
		if err != nil {
			t.Fatal(err)
		}
		pieces, _, _ := k.pieces(built.Plate)
		corners := built.Plate.Extent.Blocks()
		w := &flatWorld{blocks: map[voxel.Pos]voxel.State{}, entities: append(k.tray(), pieces...)}
		w.plan = Plan{Near: corners.Extent().Centre(), Corners: &corners}
		for p, state := range built.Furniture.Blocks.Volume.All() {
			w.blocks[p.Add(built.Site.Box.Min)] = state
		}
		for _, got := range []*Table{built, w.table(t)} {
			chair, sure := got.ChairOf(rules.White)
			if got.Orientation != (Orientation{Facing: facing}) || !sure || chair.Seat.Block() != k.block(0, 1, -2) ||
				len(got.Sidelines[rules.White]) != piecesASide || len(got.Sidelines[rules.Black]) != piecesASide {
				t.Errorf("facing %v: it lies %v, with White on %v and the sidelines %v", facing, got.Orientation, chair, got.Sidelines)
			}
			a1 := got.Face(rules.SquareAt(0, 0)).Centre()
			if tiles := got.Plate.Tiles; len(tiles) != squares/2 || !slices.ContainsFunc(tiles, func(e voxel.Extent) bool { return e.Distance(a1) == 0 }) {
				t.Errorf("facing %v: a1 has no dark tile", facing)
			}
		}
	}
}

func TestEverySquareOfAKitCanBeClickedFromEitherChair(t *testing.T) {
	built, err := stockKit(t, "club", voxel.East).Build()
	if err != nil {
		t.Fatal(err)
	}
	placements := built.Arrange(new(rules.Game))
	for _, chair := range built.Chairs {
		eyes := chair.Seat.Add(voxel.Point{Y: 1.02})
		for s := range rules.Square(squares) {
			hits := 0
			for _, offset := range []voxel.Point{{}, {Y: 0.14}, {Z: 0.08}, {Z: -0.08}} {
				along := built.Face(s).Centre().Add(offset).Sub(eyes)
				if seen, found := built.SquareSeen(voxel.Ray{From: eyes, Along: along.Scale(1 / along.Length())}, placements); found && seen == s {
					hits++
				}
			}
			if hits == 0 {
				t.Errorf("%v is hidden from %v", s, eyes)
			}
		}
	}
}

func TestBoxesShowAllOfAModelAndNothingElse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	states := []voxel.State{
		voxel.Air, "minecraft:gold_block", "minecraft:oak_planks", "minecraft:oak_slab[type=top]",
		"minecraft:oak_stairs[facing=east,half=bottom,shape=inner_left]", "minecraft:torch",
	}
	for range 50 {
		box := voxel.Box{Max: voxel.Pos{X: random.IntN(4), Y: random.IntN(4), Z: random.IntN(4)}}
		b := voxel.NewBuilder(box)
		for p := range box.All() {
			b.Set(p, states[random.IntN(len(states))])
		}
		b.Set(voxel.Pos{}, states[1])
		model, g := b.Volume(), newGrid(b.Volume())
		bricks, result := mergeBoxes(model, 1000)
		missing := g.surface()
		for _, each := range bricks {
			missing.clear(each.Box)
			if own, merged := g.byBlock[each.block]; merged && own.count(each.Box) != each.Count() || !merged && each.block != "minecraft:torch" {
				t.Fatalf("%v is not part of the model", each)
			}
		}
		if result != exact || missing.total() > 0 {
			t.Fatalf("%d half blocks are missing", missing.total())
		}
	}
}

func TestARingOfStairsMergesWithItsBlocks(t *testing.T) {
	b := voxel.NewBuilder(voxel.Box{Max: voxel.Pos{X: 2, Z: 2}})
	b.Set(voxel.Pos{X: 1, Z: 1}, "minecraft:bricks")
	for turn := range voxel.Turn(4) {
		middle := voxel.Pos{X: 1, Z: 1}
		b.Set(middle.Add(voxel.Pos{Z: 1}.Turn(turn)), voxel.State("minecraft:brick_stairs[facing=north]").Turn(turn))
		b.Set(middle.Add(voxel.Pos{X: 1, Z: 1}.Turn(turn)), voxel.State("minecraft:brick_stairs[facing=north,shape=outer_left]").Turn(turn))
	}
	bricks, _ := mergeBoxes(b.Volume(), pawnLimit)
	top := brick{voxel.Span(voxel.Pos{X: 1, Z: 1}, voxel.Pos{X: 4, Y: 1, Z: 4}), "minecraft:bricks"}
	if len(bricks) != 2 || bricks[0] != top && bricks[1] != top {
		t.Errorf("got %v", bricks)
	}
}

func TestTheLargestPiecesAreSimplifiedOrRefused(t *testing.T) {
	box := voxel.Box{Max: voxel.Pos{X: 31, Y: 15, Z: 31}}
	b := voxel.NewBuilder(box)
	for p := range box.All() {
		b.Set(p, []voxel.State{"minecraft:stone", "minecraft:dirt"}[(p.X+p.Y+p.Z)%2])
	}
	if bricks, result := mergeBoxes(b.Volume(), pieceLimit); len(bricks) != 1 || result != simplified {
		t.Errorf("a speckled block is %d boxes", len(bricks))
	}
	k := stockKit(t, "pocket", voxel.North)
	k.Set.Black["Q"] = voxel.Solid(voxel.Pos{X: 5, Y: 5, Z: 5}, "minecraft:oak_fence")
	if _, err := k.Build(); err == nil || !strings.Contains(err.Error(), "black queen of the set pocket can't be made from 24 boxes") {
		t.Errorf("a thicket of fences gave %v", err)
	}
}
