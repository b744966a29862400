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

func claimFree(tx game.Tx, player game.Player) error {
	return Claim(tx, player.ID, func(room string) error {
		return game.T("<0> is in a game at <1>, and must finish or leave it first.", player.Name, room)
	})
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

// Visitors are a room's spectators, or its players, in the order in which they
// came. One with no ID stands for the computer, and has no claim, visit or chat.
type Visitors []Visitor

// Admit claims a player, begins their visit and greets them. It refuses one who is in another game.
func (s *Visitors) Admit(tx game.Tx, player game.Player, greeting game.Text) error {
	v, _ := s.Find(player.ID)
	v.Player = player
	if player.ID != "" {
		if err := claimFree(tx, player); err != nil {
			return err
		}
		v.Arrive(tx)
		tx.Tell(player.ID, greeting)
	}
	s.Add(v)
	return nil
}

// Release gives up the claims on all of them, and ends their visits.
func (s *Visitors) Release(tx game.Tx) {
	for _, id := range s.IDs() {
		tx.Release(id)
	}
	*s = nil
}

// Add puts a visitor last, in place of any earlier visit of theirs. It claims nobody.
func (s *Visitors) Add(v Visitor) {
	s.Remove(v.ID)
	*s = append(*s, v)
}

// Remove takes a player out, if they are there. It releases nobody.
func (s *Visitors) Remove(player game.PlayerID) {
	*s = slices.DeleteFunc(*s, func(v Visitor) bool { return v.ID == player })
}

// Find returns a player's visit.
func (s Visitors) Find(player game.PlayerID) (Visitor, bool) {
	for _, v := range s {
		if v.ID == player {
			return v, true
		}
	}
	return Visitor{}, false
}

// Has reports whether a player is among them.
func (s Visitors) Has(player game.PlayerID) bool {
	_, found := s.Find(player)
	return found
}

// IDs returns the IDs of those who are people.
func (s Visitors) IDs() (ids []game.PlayerID) {
	for _, v := range s {
		if v.ID != "" {
			ids = append(ids, v.ID)
		}
	}
	return ids
}

// Tell sends each of them a line of chat.
func (s Visitors) Tell(tx game.Tx, text game.Text) {
	for _, id := range s.IDs() {
		tx.Tell(id, text)
	}
}

// Describe is [Visitor.Describe] for each of them.
func (s Visitors) Describe(scene game.Scene, visit game.Visit) {
	for _, v := range s {
		if v.ID != "" {
			v.Describe(scene, visit)
		}
	}
}
