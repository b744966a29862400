package match

import (
	"iter"
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/phrase"
)

// Roster is everybody at a match.
type Roster struct {
	// Seats is indexed by side. A game is on while both are taken.
	Seats      [2]*Seat  `json:"seats"`
	Spectators []Visitor `json:"spectators,omitempty"`
	// Lingering are the players of the game that just ended. They are free to play elsewhere.
	Lingering []Visitor `json:"lingering,omitempty"`
}

// Visitor is a player whom a match has brought to its board or table.
type Visitor struct {
	game.Player
	// Since is when the player's visit to the board began, in Unix milliseconds.
	Since int64 `json:"since"`
}

// Seat is one side of a match, held by a person or by the computer.
type Seat struct {
	Visitor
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

// playing returns the side of a player whose game is on.
func (r *Roster) playing(player game.PlayerID) (rules.Colour, error) {
	side, seated := r.SideOf(player)
	switch {
	case !seated:
		return side, ErrNotSeated()
	case !r.IsOn():
		return side, game.T("The game starts when somebody takes <0>.", side.Other())
	}
	return side, nil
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

// audience returns the players and the spectators.
func (r *Roster) audience() []game.PlayerID {
	var all []game.PlayerID
	for _, s := range r.Seated() {
		all = append(all, s.ID)
	}
	for _, v := range r.Spectators {
		all = append(all, v.ID)
	}
	return all
}

// Announce tells the players and the spectators something.
func (r *Roster) Announce(tx game.Tx, text game.Text) {
	for _, player := range r.audience() {
		tx.Tell(player, text)
	}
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
func (r *Roster) arrival(tx game.Tx, player game.Player) Visitor {
	since := tx.Now().UnixMilli()
	if earlier, found := r.VisitOf(player.ID); found {
		since = max(since, earlier.Since+1)
	}
	return Visitor{player, since}
}

// VisitOf finds a player among those who are seated, watching or lingering.
func (r *Roster) VisitOf(player game.PlayerID) (Visitor, bool) {
	if side, seated := r.SideOf(player); seated {
		return r.Seats[side].Visitor, true
	}
	others := slices.Concat(r.Spectators, r.Lingering)
	if i := slices.IndexFunc(others, isPlayer(player)); i >= 0 {
		return others[i], true
	}
	return Visitor{}, false
}

func isPlayer(player game.PlayerID) func(Visitor) bool {
	return func(v Visitor) bool { return v.ID == player }
}

// remove takes a player out of every place at the board.
func (r *Roster) remove(player game.PlayerID) {
	if side, seated := r.SideOf(player); seated {
		r.Seats[side] = nil
	}
	r.Spectators = slices.DeleteFunc(r.Spectators, isPlayer(player))
	r.Lingering = slices.DeleteFunc(r.Lingering, isPlayer(player))
}
