package table

import (
	"maps"
	"math/bits"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/stylecfg"
	"github.com/parlormc/parlor/pkg/voxel"
)

// The shares of a piece's volume that its boxes must fill to be a fair likeness, and to be any at all.
const (
	fairShare  = 0.75
	leastShare = 0.5
)

// brick is one block stretched over a box, which is measured in half blocks.
type brick struct {
	voxel.Box
	block voxel.State
}

// fidelity is how well some bricks stand for a model.
type fidelity int

const (
	exact fidelity = iota
	simplified
	unlike
)

// mergeBoxes returns at most limit bricks that look like a model. Where that is too few, the smallest
// details go first, then the hollows, and then the colours.
func mergeBoxes(model *voxel.Volume, limit int) ([]brick, fidelity) {
	g := newGrid(model)
	bricks, share, whole := g.cover(limit)
	if whole {
		return bricks, exact
	}
	for _, simplify := range []func(voxel.State){g.fillHollows, g.paint} {
		if share < fairShare && len(g.byBlock) > 0 {
			simplify(g.commonest())
			bricks, share, _ = g.cover(limit)
		}
	}
	if share < leastShare {
		return nil, unlike
	}
	return bricks, simplified
}

// grid is a model in half blocks, so that its stairs and slabs merge with the blocks that they are cut from.
type grid struct {
	solid   cells
	byBlock map[voxel.State]cells
	// ornaments are the blocks of any other shape, which can't be stretched.
	ornaments []brick
}

func newGrid(model *voxel.Volume) *grid {
	size := model.Size().Scale(2)
	g := &grid{solid: newCells(size), byBlock: map[voxel.State]cells{}}
	cubes, shapes := map[voxel.State]voxel.State{}, map[voxel.State][]voxel.Box{}
	for _, state := range model.Palette() {
		if cube, ok := stylecfg.Cube(state); ok {
			cubes[state], shapes[state], g.byBlock[cube] = cube, halvesOf(state), newCells(size)
		}
	}
	for p, state := range model.All() {
		for _, half := range shapes[state] {
			g.solid.fill(half.Move(p.Scale(2)))
			g.byBlock[cubes[state]].fill(half.Move(p.Scale(2)))
		}
		if shapes[state] == nil && !isEmpty(state) {
			g.ornaments = append(g.ornaments, brick{wholeBlock().Move(p.Scale(2)), state})
			g.solid.fill(wholeBlock().Move(p.Scale(2)))
		}
	}
	return g
}

func wholeBlock() voxel.Box { return voxel.Box{Max: voxel.Pos{X: 1, Y: 1, Z: 1}} }

// halvesOf returns the half blocks that stairs, a slab or a whole block fill.
func halvesOf(state voxel.State) []voxel.Box {
	property, base := state.Properties(), 0
	if property["type"] == "top" || property["half"] == "top" {
		base = 1
	}
	boxes := []voxel.Box{wholeBlock().Layers(base, base)}
	if strings.HasSuffix(state.Name(), "_slab") && property["type"] != "double" {
		return boxes
	}
	if !strings.HasSuffix(state.Name(), "_stairs") {
		return []voxel.Box{wholeBlock()}
	}
	// The quarters of the step are given for stairs that face north.
	step := map[string][]voxel.Pos{
		"outer_left": {{}}, "outer_right": {{X: 1}}, "inner_left": {{}, {X: 1}, {Z: 1}}, "inner_right": {{}, {X: 1}, {X: 1, Z: 1}},
	}[property["shape"]]
	if step == nil {
		step = []voxel.Pos{{}, {X: 1}}
	}
	for _, p := range step {
		for range max(0, slices.Index(voxel.DirectionNames(), property["facing"])) {
			p.X, p.Z = 1-p.Z, p.X
		}
		boxes = append(boxes, voxel.Span(p, p).Layers(1-base, 1-base))
	}
	return boxes
}

func (g *grid) commonest() voxel.State {
	return slices.MaxFunc(slices.Sorted(maps.Keys(g.byBlock)), func(a, b voxel.State) int { return g.byBlock[a].total() - g.byBlock[b].total() })
}

// fillHollows puts a block in each cell that has something to its west, east, north and south.
func (g *grid) fillHollows(block voxel.State) {
	before := g.solid.clone()
	for i, own := range before.rows {
		y, z := i/before.size.Z, i%before.size.Z
		var north, south uint64
		for other := range before.size.Z {
			if other < z {
				north |= before.row(y, other)
			} else {
				south |= before.row(y, other)
			}
		}
		between := (uint64(1)<<bits.Len64(own) - 1) &^ (uint64(1)<<bits.TrailingZeros64(own) - 1)
		hollow := between & north & south &^ own
		g.solid.rows[i] |= hollow
		g.byBlock[block].rows[i] |= hollow
	}
}

// paint makes the whole model of one block.
func (g *grid) paint(block voxel.State) {
	g.byBlock, g.ornaments = map[voxel.State]cells{block: g.solid}, nil
}

// surface returns the cells that can be seen.
func (g *grid) surface() cells {
	opaque, seen := g.solid.clone(), g.solid.clone()
	for _, ornament := range g.ornaments {
		opaque.clear(ornament.Box)
	}
	for i := range seen.rows {
		y, z := i/seen.size.Z, i%seen.size.Z
		own := opaque.row(y, z)
		// The board hides the underside.
		seen.rows[i] &^= own & (own << 1) & (own >> 1) & opaque.row(y, z-1) & opaque.row(y, z+1) & opaque.row(y+1, z) & opaque.row(max(y-1, 0), z)
	}
	return seen
}

// cover chooses bricks one by one, each time the one that shows most of the surface that is still missing. They may
// overlap. It also returns the share of the volume that they fill, and whether they show the whole surface.
func (g *grid) cover(limit int) (chosen []brick, share float64, whole bool) {
	var candidates []brick
	for _, block := range slices.Sorted(maps.Keys(g.byBlock)) {
		for _, box := range g.byBlock[block].largestBoxes() {
			candidates = append(candidates, brick{box, block})
		}
	}
	candidates = append(candidates, g.ornaments...)
	// A candidate's gain only falls, so its last one says whether it is worth counting again.
	gains := make([]int, len(candidates))
	for i, c := range candidates {
		gains[i] = c.Count()
	}
	missing, hollow := g.surface(), g.solid.clone()
	for len(chosen) < limit && missing.total() > 0 {
		best, most := 0, 0
		for i, c := range candidates {
			if gains[i] > most {
				if gains[i] = missing.count(c.Box); gains[i] > most {
					best, most = i, gains[i]
				}
			}
		}
		chosen = append(chosen, candidates[best])
		missing.clear(candidates[best].Box)
		hollow.clear(candidates[best].Box)
	}
	return chosen, float64(g.solid.total()-hollow.total()) / float64(max(g.solid.total(), 1)), missing.total() == 0 && len(chosen) > 0
}
