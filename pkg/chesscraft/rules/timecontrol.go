package rules

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// TimeControl says how long the players have. The zero value is no clock. In
// JSON it is the text that String returns.
type TimeControl struct {
	// PerMove is the time for each move, with nothing carried over. It excludes
	// Phases.
	PerMove time.Duration
	// Phases follow one another, and time left over is carried on. The last one
	// repeats if it counts moves.
	Phases []Phase
}

// Phase is a stretch of a game with its own allowance.
type Phase struct {
	Moves     int // by each player; 0 for the rest of the game
	Time      time.Duration
	Increment time.Duration // gained after each move
}

// Timed reports whether there is a clock at all.
func (tc TimeControl) Timed() bool { return tc.PerMove > 0 || len(tc.Phases) > 0 }

// String returns a short form that [ParseTimeControl] reads, such as "none",
// "10+0", "5+3", "M/30" or "40/90+30;G/30".
func (tc TimeControl) String() string {
	switch {
	case !tc.Timed():
		return "none"
	case tc.PerMove > 0:
		return fmt.Sprintf("M/%d", tc.PerMove/time.Second)
	}
	parts := make([]string, len(tc.Phases))
	for i, phase := range tc.Phases {
		switch {
		case phase.Moves > 0:
			parts[i] = fmt.Sprintf("%d/", phase.Moves)
		case i > 0:
			parts[i] = "G/"
		}
		// A bare number would not look like a time control on a sign.
		bare := parts[i] == ""
		if phase.Time%time.Minute == 0 {
			parts[i] += fmt.Sprintf("%d", phase.Time/time.Minute)
		} else {
			parts[i] += fmt.Sprintf("%ds", phase.Time/time.Second)
		}
		// Without its unit, one move in two minutes would be read as half a minute.
		if slices.Contains([]string{"1/4", "1/2", "3/4"}, parts[i]) {
			parts[i] += "m"
		}
		if phase.Increment > 0 || bare {
			parts[i] += fmt.Sprintf("+%d", phase.Increment/time.Second)
		}
	}
	return strings.Join(parts, ";")
}

// MarshalText writes what String returns.
func (tc TimeControl) MarshalText() ([]byte, error) { return []byte(tc.String()), nil }

// UnmarshalText reads what [ParseTimeControl] does, except that 1/2 is one move in
// two minutes, as it is in the games that 0.1.0 saved.
func (tc *TimeControl) UnmarshalText(text []byte) error {
	control, err := readTimeControl(strings.ToLower(string(text)))
	if err != nil {
		control, err = ParseTimeControl(string(text))
	}
	if err == nil {
		*tc = control
	}
	return err
}

// allowance returns what a player has for their next move, given how long each
// of their earlier moves took.
func (tc TimeControl) allowance(moves []time.Duration) time.Duration {
	if len(tc.Phases) == 0 {
		return tc.PerMove
	}
	left, phase, made := tc.Phases[0].Time, 0, 0
	for _, took := range moves {
		left += tc.Phases[phase].Increment - took
		if made++; made == tc.Phases[phase].Moves {
			phase, made = min(phase+1, len(tc.Phases)-1), 0
			left += tc.Phases[phase].Time
		}
	}
	return left
}
