package table

import (
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

func TestRefusalsSayWhatIsWrong(t *testing.T) {
	corner := voxel.Pos{X: -13, Y: lawn, Z: 5}
	stairs := func(w *flatWorld) voxel.Pos { return w.middle(4, -2).Block() }
	for want, change := range map[string]func(*flatWorld){
		"not square: it is 8 blocks from west to east and 7": func(w *flatWorld) {
			w.fill(voxel.Span(corner, corner.Add(voxel.Pos{X: 7})), "minecraft:stone")
		},
		"is 10 blocks wide. Make it a multiple of 8": func(w *flatWorld) {
			w.plan.Corners = new(voxel.Span(corner, corner.Add(voxel.Pos{X: 9, Z: 9})))
		},
		"is 8000 blocks wide":                      func(w *flatWorld) { w.plan.Corners = new(voxel.Span(corner, corner.Add(voxel.Pos{X: 7999, Z: 7999}))) },
		"There is no plate":                        func(w *flatWorld) { w.plan.Near.X -= 20 },
		"Chair2 is missing.":                       func(w *flatWorld) { delete(w.blocks, stairs(w)) },
		"3 stairs stand near":                      func(w *flatWorld) { w.blocks[stairs(w).Add(voxel.Pos{X: 1})] = w.blocks[stairs(w)] },
		"Nothing on the plate is known as a piece": func(w *flatWorld) { clear(w.known.Labels) },
		"has a model with no label, and needs a white pawn": func(w *flatWorld) {
			w.blocks[w.middleOf(square("e2")).Block()] = "minecraft:cake"
		},
	} {
		w := blockTable(1, Orientation{}, startPosition())
		change(w)
		if got := w.refusal(t).Error(); !strings.Contains(got, want) {
			t.Errorf("no %q in %q", want, got)
		}
	}
}

func TestPiecesTakeTheirColourFromWhatTheyRideAndKeepTheirPassengers(t *testing.T) {
	w := entityTable(1, Orientation{}, startPosition())
	white := w.summon(game.Specimen{Team: "white"}, w.corner, 0, 0)
	rooks := w.summon(game.Specimen{Name: "Rooks", Original: game.Original{Rides: white}}, w.corner, 0, 0)
	rook := &w.entities[1]
	rook.Tags = nil
	if got := w.refusal(t).Error(); !strings.Contains(got, "a rook that is marked neither White nor Black") {
		t.Errorf("without a colour: %s", got)
	}

	rook.Rides = rooks
	flag := w.summon(game.Specimen{Name: "Pawn", Original: game.Original{Rides: rook.ID}}, w.middleOf(0), 0.2, 2)

	a1 := w.table(t).Figures[0]
	if a1.Piece != (rules.Piece{Colour: rules.White, Kind: rules.Rook}) || len(a1.Members) != 2 || a1.Members[1].ID != flag {
		t.Errorf("a1 holds %+v", a1)
	}
}

func TestTilesMakeAPlateAndCarryTheHighlights(t *testing.T) {
	w := entityTable(0.5, Orientation{}, startPosition())
	w.entities[0].Body = voxel.Extent{Min: w.corner, Max: w.corner}
	for s := range rules.Square(squares) {
		width, height := 0.5, 0.1
		if s == square("e4") {
			width, height = 0.4, 0.05
		}
		w.summon(game.Specimen{Original: game.Original{Rides: w.entities[0].ID}}, w.middleOf(s).Sub(voxel.Point{Y: 0.1}), width, height)
	}
	w.summon(game.Specimen{Name: "FullPlate"}, w.corner.Add(level(12)), 4, 0.1)

	face := w.table(t).Face(square("e4"))

	if !near(face.Size(), level(0.4)) || !near(face.Centre(), w.middleOf(square("e4")).Sub(voxel.Point{Y: 0.05})) {
		t.Errorf("e4's face is %v", face)
	}
}

func TestChairsAsNearAsEachOtherGiveWhiteTheFirst(t *testing.T) {
	w := blockTable(1, Orientation{}, startPosition())
	for i, file := range []float64{9, -1} {
		w.plan.Chairs[i] = new(w.middle(file, 3).Block())
		w.blocks[*w.plan.Chairs[i]] = "minecraft:oak_slab[type=bottom]"
	}
	if chair, sure := w.table(t).ChairOf(rules.White); sure || !near(chair.Seat, w.middle(9, 3).Add(voxel.Point{Y: 0.5})) {
		t.Errorf("White sits at %v (sure: %v)", chair.Seat, sure)
	}
}

func TestAShapeIsSharedByTurnedAndMirroredCopiesAlone(t *testing.T) {
	horse := func(nose, ear voxel.Pos, facing, head string) Shape {
		return cluster{
			{}:   {state: "minecraft:oak_fence[east=true,north=false]"},
			nose: {state: voxel.NewState("oak_stairs", map[string]string{"facing": facing, "half": "top"})},
			ear:  {"minecraft:player_head[rotation=3]", head},
		}.shape()
	}
	want := horse(voxel.Pos{X: 1}, voxel.Pos{Y: 1, Z: 1}, "east", "mare")
	for name, c := range map[string]struct {
		shape Shape
		same  bool
	}{
		"turned":           {horse(voxel.Pos{Z: 1}, voxel.Pos{X: -1, Y: 1}, "south", "mare"), true},
		"mirrored":         {horse(voxel.Pos{X: -1}, voxel.Pos{Y: 1, Z: 1}, "west", "mare"), true},
		"stairs backwards": {horse(voxel.Pos{X: 1}, voxel.Pos{Y: 1, Z: 1}, "west", "mare"), false},
		"another head":     {horse(voxel.Pos{X: 1}, voxel.Pos{Y: 1, Z: 1}, "east", "colt"), false},
	} {
		if (c.shape == want) != c.same {
			t.Errorf("%s: the same is %v", name, !c.same)
		}
	}
}

func TestStyledModelsNeedNoLabels(t *testing.T) {
	w := blockTable(3, Orientation{Facing: voxel.East}, startPosition())
	for _, piece := range w.known.Labels {
		state := []voxel.State{"minecraft:quartz_block", "minecraft:obsidian"}[piece.Colour]
		w.known.Styled.Add(piece, voxel.Solid(voxel.Pos{X: 1, Y: int(piece.Kind), Z: 1}, state))
	}
	clear(w.known.Labels)
	lamp := w.middleOf(square("e2")).Block().Up(9)
	w.blocks[lamp] = "minecraft:lantern"

	table := w.table(t)

	if slices.ContainsFunc(table.Figures, func(f Figure) bool { return f.Model.box().Contains(lamp) }) {
		t.Error("the lamp overhead became part of a piece")
	}
}
