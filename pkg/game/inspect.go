package game

import "github.com/parlormc/parlor/pkg/voxel"

// Inspection is a [Survey] with all that is needed to put a build together again.
type Inspection struct {
	Survey
	// Entities are those whose location is in the region, each with all that it
	// rides and carries. Players, loose items, orbs, projectiles and whatever
	// Parlor has spawned are left out.
	Entities []Specimen
	// Contents has an entry for each block entity, by its position in the world.
	Contents []Contents
}

// Contents is what a block holds beyond its state: a head's face, a banner's
// pattern, a sign's text or a chest's items.
type Contents struct {
	Pos voxel.Pos `json:"pos"`
	// Snapshot means something only to the server that made it, and to its later
	// versions. It is the same for like contents, wherever they stand.
	Snapshot string `json:"snapshot"`
}

// Original is an entity that somebody put in the world, as it was then.
type Original struct {
	// ID is its UUID.
	ID string   `json:"id"`
	At Location `json:"at"`
	// Rides is the ID of its vehicle, if it has one.
	Rides string `json:"rides,omitempty"`
	// Snapshot is the entity without its passengers. It means something only to
	// the server that made it, and to its later versions.
	Snapshot string `json:"snapshot"`
}

// Specimen is an [Original] and what can be told about it.
type Specimen struct {
	Original
	// Type is an entity type's key.
	Type string `json:"type"`
	// Name is its custom name, without formatting.
	Name string   `json:"name,omitempty"`
	Tags []string `json:"tags,omitempty"`
	Team string   `json:"team,omitempty"`
	// Body is the space in which it is seen. For a display, that is a unit cube
	// after its transformation and rotation: from its location for a block, and
	// around it for an item.
	Body voxel.Extent `json:"body"`
	// Creature tells an animal, a villager or a monster from furniture and vehicles.
	Creature bool `json:"creature,omitempty"`
}
