package rules

import (
	"strings"

	"github.com/parlormc/parlor/pkg/phrase"
)

// Colour is one of the two sides.
type Colour int

// The sides, in the order in which they move.
const (
	White Colour = iota
	Black
)

// Other returns the opponent.
func (c Colour) Other() Colour {
	if c == White {
		return Black
	}
	return White
}

func (c Colour) String() string { return c.Phrase().String() }

// Phrase returns "White" or "Black".
func (c Colour) Phrase() *phrase.Phrase {
	switch c {
	case White:
		return phrase.New("White")
	case Black:
		return phrase.New("Black")
	}
	return phrase.New("<0>", int(c))
}

// MarshalText writes "white" or "black".
func (c Colour) MarshalText() ([]byte, error) {
	if c != White && c != Black {
		return nil, phrase.New("<0> is neither white nor black", c)
	}
	return []byte(strings.ToLower(c.String())), nil
}

// UnmarshalText reads "white" or "black" in any case.
func (c *Colour) UnmarshalText(text []byte) error {
	switch strings.ToLower(string(text)) {
	case "white":
		*c = White
	case "black":
		*c = Black
	default:
		return phrase.New("<0> is not a colour: choose white or black", quote(string(text)))
	}
	return nil
}

// forward is the change of rank when one of c's pawns takes a step.
func (c Colour) forward() int {
	if c == White {
		return 1
	}
	return -1
}

func (c Colour) homeRank() int {
	if c == White {
		return 0
	}
	return 7
}
