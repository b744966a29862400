package bots

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// Strength is how well a bot plays.
type Strength int

// The strengths.
const (
	Easy Strength = iota
	Normal
	Hard
)

// StrengthNames returns the strengths' names, the weakest first.
func StrengthNames() []string { return []string{"easy", "normal", "hard"} }

func (s Strength) String() string { return StrengthNames()[s] }

// MarshalText writes the strength's name.
func (s Strength) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a strength's name in any letter case.
func (s *Strength) UnmarshalText(text []byte) error {
	i := slices.Index(StrengthNames(), strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("%q is not a strength: choose easy, normal or hard", text)
	}
	*s = Strength(i)
	return nil
}

// skill is the delays and mistakes of one strength. Even the best is no quicker than a person can be.
type skill struct {
	// hesitation is spent at the end of every errand, on looking about and on menus.
	hesitation time.Duration
	// slowness stretches the time of each attempt to harvest.
	slowness float64
	// error is the share by which a choice may be misjudged, either way.
	error float64
	// curiosity is how many hexes it wants to have seen before it places an opening settlement.
	curiosity int
}

func (s Strength) skill() skill {
	return [...]skill{
		Easy:   {9 * time.Second, 1.7, 0.6, 5},
		Normal: {5 * time.Second, 1.3, 0.25, 8},
		Hard:   {2 * time.Second, 1, 0.03, 8},
	}[s]
}
