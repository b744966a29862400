package table

import (
	"math"
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// ErrGone says that nothing of a table was found where it stood.
func ErrGone(site game.Region) error {
	return game.T("The table is no longer there, near <0> in <1>.", site.Box.Extent().Centre().Block(), site.World)
}

// HasAny reports whether any of some entities was found.
func HasAny(found game.Inspection, entities []game.Original) bool {
	all := index(found.Entities)
	return slices.ContainsFunc(entities, func(e game.Original) bool { return all.byID[e.ID].ID != "" })
}

// Recognize returns a test for the blocks of the table's pieces, provided that
// anything of the table was found on some ground.
func (t *Table) Recognize(ground game.Region, found game.Inspection) (func(voxel.Pos, voxel.State) bool, error) {
	var palette []voxel.State
	for _, f := range t.Figures {
		if f.Model != nil {
			palette = append(palette, slices.DeleteFunc(f.Model.Volume.Palette(), isEmpty)...)
		}
	}
	isPiece := func(_ voxel.Pos, block voxel.State) bool { return slices.ContainsFunc(palette, block.IsSameBlock) }
	own := t.Entities()
	if slices.ContainsFunc(found.Entities, func(e game.Specimen) bool { return slices.Contains(own, e.ID) }) {
		return isPiece, nil
	}
	// The kings are always on the plate.
	for p := range t.Plate.Extent.Move(voxel.Point{Y: 1}).Blocks().All() {
		if float64(p.Y) >= t.Plate.top()-sliver && isPiece(p, found.Blocks.At(p.Sub(ground.Box.Min))) {
			return isPiece, nil
		}
	}
	return nil, ErrGone(t.Site)
}

// Fixtures returns those entities of the plate and the chairs that are among some
// that were found, each with what it rides, and how many are not.
func (t *Table) Fixtures(found []game.Specimen) (fixtures []game.Original, missing int) {
	all := index(found)
	for _, id := range slices.Concat(t.Plate.Parts, t.Chairs[0].Entities, t.Chairs[1].Entities) {
		part, present := all.byID[id]
		if !present {
			missing++
			continue
		}
		for _, e := range all.lineage(part) {
			if !slices.Contains(fixtures, e.Original) && !t.isPiece(e.ID) {
				fixtures = append(fixtures, e.Original)
			}
		}
	}
	return fixtures, missing
}

// Entities returns the entities that were found on the site.
func (s *Site) Entities() []game.Specimen { return s.entities.list }

func (t *Table) isPiece(id string) bool {
	return slices.ContainsFunc(t.Figures, func(f Figure) bool {
		return slices.ContainsFunc(f.Members, func(member game.Original) bool { return member.ID == id })
	})
}

// Space returns the least box that holds the table, every place where it puts
// somebody, and room to fly above its pieces.
func (t *Table) Space() voxel.Box {
	const headroom = 3
	var extents []voxel.Extent
	for _, box := range t.Regions() {
		extents = append(extents, box.Extent())
	}
	places := []game.Location{t.Ringside()}
	for _, side := range []rules.Colour{rules.White, rules.Black} {
		places = append(append(places, t.Exit(side)), t.Views(side)...)
	}
	for _, place := range places {
		// A seated player's feet hang below the seat.
		extents = append(extents, voxel.Span(place.Block().Up(-1), place.Block()).Extent())
	}
	box := union(extents).Blocks()
	box.Max.Y = max(box.Max.Y+headroom, int(math.Ceil(t.Plate.top()+t.Plate.Extent.Size().X)))
	return box
}
