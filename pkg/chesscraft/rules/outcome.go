package rules

import (
	"fmt"

	"github.com/parlormc/parlor/pkg/phrase"
)

// Outcome is how a game ended. Winner means nothing in a draw.
type Outcome struct {
	Ending Ending `json:"ending"`
	Winner Colour `json:"winner"`
}

// Drawn reports whether the game ended with no winner.
func (o Outcome) Drawn() bool {
	switch o.Ending {
	case noEnding, Checkmate, Resignation, FlagFall, Abandonment:
		return false
	default:
		return true
	}
}

// Result returns "1-0", "0-1" or "1/2-1/2", or "*" for the zero Outcome.
func (o Outcome) Result() string {
	switch {
	case o.Ending == noEnding:
		return "*"
	case o.Drawn():
		return "1/2-1/2"
	case o.Winner == White:
		return "1-0"
	}
	return "0-1"
}

// Ending is a way in which a game ends.
type Ending int

// The first five endings come with a move, and when a move brings about
// several, the first listed counts. The caller brings about the others.
const (
	Checkmate Ending = iota + 1
	Stalemate
	// DeadMaterial means that the pieces left could not mate wherever they
	// stood. A position that is dead only by locked pawns goes on, but
	// nobody loses it on time.
	DeadMaterial
	FivefoldRepetition
	// SeventyFiveMoves counts moves by each side with no capture or pawn move.
	SeventyFiveMoves

	Resignation
	Agreement
	FlagFall
	// FlagFallDraw is a flag fall against a side without the pieces to mate.
	FlagFallDraw
	Abandonment
	ThreefoldRepetition
	FiftyMoves
	// Lapsed is an adjourned game that neither player resumed.
	Lapsed
	// FlagFallNoMate is a flag fall against a side that has the pieces to mate and
	// no way to, as behind locked pawns. It is a draw.
	FlagFallNoMate

	endingCount
)

const noEnding Ending = 0

// names returns what is saved, which must never change, and what is shown.
func (e Ending) names() (key string, words phrase.Word) {
	if e <= noEnding || e >= endingCount {
		return "none", "none"
	}
	names := [...]struct {
		key   string
		words phrase.Word
	}{
		Checkmate:           {"checkmate", "checkmate"},
		Stalemate:           {"stalemate", "stalemate"},
		DeadMaterial:        {"dead_material", "insufficient material"},
		FivefoldRepetition:  {"fivefold_repetition", "fivefold repetition"},
		SeventyFiveMoves:    {"seventy_five_moves", "the 75-move rule"},
		Resignation:         {"resignation", "resignation"},
		Agreement:           {"agreement", "agreement"},
		FlagFall:            {"flag_fall", "flag fall"},
		FlagFallDraw:        {"flag_fall_draw", "flag fall against insufficient material"},
		Abandonment:         {"abandonment", "abandonment"},
		ThreefoldRepetition: {"threefold_repetition", "threefold repetition"},
		FiftyMoves:          {"fifty_moves", "the 50-move rule"},
		Lapsed:              {"lapsed", "adjudication"},
		FlagFallNoMate:      {"flag_fall_no_mate", "flag fall with no mate possible"},
	}[e]
	return names.key, names.words
}

func (e Ending) String() string { return e.Phrase().String() }

// Phrase returns words that can follow "won by" or "drawn by".
func (e Ending) Phrase() *phrase.Phrase {
	_, words := e.names()
	return phrase.New(words)
}

// MarshalText writes a lasting name, such as "flag_fall".
func (e Ending) MarshalText() ([]byte, error) {
	key, _ := e.names()
	return []byte(key), nil
}

// UnmarshalText reads what MarshalText writes.
func (e *Ending) UnmarshalText(text []byte) error {
	for ending := range endingCount {
		if key, _ := ending.names(); key == string(text) {
			*e = ending
			return nil
		}
	}
	return fmt.Errorf("%s is not a way to end a game", quote(string(text)))
}

func (p *position) over() bool { return p.outcome.Ending != noEnding }

func (p *position) judge() Outcome {
	switch {
	case len(p.legal) == 0 && p.inCheck():
		return Outcome{Ending: Checkmate, Winner: p.turn.Other()}
	case len(p.legal) == 0:
		return Outcome{Ending: Stalemate}
	case !p.board.canMate(White) && !p.board.canMate(Black):
		return Outcome{Ending: DeadMaterial}
	case p.occurrences() >= 5:
		return Outcome{Ending: FivefoldRepetition}
	case p.quietPlies >= 2*75:
		return Outcome{Ending: SeventyFiveMoves}
	}
	return Outcome{}
}

func (p *position) occurrences() int {
	count := 0
	for _, identity := range p.identities {
		if identity == p.identities[len(p.identities)-1] {
			count++
		}
	}
	return count
}
