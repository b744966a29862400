package game

import "github.com/parlormc/parlor/pkg/voxel"

// PlayerID is a player's UUID.
type PlayerID string

// Player is somebody on the server.
type Player struct {
	ID   PlayerID `json:"id"`
	Name string   `json:"name"`
}

// Location is where somebody's feet are and which way they look, in degrees as
// Minecraft counts them.
type Location struct {
	World string  `json:"world"`
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	Z     float64 `json:"z"`
	Yaw   float64 `json:"yaw"`
	Pitch float64 `json:"pitch"`
}

// StandingIn returns the location of somebody in the middle of the block feet, looking level.
func StandingIn(world string, feet voxel.Pos, facing voxel.Direction) Location {
	return Location{
		World: world,
		X:     float64(feet.X) + 0.5,
		Y:     float64(feet.Y),
		Z:     float64(feet.Z) + 0.5,
		Yaw:   facing.Yaw(),
	}
}

// Point returns where the feet are.
func (l Location) Point() voxel.Point { return voxel.Point{X: l.X, Y: l.Y, Z: l.Z} }

// Block returns the block that the feet are in.
func (l Location) Block() voxel.Pos { return l.Point().Block() }

// Region is a box in a world.
type Region struct {
	World string    `json:"world"`
	Box   voxel.Box `json:"box"`
}

// Overlaps reports whether r and other share a block.
func (r Region) Overlaps(other Region) bool {
	return r.World == other.World && r.Box.Overlaps(other.Box)
}
