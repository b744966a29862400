package voxel

import (
	"fmt"
	"math"
	"slices"
)

// MaxCells is the most cells that one volume may have.
const MaxCells = 1 << 26

// Builder draws a [Volume]. It works in the coordinates of the box it was made
// for, every cell starts as [None], and drawing outside the box is dropped.
type Builder struct {
	box     Box
	cells   []uint16
	palette []State
	ids     map[State]uint16
	// ends and states gather a volume's runs, so that it keeps no spare room.
	ends   []int32
	states []uint16
}

// NewBuilder returns a builder for box. It panics if the box is inside out or
// has more than [MaxCells] cells.
func NewBuilder(box Box) *Builder {
	b := new(Builder)
	b.Reset(box)
	return b
}

// Reset makes b as [NewBuilder] would, and uses its memory again. Its earlier volumes stay as they are.
func (b *Builder) Reset(box Box) {
	if err := checkSize(box.Size()); err != nil {
		panic(err)
	}
	*b = Builder{
		box:     box,
		cells:   append(b.cells[:0], make([]uint16, box.Count())...),
		palette: []State{None},
		ids:     map[State]uint16{None: 0},
		ends:    b.ends,
		states:  b.states,
	}
}

// Solid returns a volume of this size that is all of one state. If a side is
// zero or less, as for a pile that has run out, the volume is empty and draws nothing.
func Solid(size Pos, state State) *Volume {
	if min(size.X, size.Y, size.Z) < 1 {
		return &Volume{palette: []State{None}}
	}
	b := NewBuilder(boxOfSize(size))
	b.Fill(b.box, state)
	return b.Volume()
}

// Set draws one block.
func (b *Builder) Set(p Pos, state State) { b.Fill(Box{p, p}, state) }

// Fill draws every block of box. It works a row at a time, so the quick way to
// draw something big is in boxes that are long from west to east.
func (b *Builder) Fill(box Box, state State) {
	id, size := b.id(state), b.box.Size()
	from, to := box.Min.Sub(b.box.Min), box.Max.Sub(b.box.Min)
	west, east := max(from.X, 0), min(to.X+1, size.X)
	if west >= east {
		return
	}
	for y := max(from.Y, 0); y <= min(to.Y, size.Y-1); y++ {
		for z := max(from.Z, 0); z <= min(to.Z, size.Z-1); z++ {
			row := b.cells[index(size, Pos{0, y, z}):][west:east]
			for x := range row {
				row[x] = id
			}
		}
	}
}

// Paste draws v with its lowest corner at origin, leaving alone what lies under its [None] cells.
func (b *Builder) Paste(origin Pos, v *Volume) {
	for p, state := range v.All() {
		b.Set(origin.Add(p), state)
	}
}

// Volume returns what has been drawn, moved so that the box's lowest corner is
// the origin. Equal drawings give equal volumes, whatever order they were drawn in.
func (b *Builder) Volume() *Volume {
	v := &Volume{size: b.box.Size()}
	b.ends, b.states = b.ends[:0], b.states[:0]
	renumbered, seen := make([]uint16, len(b.palette)), make([]bool, len(b.palette))
	for cells, end := b.cells, 0; end < len(cells); {
		id := cells[end]
		for end < len(cells) && cells[end] == id {
			end++
		}
		if !seen[id] {
			renumbered[id], seen[id] = uint16(len(v.palette)), true
			v.palette = append(v.palette, b.palette[id])
		}
		b.ends = append(b.ends, int32(end))
		b.states = append(b.states, renumbered[id])
	}
	v.ends, v.states = slices.Clone(b.ends), slices.Clone(b.states)
	return v
}

func (b *Builder) id(state State) uint16 {
	id, known := b.ids[state]
	if !known {
		if len(b.palette) > math.MaxUint16 {
			panic("voxel: a volume holds at most 65536 different states")
		}
		id = uint16(len(b.palette))
		b.ids[state] = id
		b.palette = append(b.palette, state)
	}
	return id
}

func checkSize(size Pos) error {
	cells := 1
	for _, side := range []int{size.X, size.Y, size.Z} {
		if side < 1 || side > MaxCells/cells {
			return fmt.Errorf("voxel: a volume of size %v must have between 1 and %d cells", size, MaxCells)
		}
		cells *= side
	}
	return nil
}
