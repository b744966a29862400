package table

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Chair is where a player sits.
type Chair struct {
	Body voxel.Extent `json:"body"`
	// Seat is the middle of the surface that is sat on.
	Seat voxel.Point `json:"seat"`
	// Entities are the IDs of what it is made of, if it is not a block.
	Entities []string `json:"entities,omitempty"`
}

// ChairOf returns a side's chair: White's is the one nearer the white king. If
// both are as near, White has the first, and sure is false.
func (t *Table) ChairOf(side rules.Colour) (chair Chair, sure bool) {
	king := t.Face(rules.SquareAt(4, 0)).Centre()
	lead := t.Chairs[1].Seat.Sub(king).Length() - t.Chairs[0].Seat.Sub(king).Length()
	if lead < -sliver {
		side = side.Other()
	}
	return t.Chairs[side], math.Abs(lead) > sliver
}

// chairs takes the blocks that the builder named, then entities, and stairs only if they leave no doubt.
func (s *Site) chairs() (chairs [2]Chair, reasons []game.Text) {
	var missing []int
	for i, named := range s.plan.Chairs {
		var found bool
		if named != nil {
			chairs[i], found = s.ChairAt(*named)
		} else {
			chairs[i], found = s.entityChair("chair" + strconv.Itoa(i+1))
		}
		if !found {
			missing = append(missing, i)
		}
	}
	stairs := slices.DeleteFunc(s.stairs(), func(c Chair) bool { return c.Seat == chairs[0].Seat || c.Seat == chairs[1].Seat })
	switch {
	case len(missing) == 0:
	case len(stairs) == len(missing):
		for i, number := range missing {
			chairs[number] = stairs[i]
		}
	case len(stairs) > len(missing):
		reasons = append(reasons, game.T("Chair<0> is missing: <1> stairs stand near the plate, and any could be a chair. "+
			"Look at one and use /chess table chair.", missing[0]+1, len(stairs)))
	default:
		for _, number := range missing[len(stairs):] {
			reasons = append(reasons, game.T("Chair<0> is missing. Put stairs at each end of the plate, name an entity Chair<0>, "+
				"or look at a block and use /chess table chair.", number+1))
		}
	}
	return chairs, reasons
}

// ChairAt returns the chair that a block beside the plate makes.
func (s *Site) ChairAt(p voxel.Pos) (Chair, bool) {
	state, body := s.at(p), voxel.Span(p, p).Extent()
	seat := body.Centre()
	if properties := state.Properties(); properties["half"] != "bottom" && properties["type"] != "bottom" {
		seat.Y = body.Max.Y
	}
	_, overPlate := s.Plate.cellUnder(seat)
	return Chair{Body: body, Seat: seat}, !isEmpty(state) && !overPlate
}

func (s *Site) stairs() (stairs []Chair) {
	reach := int(math.Ceil(s.Plate.side())) + 2
	near := s.Plate.Extent.Blocks().Grow(voxel.Pos{X: reach, Z: reach})
	for p := range near.Layers(near.Max.Y-2, near.Max.Y+reach).All() {
		state := s.at(p)
		if !strings.HasSuffix(state.Name(), "_stairs") || state.Properties()["half"] == "top" || !isEmpty(s.at(p.Up(1))) {
			continue
		}
		if chair, beside := s.ChairAt(p); beside {
			chair.Seat.Y = chair.Body.Centre().Y
			stairs = append(stairs, chair)
		}
	}
	return stairs
}

func (s *Site) entityChair(name string) (chair Chair, found bool) {
	// Anything taller has a back, or is somebody's stand-in.
	const tallestStool = 1.1
	named := s.called(name)
	if len(named) == 0 {
		return chair, false
	}
	load := s.entities.load(named[0])
	chair.Body = bodyOf(load)
	chair.Seat = chair.Body.Centre()
	if chair.Seat.Y = chair.Body.Max.Y; chair.Body.Size().Y > tallestStool {
		chair.Seat.Y = chair.Body.Min.Y + 0.5
	}
	for _, e := range load {
		chair.Entities = append(chair.Entities, e.ID)
		if isCalled(e, "seat") {
			chair.Seat = e.Body.Centre()
			chair.Seat.Y = e.Body.Max.Y
		}
	}
	return chair, true
}

// called returns the entities of a name, nearest the plate first.
func (s *Site) called(name string) []game.Specimen {
	named := slices.DeleteFunc(slices.Clone(s.entities.list), func(e game.Specimen) bool { return !isCalled(e, name) })
	sortByDistance(named, s.Plate.Extent.Centre())
	return named
}
