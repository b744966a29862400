package rules

import (
	"slices"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/phrase"
)

// Colour is a team.
type Colour int

// The teams.
const (
	Blue Colour = iota
	Red
	Brown
	White
	// Colours is how many there are.
	Colours = 4
)

// ColourNames returns the teams' names, in their order.
func ColourNames() []string { return []string{"blue", "red", "brown", "white"} }

func (c Colour) String() string { return ColourNames()[c] }

// Phrase implements [phrase.Phraser].
func (c Colour) Phrase() *phrase.Phrase {
	return phrase.New([...]phrase.Word{"blue", "red", "brown", "white"}[c])
}

// MarshalText writes the team's name.
func (c Colour) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a team's name in any letter case.
func (c *Colour) UnmarshalText(text []byte) error {
	i := slices.Index(ColourNames(), strings.ToLower(string(text)))
	if i < 0 {
		return phrase.New("<0> is not a team: choose blue, red, brown or white", strconv.Quote(string(text)))
	}
	*c = Colour(i)
	return nil
}
