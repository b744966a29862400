package game

import "github.com/parlormc/parlor/pkg/voxel"

// World is a world of the room's own. The server makes it once it holds all of
// its blueprints. When the part goes, whoever is left in the world is moved to
// the main spawn, and the world is deleted.
//
// A name that is some other world's is refused, unless Keep is set: only a world
// that Parlor made is ever deleted.
type World struct {
	// Name must pass [IsRoomName].
	Name string `json:"name"`
	// Blueprints is how many [Blueprint] parts the world has.
	Blueprints int `json:"blueprints"`
	// Template names a world to copy as the base, if the server has it.
	Template string `json:"template,omitempty"`
	// Layers is the ground wherever neither a blueprint nor the template has any,
	// from the height Bottom upward.
	Layers []voxel.State `json:"layers,omitempty"`
	Bottom int           `json:"bottom"`
	Spawn  voxel.Pos     `json:"spawn"`
	// PvP lets players hurt each other. Whatever it is, the world stays at a clear
	// noon, nothing spawns or grows by itself, and monsters that are described do harm.
	PvP bool `json:"pvp"`
	// Keep makes it an ordinary world: loaded if it is there, made if not, and never deleted.
	Keep bool `json:"keep"`
}

// PartKind implements [Part].
func (World) PartKind() string { return "world" }

// Blueprint is blocks that a [World] is generated with. It lies under every
// layer of [Blocks], and shows again when those are removed. In a world that is
// kept it only generates new chunks, which are then the owner's to change.
type Blueprint struct {
	World  string        `json:"world"`
	Origin voxel.Pos     `json:"origin"`
	Volume *voxel.Volume `json:"volume"`
}

// PartKind implements [Part].
func (Blueprint) PartKind() string { return "blueprint" }

// Server is what the Minecraft server last said of itself.
type Server struct {
	MainWorld string `json:"mainWorld"`
	// Worlds names every world that it has, loaded or not.
	Worlds []string `json:"worlds"`
	// Loaded has the id of each loaded world, by name. A world keeps its id when it is renamed.
	Loaded map[string]string `json:"loaded"`
}
