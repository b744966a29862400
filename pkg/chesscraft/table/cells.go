package table

import (
	"math/bits"
	"slices"

	"github.com/parlormc/parlor/pkg/voxel"
)

// cells has a bit for each half block along x, in a word for each y and z. The widest piece of a style fills a word.
type cells struct {
	size voxel.Pos
	rows []uint64
}

func newCells(size voxel.Pos) cells { return cells{size, make([]uint64, size.Y*size.Z)} }

func (c cells) row(y, z int) uint64 {
	if y < 0 || y >= c.size.Y || z < 0 || z >= c.size.Z {
		return 0
	}
	return c.rows[y*c.size.Z+z]
}

func (c cells) clone() cells { return cells{c.size, slices.Clone(c.rows)} }

// visit calls do with each row that a box crosses, and the box's bits in it.
func (c cells) visit(box voxel.Box, do func(row *uint64, mask uint64)) {
	mask := maskOf(box)
	for y := box.Min.Y; y <= box.Max.Y; y++ {
		for z := box.Min.Z; z <= box.Max.Z; z++ {
			do(&c.rows[y*c.size.Z+z], mask)
		}
	}
}

func maskOf(box voxel.Box) uint64 { return (1<<box.Size().X - 1) << box.Min.X }

func (c cells) fill(box voxel.Box)  { c.visit(box, func(row *uint64, mask uint64) { *row |= mask }) }
func (c cells) clear(box voxel.Box) { c.visit(box, func(row *uint64, mask uint64) { *row &^= mask }) }

func (c cells) count(box voxel.Box) (n int) {
	c.visit(box, func(row *uint64, mask uint64) { n += bits.OnesCount64(*row & mask) })
	return n
}

func (c cells) total() int { return c.count(voxel.Box{Max: c.size.Sub(voxel.Pos{X: 1, Y: 1, Z: 1})}) }

// hasLayer reports whether a box's footprint is filled at a height.
func (c cells) hasLayer(box voxel.Box, y int) bool {
	for z := box.Min.Z; z <= box.Max.Z; z++ {
		if mask := maskOf(box); c.row(y, z)&mask != mask {
			return false
		}
	}
	return true
}

// largestBoxes returns each rectangle that can't grow within its layer, drawn up and down as far as it goes.
func (c cells) largestBoxes() (boxes []voxel.Box) {
	latest := map[voxel.Box]int{}
	for y := range c.size.Y {
		for north := range c.size.Z {
			for south, shared := north, c.row(y, north); shared != 0; south, shared = south+1, shared&c.row(y, south+1) {
				for left := shared; left != 0; {
					west := bits.TrailingZeros64(left)
					flat := voxel.Box{Min: voxel.Pos{X: west, Z: north}, Max: voxel.Pos{X: west + bits.TrailingZeros64(^(left >> west)) - 1, Z: south}}
					mask := maskOf(flat)
					left &^= mask
					if c.row(y, north-1)&mask == mask || c.row(y, south+1)&mask == mask || latest[flat] > y {
						continue
					}
					box := flat.Layers(y, y)
					for c.hasLayer(box, box.Min.Y-1) {
						box.Min.Y--
					}
					for c.hasLayer(box, box.Max.Y+1) {
						box.Max.Y++
					}
					boxes, latest[flat] = append(boxes, box), box.Max.Y+1
				}
			}
		}
	}
	return boxes
}
