package rcon

import (
	"github.com/parlormc/parlor/pkg/voxel"
)

// maxFill is the most blocks that a server lets one command change, unless a game rule says otherwise.
const maxFill = 32768

// Fill is a box of one state.
type Fill struct {
	Box   voxel.Box
	State voxel.State
}

// Fills covers a volume's cells, other than [voxel.None], with few boxes that one
// command each can draw. They come from the bottom up, so that sand has its floor.
func Fills(origin voxel.Pos, v *voxel.Volume) []Fill {
	size := v.Size()
	index := func(p voxel.Pos) int { return (p.Y*size.Z+p.Z)*size.X + p.X }
	covered := make([]bool, v.Bounds().Count())
	canTake := func(slab voxel.Box, state voxel.State) bool {
		for p := range slab.All() {
			if v.At(p) != state || covered[index(p)] {
				return false
			}
		}
		return true
	}
	var fills []Fill
	for corner, state := range v.All() {
		if covered[index(corner)] {
			continue
		}
		box := voxel.Span(corner, corner)
		for _, step := range []voxel.Pos{{X: 1}, {Z: 1}, {Y: 1}} {
			for slab := box.Move(step); box.Count()+slab.Count() <= maxFill && canTake(slab, state); slab = slab.Move(step) {
				box.Max = slab.Max
			}
		}
		for p := range box.All() {
			covered[index(p)] = true
		}
		fills = append(fills, Fill{box.Move(origin), state})
	}
	return fills
}

// halves cuts a fill of more than one block across its longest side, the lower part first.
func (f Fill) halves() (low, high Fill) {
	low, high = f, f
	switch size := f.Box.Size(); max(size.X, size.Y, size.Z) {
	case size.Y:
		high.Box.Min.Y += size.Y / 2
		low.Box.Max.Y = high.Box.Min.Y - 1
	case size.X:
		high.Box.Min.X += size.X / 2
		low.Box.Max.X = high.Box.Min.X - 1
	default:
		high.Box.Min.Z += size.Z / 2
		low.Box.Max.Z = high.Box.Min.Z - 1
	}
	return low, high
}
