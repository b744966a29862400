// Package table makes sense of a chess table that somebody built: its plate,
// pieces and chairs, which way it lies, and where each piece belongs in a game.
// It also designs the table that Parlor puts down itself, and lines up the mobs of a board.
//
// It reads the world through a [Reader], changes nothing and keeps no game.
package table

import (
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Table is a build as it stood when it was adopted.
type Table struct {
	// Site is the table and its surroundings.
	Site        game.Region `json:"site"`
	Plate       Plate       `json:"plate"`
	Orientation Orientation `json:"orientation"`
	// Figures are the 32 pieces, in the order of their squares.
	Figures []Figure `json:"figures"`
	// Chairs are the builder's first and second.
	Chairs [2]Chair `json:"chairs"`
	// Cameras are the builder's viewpoints, and Overhead is each side's if there are none.
	Cameras  []voxel.Point   `json:"cameras,omitempty"`
	Overhead [2]*voxel.Point `json:"overhead"`
	// Sidelines has, for each colour, the patches of floor on which its captured pieces stand.
	Sidelines [2][]voxel.Extent `json:"sidelines"`
	// Clear is the empty space in which block models come and go. It is nil if there are none.
	Clear *Model `json:"clear,omitempty"`
	// Copies says that the figures are in no world, so that only clones of them are shown.
	Copies bool `json:"copies,omitempty"`
	// Furniture is nil unless Parlor put the table down itself.
	Furniture *Furniture `json:"furniture,omitempty"`

	blank *voxel.Volume
}

// Figure is one of the builder's pieces: either blocks or entities.
type Figure struct {
	Piece rules.Piece  `json:"piece"`
	Home  rules.Square `json:"home"`
	Body  voxel.Extent `json:"body"`
	Model *Model       `json:"model,omitempty"`
	// Members are the entity and all that ride it.
	Members []game.Original `json:"members,omitempty"`
	// Parts are the members' bodies, if there are several. A click can pass between them.
	Parts []voxel.Extent `json:"parts,omitempty"`
}

// Refusal says why a build is not a table yet.
type Refusal struct {
	Reasons []game.Text `json:"reasons"`
	// Wrong are the faces of the squares that differ from the start position.
	Wrong []voxel.Extent `json:"wrong,omitempty"`
}

func (r *Refusal) Error() string {
	var lines []string
	for _, reason := range r.Reasons {
		lines = append(lines, reason.String())
	}
	return strings.Join(lines, "\n")
}

func refuse(reason game.Text) error { return &Refusal{Reasons: []game.Text{reason}} }

// Adopt returns the table on a site, or all that is wrong with it. Nothing is
// put where isFree says no.
func (s *Site) Adopt(known Known, isFree func(voxel.Box) bool) (*Table, *Refusal) {
	found := slices.Concat(s.entityFinds(), s.modelFinds(known))
	orientation, refusal := calibrate(s.Plate, found)
	chairs, missing := s.chairs()
	refusal.Reasons = append(refusal.Reasons, missing...)
	if len(refusal.Reasons) > 0 {
		return nil, &refusal
	}
	t := &Table{Site: s.Region, Plate: s.Plate, Orientation: orientation, Chairs: chairs, Cameras: s.cameras()}
	for square := range rules.Square(squares) {
		for _, f := range found {
			if f.isPiece() && f.cell == orientation.cell(square) {
				f.Home = square
				t.Figures = append(t.Figures, f.Figure)
			}
		}
	}
	for _, side := range []rules.Colour{rules.White, rules.Black} {
		t.Sidelines[side] = s.sidelines(t, side, isFree)
		t.Overhead[side] = s.overhead(t, side)
	}
	t.Clear = s.clearSpace(t)
	return t, nil
}

// Face returns the top of a square, or of the tile that lies there.
func (t *Table) Face(s rules.Square) voxel.Extent { return t.Plate.face(t.Orientation.cell(s)) }

// Regions returns the blocks that the table needs for itself: the plate, the
// sidelines, what these lie on and the room that pieces take.
func (t *Table) Regions() []voxel.Box {
	if t.Furniture != nil {
		return []voxel.Box{t.Site.Box}
	}
	var regions []voxel.Box
	for _, floors := range [][]voxel.Extent{{t.Plate.Extent}, t.Sidelines[rules.White], t.Sidelines[rules.Black]} {
		if len(floors) > 0 {
			regions = append(regions, t.space(union(floors)))
		}
	}
	return regions
}

// space returns the blocks that pieces on a floor take up, and those right under it.
func (t *Table) space(floor voxel.Extent) voxel.Box {
	const skin = 0.1
	floor.Min.Y, floor.Max.Y = floor.Min.Y-skin*(1-min(floor.Size().Y, 1)), floor.Max.Y+t.tallest()
	return floor.Blocks()
}

// Entities returns the IDs of the entities that make up the plate and the pieces.
func (t *Table) Entities() []string {
	ids := slices.Clone(t.Plate.Parts)
	for _, f := range t.Figures {
		for _, member := range f.Members {
			ids = append(ids, member.ID)
			if member.Rides != "" {
				ids = append(ids, member.Rides)
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// tallest returns how far the pieces rise above the plate.
func (t *Table) tallest() float64 {
	height := t.Plate.side() / 2
	for _, f := range t.Figures {
		height = max(height, f.Body.Max.Y-t.Plate.top())
	}
	return height
}

func union(extents []voxel.Extent) voxel.Extent {
	all := extents[0]
	for _, e := range extents[1:] {
		all = all.Union(e)
	}
	return all
}
