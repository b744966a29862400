package game

import "github.com/parlormc/parlor/pkg/voxel"

// Recognizer is a [Room] that knows more of its ground than its scene shows.
//
// A room's ground is where it describes [Blocks], a [Restore] or [Adopted]
// entities, outside any [World] of its own. Parlor stamps those chunks when the
// room first describes them. Where a stamp is missing later, as after a crash or
// in another map, it draws only over wild ground, the blocks of the room's scene,
// and those that it found there at first. Anything else suspends the room: see [Tx.Suspended].
type Recognizer interface {
	// Recognize looks at ground that lacks its stamp. It returns a test for the blocks
	// that the room drew or replaced there, or an error that says why the room is
	// suspended. Where the ground is just the room's [Blocks], no entities or contents are read.
	// Parlor remembers no terrain for such a room.
	Recognize(tx Tx, ground Region, found Inspection) (known func(voxel.Pos, voxel.State) bool, err error)
}
