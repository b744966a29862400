package wire

import (
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Probe asks for what the self-test needs and a [Read] can't tell.
type Probe struct {
	ID int64 `json:"id"`
	// World is looked at only if it is one that the bridge will delete. The chunk at Pos then stays loaded for a while.
	World  string        `json:"world"`
	Pos    voxel.Pos     `json:"pos"`
	Player game.PlayerID `json:"player,omitempty"`
	// Reload first has the world unloaded, and loaded again with no generator, as Multiverse does.
	Reload bool `json:"reload,omitempty"`
}

func (Probe) downType() string { return "probe" }

// Probed answers a [Probe].
type Probed struct {
	ID int64 `json:"id"`
	// Started is when the bridge started, in Unix milliseconds.
	Started int64  `json:"started"`
	Java    string `json:"java"`
	// Software is the server and then its plugins, in the order that they were loaded, each with its version.
	Software []string `json:"software"`
	// Worlds are those that are loaded or on disk.
	Worlds []string `json:"worlds"`
	// MainTime is the main world's time of day, in ticks.
	MainTime int64 `json:"mainTime"`
	// Reloaded is false on a server that has no way to do that.
	Reloaded bool `json:"reloaded,omitempty"`
	// Chunk is nil until it has loaded, with its entities.
	Chunk *ProbedChunk `json:"chunk,omitempty"`
	// Player is nil while they are offline.
	Player *ProbedPlayer `json:"player,omitempty"`
	// Owed says that things of the player's are put away, whether or not they are online.
	Owed  bool   `json:"owed,omitempty"`
	Error string `json:"error,omitempty"`
}

// ProbedChunk is the place that a [Probe] named.
type ProbedChunk struct {
	// Time is its world's time of day, in ticks.
	Time int64 `json:"time"`
	// MapColor is the base colour on maps of the block.
	MapColor int `json:"mapColor"`
	// Entities has the type of each in the chunk, loose items and Parlor's own included.
	Entities []string `json:"entities"`
}

// ProbedPlayer is the player that a [Probe] named.
type ProbedPlayer struct {
	Location game.Location `json:"location"`
	Mode     string        `json:"mode"`
	Dead     bool          `json:"dead,omitempty"`
	Level    int           `json:"level"`
	// Items are their own, by the number of the slot.
	Items map[int]ItemSummary `json:"items"`
	// Tokens are the keys of those that they carry and wear, in the order of the slots.
	Tokens []string `json:"tokens"`
	// Waiting says that items are kept for them until they are home and have room.
	Waiting bool `json:"waiting,omitempty"`
}

// ItemSummary is enough of a stack to tell whether it has changed.
type ItemSummary struct {
	Item  string `json:"item"`
	Count int    `json:"count"`
	// Data is a hash of its name, enchantments, contents and the like.
	Data int `json:"data"`
}
