package table

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Shape is the same for a block model and all its turned and mirrored copies.
// Shapes are saved, so the way that they are worked out must not change.
type Shape string

type block struct {
	state    voxel.State
	contents string
}

type cluster map[voxel.Pos]block

func (c cluster) sorted() []voxel.Pos {
	return slices.SortedFunc(maps.Keys(c), func(a, b voxel.Pos) int { return cmp.Or(a.Y-b.Y, a.Z-b.Z, a.X-b.X) })
}

func (c cluster) bounds() voxel.Box {
	var blocks []voxel.Extent
	for p := range c {
		blocks = append(blocks, voxel.Span(p, p).Extent())
	}
	return union(blocks).Blocks()
}

func (c cluster) shape() Shape {
	var shapes []Shape
	for _, mirrored := range []bool{false, true} {
		for turn := range voxel.Turn(4) {
			moved := cluster{}
			for p, b := range c {
				if mirrored {
					p.X = -p.X
				}
				moved[p.Turn(turn)] = block{essence(b.state, mirrored).Turn(turn), b.contents}
			}
			shapes = append(shapes, moved.digest())
		}
	}
	return slices.Min(shapes)
}

func (c cluster) digest() Shape {
	corner, hash := c.bounds().Min, sha256.New()
	for _, p := range c.sorted() {
		fmt.Fprintf(hash, "%v %q %q\n", p.Sub(corner), c[p].state, c[p].contents)
	}
	return Shape(hex.EncodeToString(hash.Sum(nil)[:12]))
}

// essence drops what a block owes to its neighbours or to the angle at which it
// was put down, and may mirror the rest from west to east.
func essence(state voxel.State, mirrored bool) voxel.State {
	properties := state.Properties()
	for _, key := range []string{"north", "east", "south", "west", "up", "shape", "hinge", "rotation", "distance", "powered", "snowy"} {
		delete(properties, key)
	}
	if facing, has := properties["facing"]; has && mirrored {
		properties["facing"] = strings.NewReplacer("east", "west", "west", "east").Replace(facing)
	}
	return voxel.NewState(state.Name(), properties)
}

// outline is the shape of a cluster by the kinds of its blocks alone, since a style needn't spell out their states.
func (c cluster) outline() Shape {
	plain := cluster{}
	for p, b := range c {
		plain[p] = block{state: voxel.NewState(b.state.Name(), nil)}
	}
	return plain.shape()
}

// Catalogue recognises the models of piece styles. The zero value knows none.
type Catalogue struct {
	entries []entry
}

type entry struct {
	piece  rules.Piece
	blocks cluster
	height int
}

// Add makes a model known.
func (k *Catalogue) Add(piece rules.Piece, model *voxel.Volume) {
	blocks := cluster{}
	for p, state := range model.All() {
		if !isEmpty(state) {
			blocks[p] = block{state: state}
		}
	}
	if len(blocks) > 0 {
		k.entries = append(k.entries, entry{piece, blocks, blocks.bounds().Max.Y + 1})
	}
}

// match finds the styled model in a column, which may have loose parts but must
// include all that stands. A model that styles disagree about is none.
func (k Catalogue) match(column cluster, standing []cluster, floor int) (model cluster, piece rules.Piece, found bool) {
	if len(standing) == 0 {
		return nil, piece, false
	}
	for _, e := range k.entries {
		if slices.ContainsFunc(standing, func(c cluster) bool { return c.bounds().Max.Y >= floor+e.height }) {
			continue
		}
		lower := maps.Clone(column)
		maps.DeleteFunc(lower, func(p voxel.Pos, _ block) bool { return p.Y >= floor+e.height })
		if len(lower) != len(e.blocks) || lower.outline() != e.blocks.outline() {
			continue
		}
		if found && e.piece != piece {
			return nil, piece, false
		}
		model, piece, found = lower, e.piece, true
	}
	return model, piece, found
}
