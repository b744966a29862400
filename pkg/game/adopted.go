package game

import "github.com/parlormc/parlor/pkg/voxel"

// Adopted keeps somebody's entity, with all that ride it, in a place of the
// room's choosing. Members are known by their UUIDs: one that is missing is made
// again from its snapshot, and one that is elsewhere glides into place. When the
// part goes they stay as they are, so end with [Released].
type Adopted struct {
	// Region holds every place where the room may ever put them.
	Region
	// Members starts with the entity itself, and has each vehicle before its
	// passengers. The first rides its own vehicle only while Offset is zero.
	Members []Original `json:"members"`
	// Offset is how far they are from where they were found.
	Offset  voxel.Point `json:"offset"`
	Custody Custody     `json:"custody,omitempty"`
	// Revision has them made afresh from their snapshots, once they are in place,
	// whenever it changes. That undoes what commands or other plugins did to them.
	Revision int `json:"revision,omitempty"`
}

// PartKind implements [Part].
func (Adopted) PartKind() string { return "adopted" }

// Custody says what becomes of [Adopted] entities. The zero value shows them.
type Custody string

// The other kinds of custody.
const (
	// Hidden takes them out of the world.
	Hidden Custody = "hidden"
	// Cloned leaves them alone and shows copies, which are never saved, can't be
	// harmed, and go with the part.
	Cloned Custody = "cloned"
	// Released puts them back as they were found, loading the region if need be.
	// The room hears [Done] when the world is known to have saved that.
	Released Custody = "released"
)
