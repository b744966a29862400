package engine

import "github.com/parlormc/parlor/pkg/game"

// Ground is a part that the engine adds to a room's scene, for a region in which
// the room draws. The server draws nothing in a chunk of it that lacks the stamp.
type Ground struct {
	game.Region
	Stamp string `json:"stamp"`
	// Evict has creatures moved out of the region as it is stamped.
	Evict bool `json:"evict,omitempty"`
}

// PartKind implements [game.Part].
func (Ground) PartKind() string { return "ground" }
