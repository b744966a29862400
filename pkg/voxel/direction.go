package voxel

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/phrase"
)

// Direction is a point of the compass.
type Direction int

// The directions, clockwise as seen from above.
const (
	North Direction = iota
	East
	South
	West
)

// Turn counts quarter turns, clockwise as seen from above. Any integer will do.
type Turn int

// DirectionNames returns the directions' names, from north, clockwise.
func DirectionNames() []string { return []string{"north", "east", "south", "west"} }

// ParseDirection reads a direction's name in any letter case.
func ParseDirection(name string) (Direction, error) {
	i := slices.Index(DirectionNames(), strings.ToLower(name))
	if i < 0 {
		return 0, phrase.New("<0> is not a direction: use north, east, south or west", strconv.Quote(name))
	}
	return Direction(i), nil
}

// Phrase implements [phrase.Phraser].
func (d Direction) Phrase() *phrase.Phrase {
	return phrase.New([...]phrase.Word{"north", "east", "south", "west"}[d])
}

// DirectionOfYaw returns the direction nearest to an entity's yaw in degrees.
func DirectionOfYaw(yaw float64) Direction { return South.Turn(Turn(math.Floor(yaw/90 + 0.5))) }

// Yaw returns the yaw in degrees of an entity that looks toward d.
func (d Direction) Yaw() float64 { return 90 * float64(South.To(d)) }

// Turn returns the direction that d points in after t.
func (d Direction) Turn(t Turn) Direction { return Direction((Turn(d) + t).quarters()) }

// To returns the turn, from 0 to 3, that takes d to target.
func (d Direction) To(target Direction) Turn { return Turn(Turn(target - d).quarters()) }

// Step returns the offset of one block toward d.
func (d Direction) Step() Pos { return Pos{Z: -1}.Turn(North.To(d)) }

func (d Direction) String() string { return DirectionNames()[d.Turn(0)] }

// MarshalText writes d's name.
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a direction's name.
func (d *Direction) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDirection(string(text))
	return err
}

// Turn returns the offset p turned about the vertical axis.
func (p Pos) Turn(t Turn) Pos {
	for range t.quarters() {
		p.X, p.Z = -p.Z, p.X
	}
	return p
}

func (t Turn) quarters() int { return int(t) & 3 }
