package game

import "github.com/parlormc/parlor/pkg/voxel"

// Sign is the text on the front of a sign that some [Blocks] part draws. On a
// player head, its first line names the owner.
type Sign struct {
	World string    `json:"world"`
	Pos   voxel.Pos `json:"pos"`
	// Lines are at most 4.
	Lines []Line `json:"lines"`
}

// PartKind implements [Part].
func (Sign) PartKind() string { return "sign" }
