package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// entities knows who rides whom.
type entities struct {
	list   []game.Specimen
	byID   map[string]game.Specimen
	riders map[string][]game.Specimen
}

func index(list []game.Specimen) entities {
	all := entities{list, map[string]game.Specimen{}, map[string][]game.Specimen{}}
	for _, e := range list {
		all.byID[e.ID] = e
		all.riders[e.Rides] = append(all.riders[e.Rides], e)
	}
	return all
}

// lineage returns an entity, its vehicle, the vehicle of that, and so on.
func (all entities) lineage(e game.Specimen) (line []game.Specimen) {
	for found := true; found; e, found = all.byID[e.Rides] {
		line = append(line, e)
	}
	return line
}

// load returns an entity and all that it carries, each vehicle before its passengers.
func (all entities) load(e game.Specimen) []game.Specimen {
	load := []game.Specimen{e}
	for _, rider := range all.riders[e.ID] {
		load = append(load, all.load(rider)...)
	}
	return load
}

// entityFinds returns the entities over the plate that are named as pieces.
func (s *Site) entityFinds() (found []find) {
	// An armour stand may be sunk in the table so that only its head shows.
	const sunk = 2.5
	for _, e := range s.entities.list {
		lineage := s.entities.lineage(e)
		if !isPiece(e) || slices.ContainsFunc(lineage[1:], isPiece) {
			continue
		}
		load := s.entities.load(e)
		f := find{Figure: Figure{Piece: rules.Piece{Kind: kindOfEntity(e)}, Body: bodyOf(load)}}
		var over bool
		f.cell, over = s.Plate.cellUnder(f.Body.Centre())
		if above := f.Body.Min.Y - s.Plate.top(); !over || above < -sunk || above > max(2*s.Plate.side(), 1) {
			continue
		}
		for _, member := range load {
			f.Members = append(f.Members, member.Original)
			if len(load) > 1 && member.Body.Size().Length() > 0 {
				f.Parts = append(f.Parts, member.Body)
			}
		}
		f.Piece.Colour, f.coloured = colourOf(lineage)
		found = append(found, f)
	}
	return found
}

func isPiece(e game.Specimen) bool { return kindOfEntity(e) != 0 }

func kindOfEntity(e game.Specimen) rules.Kind {
	for kind := rules.Pawn; kind <= rules.King; kind++ {
		if name := kind.String(); isCalled(e, name) || isCalled(e, "white "+name) || isCalled(e, "black "+name) {
			return kind
		}
	}
	return 0
}

// colourOf goes by the nearest in a lineage that has any colour, and fails if that has both.
func colourOf(lineage []game.Specimen) (rules.Colour, bool) {
	for _, e := range lineage {
		has := func(colour string) bool {
			return isCalled(e, colour) || strings.EqualFold(e.Team, colour) || isCalled(e, colour+" "+kindOfEntity(e).String())
		}
		switch white, black := has("white"), has("black"); {
		case white:
			return rules.White, !black
		case black:
			return rules.Black, true
		}
	}
	return rules.White, false
}

// isCalled reports whether an entity has a name or a tag, in any letter case.
func isCalled(e game.Specimen, name string) bool {
	is := func(text string) bool { return strings.EqualFold(strings.TrimSpace(text), name) }
	return is(e.Name) || slices.ContainsFunc(e.Tags, is)
}

func isDisplay(e game.Specimen) bool { return strings.HasSuffix(e.Type, "_display") }

// bodyOf leaves out what takes no space, such as the empty display that holds a model together.
func bodyOf(group []game.Specimen) voxel.Extent {
	var bodies []voxel.Extent
	for _, e := range group {
		if e.Body.Size().Length() > 0 {
			bodies = append(bodies, e.Body)
		}
	}
	if len(bodies) == 0 {
		return group[0].Body
	}
	return union(bodies)
}

func sortByDistance(list []game.Specimen, from voxel.Point) {
	slices.SortStableFunc(list, func(a, b game.Specimen) int { return cmp.Compare(a.Body.Distance(from), b.Body.Distance(from)) })
}
