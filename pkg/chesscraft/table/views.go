package table

import (
	"cmp"
	"math"
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Views returns the places where a side can sit, each looking at the plate: its
// chair, and then the cameras from the nearest to the farthest.
func (t *Table) Views(side rules.Colour) []game.Location {
	chair, _ := t.ChairOf(side)
	eyes := slices.Clone(t.Cameras)
	if overhead := t.Overhead[side]; len(eyes) == 0 && overhead != nil {
		eyes = []voxel.Point{*overhead}
	}
	slices.SortStableFunc(eyes, func(a, b voxel.Point) int {
		return cmp.Compare(a.Sub(chair.Seat).Length(), b.Sub(chair.Seat).Length())
	})
	views := []game.Location{t.facingPlate(chair.Seat)}
	for _, eye := range eyes {
		views = append(views, t.facingPlate(eye.Sub(voxel.Point{Y: game.SeatedEyes})))
	}
	return views
}

// Exit returns where a side's player stands on getting up.
func (t *Table) Exit(side rules.Colour) game.Location {
	chair, _ := t.ChairOf(side)
	feet := chair.Seat
	if len(chair.Entities) == 0 {
		feet.Y = chair.Body.Max.Y
	}
	return t.facingPlate(feet)
}

// Ringside returns where a spectator arrives: at the far end of a sideline, or else by Black's chair.
func (t *Table) Ringside() game.Location {
	if t.Furniture != nil {
		return t.facingPlate(t.Furniture.Ringside)
	}
	if floors := slices.Concat(t.Sidelines[:]...); len(floors) > 0 && t.Plate.side() >= 1 {
		return t.facingPlate(floors[len(floors)-1].Centre())
	}
	return t.Exit(rules.Black)
}

func (t *Table) facingPlate(at voxel.Point) game.Location {
	const degrees = 180 / math.Pi
	along := t.Plate.Extent.Centre().Sub(at.Add(voxel.Point{Y: game.SeatedEyes}))
	return game.Location{
		World: t.Site.World, X: at.X, Y: at.Y, Z: at.Z,
		Yaw: math.Atan2(-along.X, along.Z) * degrees, Pitch: math.Atan2(-along.Y, math.Hypot(along.X, along.Z)) * degrees,
	}
}

func (s *Site) cameras() (eyes []voxel.Point) {
	for _, e := range s.called("camera") {
		eyes = append(eyes, e.Body.Centre())
	}
	return eyes
}

// overhead returns a place over a side's first rank that sees past the pieces, as high as a roof lets it be.
func (s *Site) overhead(t *Table, side rules.Colour) *voxel.Point {
	const headroom = 0.3
	rank := int(side) * (squaresPerSide - 1)
	over := s.Plate.ground(t.Orientation.cellAt(3, rank)).Union(s.Plate.ground(t.Orientation.cellAt(4, rank))).Centre()
	lowest := t.tallest() + game.SeatedEyes + headroom
	var best *voxel.Point
	for height := lowest; height <= max(lowest, 6*s.Plate.side()); height += 0.5 {
		eye := over.Add(voxel.Point{Y: height})
		sitter := voxel.Extent{Min: eye.Sub(voxel.Point{Y: game.SeatedEyes}), Max: eye.Add(voxel.Point{Y: headroom})}
		for p := range sitter.Grow(level(headroom)).Blocks().All() {
			if !isEmpty(s.at(p)) {
				return best
			}
		}
		best = &eye
	}
	return best
}
