package match

import (
	"iter"
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
	"github.com/parlormc/parlor/pkg/phrase"
)

// Roster is everybody at a match.
type Roster struct {
	// Seats is indexed by side. A game is on while both are taken.
	Seats      [2]*Seat       `json:"seats"`
	Spectators lobby.Visitors `json:"spectators,omitempty"`
	// Lingering are the players of the game that just ended. They are free to play elsewhere.
	Lingering lobby.Visitors `json:"lingering,omitempty"`
}

// Seat is one side of a match, held by a person or by the computer.
type Seat struct {
	lobby.Visitor
	// Level is set for the computer, which has a name and no ID.
	Level   computer.Level `json:"level,omitempty"`
	Absence Absence        `json:"absence,omitempty"`
	Menu    MenuKind       `json:"menu,omitempty"`
}

// IsComputer reports whether the computer has the seat.
func (s Seat) IsComputer() bool { return s.Level != "" }

// Phrase implements [phrase.Phraser].
func (s *Seat) Phrase() *phrase.Phrase { return chat.PlayerName(s.Name, s.Level) }

// IsOn reports whether a game is in progress, which it is while both seats are taken.
func (r *Roster) IsOn() bool { return r.Seats[rules.White] != nil && r.Seats[rules.Black] != nil }

// IsEmpty reports whether both seats are free.
func (r *Roster) IsEmpty() bool { return r.Seats == [2]*Seat{} }

// Seated yields the people who have seats, and not the computer.
func (r *Roster) Seated() iter.Seq2[rules.Colour, Seat] {
	return func(yield func(rules.Colour, Seat) bool) {
		for side, s := range r.Seats {
			if s != nil && !s.IsComputer() && !yield(rules.Colour(side), *s) {
				return
			}
		}
	}
}

// SideOf returns the side at which a player has a seat.
func (r *Roster) SideOf(player game.PlayerID) (rules.Colour, bool) {
	for side, s := range r.Seated() {
		if s.ID == player {
			return side, true
		}
	}
	return 0, false
}

// Host returns the player who is alone at the board: waiting for an opponent, or at a [Study].
func (r *Roster) Host() (host game.Player) {
	for _, s := range r.Seated() {
		host = s.Player
	}
	return host
}

// IsPlaying reports whether a player has a seat in a game that is on.
func (r *Roster) IsPlaying(player game.PlayerID) bool {
	_, seated := r.SideOf(player)
	return seated && r.IsOn()
}

// ErrNotSeated is the refusal for somebody who has no seat.
func ErrNotSeated() error {
	return game.T("You are not playing. Take a seat with /chess play \\<board>.")
}

// Audience returns the players and the spectators.
func (r *Roster) Audience() []game.PlayerID {
	var all []game.PlayerID
	for _, s := range r.Seated() {
		all = append(all, s.ID)
	}
	return append(all, r.Spectators.IDs()...)
}

// Announce tells the players and the spectators something.
func (r *Roster) Announce(tx game.Tx, text game.Text) { r.AnnounceExcept(tx, "", text) }

// AnnounceExcept tells everybody here something about one of them, who is told nothing.
func (r *Roster) AnnounceExcept(tx game.Tx, subject game.PlayerID, text game.Text) {
	for _, player := range r.Audience() {
		if player != subject {
			tx.Tell(player, text)
		}
	}
}

func (r *Roster) hasComputer() bool {
	return slices.ContainsFunc(r.Seats[:], func(s *Seat) bool { return s != nil && s.IsComputer() })
}

// IsFreeFor reports whether no game is on, and nobody else has a seat.
func (r *Roster) IsFreeFor(players ...game.Player) bool {
	for _, s := range r.Seated() {
		if !slices.ContainsFunc(players, func(p game.Player) bool { return p.ID == s.ID }) {
			return false
		}
	}
	return !r.IsOn()
}

// arrival begins a visit that is later than any the player is on here.
func (r *Roster) arrival(tx game.Tx, player game.Player) lobby.Visitor {
	v, _ := r.VisitOf(player.ID)
	v.Player = player
	v.Arrive(tx)
	return v
}

// VisitOf finds a player among those who are seated, watching or lingering.
func (r *Roster) VisitOf(player game.PlayerID) (lobby.Visitor, bool) {
	if side, seated := r.SideOf(player); seated {
		return r.Seats[side].Visitor, true
	}
	return slices.Concat(r.Spectators, r.Lingering).Find(player)
}

// remove takes a player out of every place at the board.
func (r *Roster) remove(player game.PlayerID) {
	if side, seated := r.SideOf(player); seated {
		r.Seats[side] = nil
	}
	r.Spectators.Remove(player)
	r.Lingering.Remove(player)
}
