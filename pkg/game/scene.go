package game

import "github.com/parlormc/parlor/pkg/voxel"

// Scene collects what a room wants there to be. Only the parts that differ from
// the last scene cost anything, so describe large things that stay and small
// things that move as separate parts, and build a large volume once.
type Scene interface {
	View
	// Put adds a part under a key that no other part of the room has. The part
	// must not be changed afterwards.
	Put(key string, part Part)
	// Group spares a busy room from describing what has not changed. It calls
	// describe, unless the last scene had a group of this name with an equal basis,
	// whose parts then stay. The basis is compared by ==, and must hold by value
	// all that those parts depend on, which gametest checks. Groups don't nest.
	Group(name string, basis any, describe func())
}

// Part is one thing in a [Scene].
type Part interface {
	// PartKind returns the part's name on the wire.
	PartKind() string
}

// Blocks is blocks in a world. Where parts overlap, the higher layer shows, so
// removing one uncovers what is beneath. A block that no part describes is left
// as it stands: put air in a low layer wherever things come and go. Players are
// moved out of blocks that arrive.
type Blocks struct {
	World string `json:"world"`
	// Origin is where the volume's lowest corner goes.
	Origin voxel.Pos     `json:"origin"`
	Layer  int           `json:"layer"`
	Volume *voxel.Volume `json:"volume"`
	// Contents fill the volume's block entities, by their positions within it.
	Contents []Contents `json:"contents,omitempty"`
	// Revision has the blocks compared with the world again whenever it changes,
	// which mends what commands or other plugins have done to them.
	Revision int `json:"revision,omitempty"`
}

// PartKind implements [Part].
func (Blocks) PartKind() string { return "blocks" }

// Target makes the blocks of a region clickable, from afar too. A [Click] that
// was aimed while the target differed in any field is refused as stale.
type Target struct {
	Region
	// Through, if set, is a larger box whose other blocks don't stop a click.
	Through *voxel.Box `json:"through,omitempty"`
	// Reach is the longest click, in blocks, up to 512.
	Reach int `json:"reach"`
	// Revision should change whenever a click comes to mean something else.
	Revision int `json:"revision,omitempty"`
}

// PartKind implements [Part].
func (Target) PartKind() string { return "target" }

// Outline shows one player the edges of a region.
type Outline struct {
	Player PlayerID `json:"player"`
	Region
}

// PartKind implements [Part].
func (Outline) PartKind() string { return "outline" }
