package table

import (
	"math"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	// searchRadius is how far from a mark the displays of a plate are looked for.
	searchRadius = 24
	siteDepth    = 5
	maxHeadroom  = 96
)

// Reader reads the real world. A [game.Call] is one.
type Reader interface {
	Survey(game.Region) (game.Survey, error)
	Inspect(game.Region) (game.Inspection, error)
}

// Plan is all that a builder has said about a table.
type Plan struct {
	World string `json:"world"`
	// Near is a place by the plate.
	Near voxel.Point `json:"near"`
	// Corners, if given, are the plate's corner blocks.
	Corners *voxel.Box `json:"corners,omitempty"`
	// Chairs are the blocks that were named as chairs.
	Chairs [2]*voxel.Pos `json:"chairs"`
}

// Site is a plate and what stands on and around it.
type Site struct {
	game.Region
	Plate Plate

	plan     Plan
	blocks   *voxel.Volume
	contents map[voxel.Pos]string
	entities entities
}

// Look finds a plan's plate and reads its surroundings. If the build is at fault, the error is a [*Refusal].
func Look(r Reader, plan Plan) (*Site, error) {
	plate, err := findPlate(r, plan)
	if err != nil {
		return nil, err
	}
	side := plate.side()
	margin := int(math.Ceil(max(4*side, 5))) + 1
	box := plate.Extent.Blocks().Grow(voxel.Pos{X: margin, Z: margin})
	box = box.Layers(box.Max.Y-siteDepth, box.Max.Y+min(int(8*side)+8, maxHeadroom))
	found, err := r.Inspect(region(plan.World, box))
	if err != nil {
		return nil, err
	}
	s := &Site{
		Region: region(plan.World, box), Plate: plate,
		plan: plan, blocks: found.Blocks, contents: map[voxel.Pos]string{}, entities: index(found.Entities),
	}
	for _, contents := range found.Contents {
		s.contents[contents.Pos] = contents.Snapshot
	}
	return s, nil
}

func findPlate(r Reader, plan Plan) (Plate, error) {
	within := float64(markReach)
	if plan.Corners != nil {
		// Displays count only if they are where the corners say.
		within = 1
		if _, err := blockPlate(*plan.Corners); err != nil && plan.Corners.Extent().Size().Length() > 2*widestPlate {
			return Plate{}, err
		}
	}
	plate, found, err := findDisplays(r, plan, within)
	switch {
	case err != nil:
		return plate, err
	case found:
		return plate, plate.check()
	case plan.Corners != nil:
		return blockPlate(*plan.Corners)
	}
	box, found, err := findChequer(r, plan.World, plan.Near.Block())
	if err != nil {
		return plate, err
	}
	if !found {
		return plate, refuse(game.T("There is no plate within <0> blocks of <1>. Lay 8 by 8 squares of two kinds of block, "+
			"or name a display Plate, or give the corners with /chess table adopt.", markReach, plan.Near.Block()))
	}
	return blockPlate(box)
}

// findDisplays looks further until it has seen all around the plate.
func findDisplays(r Reader, plan Plan, within float64) (plate Plate, found bool, err error) {
	near := plan.Near.Block()
	box := voxel.Span(near, near).Grow(voxel.Pos{X: searchRadius, Y: searchRadius / 2, Z: searchRadius})
	if plan.Corners != nil {
		box = box.Extent().Union(plan.Corners.Extent().Grow(level(1))).Blocks()
	}
	for {
		seen, err := r.Inspect(region(plan.World, box))
		if err != nil {
			return plate, false, err
		}
		if plate, found = displayPlate(index(seen.Entities), plan.Near, within); !found {
			return plate, false, nil
		}
		wider := box.Extent().Union(plate.Extent.Grow(level(2 * plate.side()))).Blocks()
		if size := plate.Extent.Size(); wider == box || max(size.X, size.Z) > widestPlate {
			return plate, true, nil
		}
		box = wider
	}
}

func (s *Site) at(p voxel.Pos) voxel.State { return s.blocks.At(p.Sub(s.Box.Min)) }

// BlockSeen returns the first block of the site on a line of sight.
func (s *Site) BlockSeen(sight voxel.Ray) (voxel.Pos, bool) {
	const step = 1.0 / 32
	start, enters := sight.Enters(s.Box.Extent())
	for distance := start + step; enters; distance += step {
		p := sight.At(distance).Block()
		if !s.Box.Contains(p) {
			break
		}
		if !isEmpty(s.at(p)) {
			return p, true
		}
	}
	return voxel.Pos{}, false
}

func isEmpty(state voxel.State) bool {
	return state == voxel.None || state.IsAir() || state.Name() == "light"
}

func region(world string, box voxel.Box) game.Region { return game.Region{World: world, Box: box} }
