// Package terrain puts the world back as it was, when a board is deleted or shrinks or a table is removed.
// It knows their geometry, and not their rooms.
package terrain

import (
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Placed is a volume with its lowest corner at a place in the world.
type Placed struct {
	Origin voxel.Pos
	Volume *voxel.Volume
}

// At returns the block at a position in the world.
func (p Placed) At(block voxel.Pos) voxel.State { return p.Volume.At(block.Sub(p.Origin)) }

// Box returns the part of the world that the volume fills.
func (p Placed) Box() voxel.Box { return p.Volume.Bounds().Move(p.Origin) }

// Within starts a drawing of a box, filled with what p has there.
func (p Placed) Within(box voxel.Box) *voxel.Builder {
	blocks := voxel.NewBuilder(box)
	if box.Count() >= p.Box().Count()/2 {
		blocks.Paste(p.Origin, p.Volume)
		return blocks
	}
	for block := range box.All() {
		blocks.Set(block, p.At(block))
	}
	return blocks
}

// LoadBoards reads some saved boards.
func LoadBoards(view game.View, saved []game.Blob[board.Board]) (boards []*board.Board) {
	for _, each := range saved {
		boards = append(boards, each.Get(view))
	}
	return boards
}

// DrawnBy returns a test of whether any of some boards could have drawn a block.
func DrawnBy(saved []*board.Board) func(voxel.Pos, voxel.State) bool {
	return func(p voxel.Pos, block voxel.State) bool {
		return slices.ContainsFunc(saved, func(b *board.Board) bool { return b.MayDraw(p, block) })
	}
}

// LoadChunks has a region's chunks loaded, so that a room whose ground has been replaced is suspended by the time
// it returns.
func LoadChunks(call game.Call, region game.Region) error {
	region.Box.Max.Y = region.Box.Min.Y
	_, err := call.Survey(region)
	return err
}

// Describe names a block or a type of entity for a player: "oak planks".
func Describe(state voxel.State) string { return strings.ReplaceAll(state.Name(), "_", " ") }
