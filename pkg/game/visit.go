package game

import "github.com/parlormc/parlor/pkg/voxel"

// Visit is a player's stay at a site. When it leaves the scene, all that it lent
// is taken back, and a player whom it brought goes back to where they were, at
// their next login if need be. It brings nobody while they have a [Hindrance].
type Visit struct {
	Player PlayerID `json:"player"`
	// Since is when the visit began, in Unix milliseconds. Of a player's visits,
	// the latest counts, and each new one brings them to its entrance.
	Since int64     `json:"since"`
	World string    `json:"world"`
	Site  voxel.Box `json:"site"`
	// Range is how many blocks from the site a player may stray. One who was brought
	// and goes further is sent back, until a later Since brings them again.
	Range int `json:"range"`
	// Entrance, if set, is where a player who is not at the site is brought.
	Entrance *Location `json:"entrance,omitempty"`
	// Fly and Shield hold only within the site, and while either does the player
	// can't alter, open, pick up or hurt anything, unless they are stashed.
	Fly bool `json:"fly"`
	// Shield keeps the player from taking or dealing damage.
	Shield bool `json:"shield"`
	// Stash puts away the player's own inventory, experience, health, hunger,
	// effects, mode and flight until the visit ends, and gives them [Hands]. Such a
	// player is kept within range, respawns at the entrance and does not starve.
	Stash bool `json:"stash,omitempty"`
	// Spectate has a stashed player watch unseen, instead of playing in survival mode.
	Spectate bool `json:"spectate,omitempty"`
	// Team, if set, keeps visitors who share it from hurting each other.
	Team string `json:"team,omitempty"`
	// Exit, if set, is a world whose spawn the player goes to afterwards, instead of back.
	Exit string `json:"exit,omitempty"`
}

// PartKind implements [Part].
func (Visit) PartKind() string { return "visit" }
