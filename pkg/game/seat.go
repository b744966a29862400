package game

import "github.com/parlormc/parlor/pkg/voxel"

const (
	// SeatedEyes is how far a seated player's eyes are above the seat.
	SeatedEyes = 1.02
	// BedrockSeatedEyes is the same on a Bedrock player's screen. The server does not know of the difference.
	BedrockSeatedEyes = 1.27
)

// SeatedSight returns the line of sight of a player who is on a [Seat], as their own screen has it.
func (a Aimed) SeatedSight() voxel.Ray {
	if a.Bedrock {
		a.Sight.From.Y += BedrockSeatedEyes - SeatedEyes
	}
	return a.Sight
}

// Seat has a player sit at a place, and sit there again after a login or a
// restart. If they get up or are teleported, the room hears [Stood].
type Seat struct {
	Player PlayerID `json:"player"`
	// At is the surface that they sit on, and the way they look at first.
	At Location `json:"at"`
	// Exit is where they stand when they get up or the part goes.
	Exit Location `json:"exit"`
}

// PartKind implements [Part].
func (Seat) PartKind() string { return "seat" }

// Aim has every click of a player reported as [Aimed], whatever it lands on, so
// that the room can work out what they meant. The click does nothing else to a block.
type Aim struct {
	Player PlayerID `json:"player"`
	// Revision should change whenever a click comes to mean something else.
	Revision int `json:"revision,omitempty"`
}

// PartKind implements [Part].
func (Aim) PartKind() string { return "aim" }
