package table

import (
	"math"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	sidelineRows = 3
	piecesASide  = 16
)

// sidelines finds floor for a colour's captured pieces, in rows beside the plate on their captor's right.
func (s *Site) sidelines(t *Table, side rules.Colour, isFree func(voxel.Box) bool) (floors []voxel.Extent) {
	outward, edge := 1, squaresPerSide-1
	if (side == rules.White) != t.Orientation.Mirrored {
		outward, edge = -1, 0
	}
	// A gap keeps the first row from passing for a ninth file. A table top has none to spare.
	gap := t.Orientation.kingside().Scale(outward).Corner().Scale(min(math.Floor(s.Plate.side()+sliver), 1))
	scenery := s.scenery(t)
	for row := range sidelineRows {
		for place := range squaresPerSide {
			rank := place
			if side == rules.White {
				rank = squaresPerSide - 1 - place
			}
			patch := s.Plate.ground(t.Orientation.cellAt(edge+outward*(row+1), rank)).Move(gap)
			if floor, found := s.floorUnder(t, patch, scenery); found && len(floors) < piecesASide && isFree(t.space(floor)) {
				floors = append(floors, floor)
			}
		}
	}
	return floors
}

// scenery returns the entities that are neither plate nor piece.
func (s *Site) scenery(t *Table) []game.Specimen {
	own := t.Entities()
	return slices.DeleteFunc(slices.Clone(s.entities.list), func(e game.Specimen) bool { return slices.Contains(own, e.ID) })
}

// floorUnder lowers a patch from the level of the plate until it lies on something firm, with nothing in the way above.
func (s *Site) floorUnder(t *Table, patch voxel.Extent, scenery []game.Specimen) (voxel.Extent, bool) {
	top := s.Plate.top()
	lowest := top - max(min(2*s.Plate.side(), 3), s.Plate.Extent.Size().Y) - sliver
	space := patch.Grow(level(-2 * sliver))
	space.Min.Y, space.Max.Y = lowest-sliver, top+t.tallest()

	highest, support := math.Inf(-1), math.Inf(-1)
	meet := func(body voxel.Extent, firm bool) {
		if !body.Overlaps(space) {
			return
		}
		highest = max(highest, body.Max.Y)
		middle := patch.Centre()
		if middle.Y = body.Max.Y; firm && body.Distance(middle) == 0 {
			support = max(support, body.Max.Y)
		}
	}
	for p := range space.Blocks().All() {
		if state := s.at(p); !isEmpty(state) {
			meet(voxel.Span(p, p).Extent(), isFirm(state))
		}
	}
	for _, e := range scenery {
		meet(e.Body, isDisplay(e) && !t.hasModels())
	}
	patch.Min.Y, patch.Max.Y = support, support
	return patch, support >= lowest && support <= top+sliver && support > highest-sliver
}

// isFirm reports whether a block has a full top. Nearly all that don't have a property that tells.
func isFirm(state voxel.State) bool {
	for key, value := range state.Properties() {
		switch key + "=" + value {
		case "type=top", "type=double", "half=top":
			return !strings.HasSuffix(state.Name(), "trapdoor")
		}
	}
	for key := range state.Properties() {
		if key != "axis" && key != "snowy" && (key != "facing" || !strings.HasSuffix(state.Name(), "terracotta")) {
			return false
		}
	}
	return !slices.ContainsFunc([]string{
		"carpet", "torch", "_grass", "fern", "bush", "tulip", "poppy", "dandelion", "orchid", "allium", "bluet",
		"daisy", "flower", "valley", "rose", "mushroom", "pot", "pad", "cobweb", "water", "lava",
	}, func(ending string) bool { return strings.HasSuffix(state.Name(), ending) }) && !strings.HasPrefix(state.Name(), "potted_")
}
