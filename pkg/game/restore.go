package game

import "github.com/parlormc/parlor/pkg/voxel"

// Restore puts blocks back once, and then leaves them to the players. A crash
// may undo it chunk by chunk, so the room describes it until it hears [Done],
// which comes only when the world is known to have saved all of it. [Blocks]
// parts are drawn over it.
type Restore struct {
	World  string        `json:"world"`
	Origin voxel.Pos     `json:"origin"`
	Volume *voxel.Volume `json:"volume"`
	// Since, in Unix milliseconds, tells it from other restores of the same place. The later one wins.
	Since int64 `json:"since"`
}

// PartKind implements [Part].
func (Restore) PartKind() string { return "restore" }
