package bots

import (
	"fmt"
	"slices"
	"strings"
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
