package game

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strings"

	"github.com/parlormc/parlor/pkg/voxel"
)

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

// NewOriginal returns an entity that is in no world yet, to be shown as [Cloned], or to be left in
// the world as [Released]. Its UUID follows from seed. Each of data is a field in SNBT, such as
// "Color:14b", as Minecraft 1.21.4 has it: a later server upgrades them.
func NewOriginal(seed, entityType string, at Location, data ...string) Original {
	const dataVersion = 4189
	id := sha256.Sum256([]byte(seed))
	word := func(i int) int32 { return int32(binary.BigEndian.Uint32(id[4*i:])) }
	own := fmt.Sprintf("DataVersion:%d,id:%q,UUID:[I;%d,%d,%d,%d],Rotation:[%.1ff,%.1ff]",
		dataVersion, entityType, word(0), word(1), word(2), word(3), at.Yaw, at.Pitch)
	return Original{
		ID: fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:16]), At: at,
		Snapshot: "{" + strings.Join(append([]string{own}, data...), ",") + "}",
	}
}
