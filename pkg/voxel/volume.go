package voxel

import (
	"iter"
	"slices"
)

// Volume is a box of block states with its lowest corner at the origin. It
// never changes, so it can be shared freely. Make one with a [Builder].
//
// It is kept as runs over a palette, so its cost follows its detail and not its size.
type Volume struct {
	size    Pos
	palette []State
	// Run i gives palette[states[i]] to the cells before ends[i], in the order of [Box.All].
	ends   []int32
	states []uint16
}

// Size returns the number of cells along each axis.
func (v *Volume) Size() Pos { return v.size }

// Bounds returns the box of v's cells.
func (v *Volume) Bounds() Box { return boxOfSize(v.size) }

// IsEmpty reports whether v has no cells. Only [Solid] makes such a volume, and its size is zero.
func (v *Volume) IsEmpty() bool { return v.size == Pos{} }

// IsBlank reports whether every cell is [None].
func (v *Volume) IsBlank() bool { return slices.Equal(v.palette, []State{None}) }

// Palette returns the states that occur in v.
func (v *Volume) Palette() []State { return slices.Clone(v.palette) }

// At returns the state at p, which is [None] outside v.
func (v *Volume) At(p Pos) State {
	if !v.Bounds().Contains(p) {
		return None
	}
	run, _ := slices.BinarySearch(v.ends, int32(index(v.size, p))+1)
	return v.palette[v.states[run]]
}

// All yields every cell that is not [None], in the order of [Box.All].
func (v *Volume) All() iter.Seq2[Pos, State] {
	return func(yield func(Pos, State) bool) {
		start := 0
		for run, end := range v.ends {
			state := v.palette[v.states[run]]
			for i := start; i < int(end) && state != None; i++ {
				row := i / v.size.X
				if !yield(Pos{i % v.size.X, row / v.size.Z, row % v.size.Z}, state) {
					return
				}
			}
			start = int(end)
		}
	}
}

// Turn returns v turned about the vertical axis, its blocks' states included,
// with its lowest corner back at the origin.
func (v *Volume) Turn(t Turn) *Volume {
	if t.quarters() == 0 || v.IsEmpty() {
		return v
	}
	turned := make(map[State]State, len(v.palette))
	for _, state := range v.palette {
		turned[state] = state.Turn(t)
	}
	b := NewBuilder(Span(Pos{}, v.Bounds().Max.Turn(t)))
	for p, state := range v.All() {
		b.Set(p.Turn(t), turned[state])
	}
	return b.Volume()
}
