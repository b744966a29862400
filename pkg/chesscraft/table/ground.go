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

// Ground returns a part that draws nothing, and makes the whole site a room's ground,
// so that Recognize is shown the plate and the chairs.
func (t *Table) Ground() game.Blocks {
	if t.blank == nil {
		t.blank = voxel.Solid(t.Site.Box.Size(), voxel.None)
	}
	return game.Blocks{World: t.Site.World, Origin: t.Site.Box.Min, Volume: t.blank}
}

// Recognize returns a test for the blocks that the table's pieces have in any
// position, provided that the table was found on some ground. One that Parlor
// put down can be built again, so it need not be found.
func (t *Table) Recognize(ground game.Region, found game.Inspection) (func(voxel.Pos, voxel.State) bool, error) {
	if f := t.Furniture; f != nil {
		return func(p voxel.Pos, block voxel.State) bool {
			return block.IsSameBlock(f.Blocks.at(p)) || block.IsSameBlock(f.Terrain.at(p))
		}, nil
	}
	blockAt := func(p voxel.Pos) voxel.State { return found.Blocks.At(p.Sub(ground.Box.Min)) }
	own := t.Entities()
	if slices.ContainsFunc(found.Entities, func(e game.Specimen) bool { return slices.Contains(own, e.ID) }) ||
		t.hasKing(rules.White, blockAt) && t.hasKing(rules.Black, blockAt) && t.hasPlate(blockAt) {
		return t.mayDraw, nil
	}
	return nil, ErrGone(t.Site)
}

// places returns a block model as it stands on each square and each place of its sidelines.
func (t *Table) places(f *Figure) (models []Model) {
	floors := slices.Clone(t.Sidelines[f.Piece.Colour])
	for s := range rules.Square(squares) {
		floors = append(floors, t.ground(s))
	}
	for _, floor := range floors {
		models = append(models, f.Model.moved(floor.Min.Sub(t.ground(f.Home).Min)))
	}
	return models
}

func (t *Table) mayDraw(p voxel.Pos, block voxel.State) bool {
	return slices.ContainsFunc(t.Figures, func(f Figure) bool {
		return f.Model != nil && slices.ContainsFunc(f.Model.Volume.Palette(), block.IsSameBlock) &&
			slices.ContainsFunc(t.places(&f), func(m Model) bool { return block.IsSameBlock(m.at(p)) })
	})
}

// hasKing reports whether a side's king stands somewhere, whole but for what scenery is in the way of.
func (t *Table) hasKing(side rules.Colour, blockAt func(voxel.Pos) voxel.State) bool {
	king := slices.IndexFunc(t.Figures, func(f Figure) bool { return f.Piece == rules.Piece{Colour: side, Kind: rules.King} && f.Model != nil })
	return king >= 0 && slices.ContainsFunc(t.places(&t.Figures[king]), func(m Model) (seen bool) {
		for within, block := range m.Volume.All() {
			if p := m.Origin.Add(within); !isEmpty(block) && t.Clear.at(p) != voxel.None {
				if seen = true; !block.IsSameBlock(blockAt(p)) {
					return false
				}
			}
		}
		return seen
	})
}

// hasPlate reports whether something that was built lies under all the squares.
func (t *Table) hasPlate(blockAt func(voxel.Pos) voxel.State) (built bool) {
	for p := range t.Plate.Extent.Blocks().All() {
		if blockAt(p).IsAir() {
			return false
		}
		built = built || !blockAt(p).IsSoil()
	}
	return built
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
