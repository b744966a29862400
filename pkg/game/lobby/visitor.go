package lobby

import (
	"errors"
	"slices"

	"github.com/parlormc/parlor/pkg/game"
)

// Claim is [game.Tx.Claim] with the game's own refusal for a player whom another
// room has. taken is given that room's name.
func Claim(tx game.Tx, player game.PlayerID, taken func(room string) error) error {
	err := tx.Claim(player)
	if other, ok := errors.AsType[*game.TakenError](err); ok {
		return taken(other.By.Name)
	}
	return err
}

// Visitor is a player or a spectator for whom a room describes a [game.Visit].
type Visitor struct {
	game.Player
	// Since is when the visit began, in Unix milliseconds.
	Since int64 `json:"since"`
}

// Arrive begins a new visit, which brings the visitor to its entrance. It counts
// as later than their last one, even within the same millisecond.
func (v *Visitor) Arrive(tx game.Tx) { v.Since = max(v.Since+1, tx.Now().UnixMilli()) }

// Describe puts the visit into the scene under the key "visit/" and the player's ID, with its Player and Since filled in.
func (v Visitor) Describe(scene game.Scene, visit game.Visit) {
	visit.Player, visit.Since = v.ID, v.Since
	scene.Put("visit/"+string(v.ID), visit)
}

// Spectators are those who are at a room without playing, in the order in which
// they came. The room claims and releases them, as it does its players.
type Spectators []Visitor

// Add puts a visitor last, in place of any earlier visit of theirs.
func (s *Spectators) Add(v Visitor) {
	s.Remove(v.ID)
	*s = append(*s, v)
}

// Remove takes a player out, if they are there.
func (s *Spectators) Remove(player game.PlayerID) {
	*s = slices.DeleteFunc(*s, func(v Visitor) bool { return v.ID == player })
}

// Find returns a player's visit.
func (s Spectators) Find(player game.PlayerID) (Visitor, bool) {
	for _, v := range s {
		if v.ID == player {
			return v, true
		}
	}
	return Visitor{}, false
}

// Has reports whether a player is among them.
func (s Spectators) Has(player game.PlayerID) bool {
	_, found := s.Find(player)
	return found
}

// IDs returns the spectators' IDs.
func (s Spectators) IDs() (ids []game.PlayerID) {
	for _, v := range s {
		ids = append(ids, v.ID)
	}
	return ids
}
