package table

import "github.com/parlormc/parlor/pkg/voxel"

const (
	// markReach is how many blocks a sign may be from its plate, along each axis.
	markReach = 4
	// widestChequer is the widest square that is found from a sign, in blocks.
	widestChequer = 16
)

// chequer is a level patch of squares that alternate between two kinds of block.
type chequer struct {
	box  voxel.Box
	side int
}

// findChequer returns the largest chequer beside a block.
func findChequer(r Reader, world string, near voxel.Pos) (voxel.Box, bool, error) {
	// The first look shows how large the squares are, and so how far the plate can reach.
	radius := 2*widestChequer + markReach
	for {
		box := voxel.Span(near, near).Grow(voxel.Pos{X: radius, Y: markReach, Z: radius})
		survey, err := r.Survey(region(world, box))
		if err != nil {
			return voxel.Box{}, false, err
		}
		best := largestChequer(func(p voxel.Pos) string { return kindOf(survey.Blocks.At(p.Sub(box.Min))) }, near)
		if needed := (squaresPerSide+1)*best.side + markReach; needed > radius {
			radius = needed
			continue
		}
		size := best.box.Size()
		return best.box, best.side > 0 && min(size.X, size.Z) >= squaresPerSide/2*best.side, nil
	}
}

func kindOf(state voxel.State) string {
	if state.IsAir() {
		return ""
	}
	return state.Name()
}

func largestChequer(at func(voxel.Pos) string, near voxel.Pos) (best chequer) {
	// The blocks come from the bottom up, so the top layer of a thick plate wins.
	for p := range voxel.Span(near, near).Grow(voxel.Pos{X: markReach, Y: markReach, Z: markReach}).All() {
		square, isSquare := squareAround(at, p)
		if !isSquare || best.side > 0 && best.box.Contains(p) {
			continue
		}
		for _, toward := range []voxel.Pos{{X: 1, Z: 1}, {X: -1, Z: 1}, {X: 1, Z: -1}, {X: -1, Z: -1}} {
			if c, found := growChequer(at, square, toward); found && c.box.Count() >= best.box.Count() {
				best = c
			}
		}
	}
	return best
}

// squareAround returns the patch of one kind of block that p is in, if that is square.
func squareAround(at func(voxel.Pos) string, p voxel.Pos) (voxel.Box, bool) {
	kind := at(p)
	if kind == "" {
		return voxel.Box{}, false
	}
	run := func(step voxel.Pos) (n int) {
		for n < widestChequer && at(p.Add(step.Scale(n+1))) == kind {
			n++
		}
		return n
	}
	square := voxel.Box{
		Min: p.Sub(voxel.Pos{X: run(voxel.Pos{X: -1}), Z: run(voxel.Pos{Z: -1})}),
		Max: p.Add(voxel.Pos{X: run(voxel.Pos{X: 1}), Z: run(voxel.Pos{Z: 1})}),
	}
	size := square.Size()
	return square, size.X == size.Z && size.X <= widestChequer
}

// growChequer starts with two rows of two squares, so that a frame of one of the two kinds can't pass for a row.
func growChequer(at func(voxel.Pos) string, square voxel.Box, toward voxel.Pos) (chequer, bool) {
	side := square.Size().X
	kinds := [2]string{at(square.Min), at(square.Min.Add(voxel.Pos{X: toward.X * side}))}
	// A grid is a box of squares, counted from the first.
	alternates := func(grid voxel.Box) bool {
		for g := range grid.All() {
			each, kind := square.Move(g.Scale(side)), kinds[(g.X+g.Z)&1]
			if at(each.Min) != kind || at(each.Max) != kind {
				return false
			}
		}
		return true
	}
	grid := voxel.Span(voxel.Pos{}, toward)
	if kinds[1] == "" || !alternates(grid) {
		return chequer{}, false
	}
	for _, step := range []voxel.Pos{{X: 1}, {Z: 1}} {
		for alternates(grid.Move(step)) {
			grid.Max = grid.Max.Add(step)
		}
		for alternates(grid.Move(step.Scale(-1))) {
			grid.Min = grid.Min.Sub(step)
		}
	}
	return chequer{voxel.Box{Min: square.Min.Add(grid.Min.Scale(side)), Max: square.Max.Add(grid.Max.Scale(side))}, side}, true
}
