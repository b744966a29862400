package voxel

import "iter"

// Box is the blocks from Min to Max, both included.
type Box struct {
	Min Pos `json:"min"`
	Max Pos `json:"max"`
}

// Span returns the box that has a and b as opposite corners.
func Span(a, b Pos) Box {
	return Box{
		Min: Pos{min(a.X, b.X), min(a.Y, b.Y), min(a.Z, b.Z)},
		Max: Pos{max(a.X, b.X), max(a.Y, b.Y), max(a.Z, b.Z)},
	}
}

// Size returns the number of blocks along each axis.
func (b Box) Size() Pos { return b.Max.Sub(b.Min).Add(Pos{1, 1, 1}) }

// Count returns the number of blocks in b.
func (b Box) Count() int {
	size := b.Size()
	return size.X * size.Y * size.Z
}

// Contains reports whether p is one of b's blocks.
func (b Box) Contains(p Pos) bool { return b.Overlaps(Box{p, p}) }

// Overlaps reports whether b and c share a block.
func (b Box) Overlaps(c Box) bool {
	return b.Min.X <= c.Max.X && c.Min.X <= b.Max.X &&
		b.Min.Y <= c.Max.Y && c.Min.Y <= b.Max.Y &&
		b.Min.Z <= c.Max.Z && c.Min.Z <= b.Max.Z
}

// Move returns b moved by offset.
func (b Box) Move(offset Pos) Box { return Box{b.Min.Add(offset), b.Max.Add(offset)} }

// Grow returns b with both faces on each axis pushed outward by margin, or
// inward where margin is negative.
func (b Box) Grow(margin Pos) Box { return Box{b.Min.Sub(margin), b.Max.Add(margin)} }

// Layers returns b's footprint from the height bottom to the height top.
func (b Box) Layers(bottom, top int) Box {
	b.Min.Y, b.Max.Y = bottom, top
	return b
}

// All yields b's blocks with x changing fastest, then z, then y.
func (b Box) All() iter.Seq[Pos] {
	return func(yield func(Pos) bool) {
		for y := b.Min.Y; y <= b.Max.Y; y++ {
			for z := b.Min.Z; z <= b.Max.Z; z++ {
				for x := b.Min.X; x <= b.Max.X; x++ {
					if !yield(Pos{x, y, z}) {
						return
					}
				}
			}
		}
	}
}

// index is p's place in the order of All, for a box of this size at the origin.
func index(size, p Pos) int { return (p.Y*size.Z+p.Z)*size.X + p.X }

func boxOfSize(size Pos) Box { return Box{Max: size.Sub(Pos{1, 1, 1})} }
