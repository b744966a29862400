package rules

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/phrase"
)

// TimeControl says how long the players have. The zero value is no clock. In
// JSON and in configuration it is the text that [ParseTimeControl] reads.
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

const (
	maxPhases     = 4
	maxPhaseMoves = 200
	maxAllowance  = 24 * time.Hour

	timeControlHelp = "type none, 10 (minutes each), 5+3 (and 3 seconds more each move), " +
		"M/30 (30 seconds a move) or 40/90;G/30 (40 moves in 90 minutes, then 30 more)"
)

// The patterns read lower case with no spaces.
var (
	phasePattern  = regexp.MustCompile(`^(?:(g|\d+)/)?([^/+]+)(?:[/+]([^/+]+))?$`)
	amountPattern = regexp.MustCompile(`^(\d+\.?\d*|\.\d+)([hms]?)$`)
)

// ParseTimeControl reads a time control as players type it, in any case:
//
//	control = "none" | "M/" seconds | phase { ";" phase }
//	phase   = [ "G/" | moves "/" ] minutes [ ( "+" | "/" ) seconds ]
//
// A phase gives its minutes for so many moves, or for the rest of the game, and
// adds its seconds after each move. M/ gives its seconds for each move. Any
// amount may have a fraction, or name its own unit: h, m or s. So 10 and G/10 are
// ten minutes each, 30s is thirty seconds each, 5+3 has an increment, and
// 40/90/30;G/30 is 40 moves in 90 minutes with 30 seconds a move, then 30
// minutes more.
func ParseTimeControl(text string) (TimeControl, error) {
	control, err := readTimeControl(strings.ToLower(strings.Join(strings.Fields(text), "")))
	if err != nil {
		return TimeControl{}, phrase.New("can't read <0> as a time control: <1>", quote(text), err)
	}
	return control, nil
}

func readTimeControl(text string) (TimeControl, error) {
	if text == "none" {
		return TimeControl{}, nil
	}
	if seconds, ok := strings.CutPrefix(text, "m/"); ok {
		perMove, err := readAmount(seconds, time.Second, time.Second)
		return TimeControl{PerMove: perMove}, err
	}
	parts := strings.Split(strings.TrimSuffix(text, ";"), ";")
	if len(parts) > maxPhases {
		return TimeControl{}, phrase.New("it has <0> phases, and <1> is the most", len(parts), maxPhases)
	}
	var control TimeControl
	for i, part := range parts {
		phase, err := readPhase(part)
		if err != nil {
			return TimeControl{}, err
		}
		if phase.Moves == 0 && i < len(parts)-1 {
			return TimeControl{}, phrase.New("<0> lasts the whole game, so nothing can follow it: give it a number of moves, as in 40/90;G/30", quote(part))
		}
		control.Phases = append(control.Phases, phase)
	}
	return control, nil
}

func readPhase(text string) (phase Phase, err error) {
	parts := phasePattern.FindStringSubmatch(text)
	if parts == nil {
		return Phase{}, phrase.New(timeControlHelp)
	}
	if moves := parts[1]; moves != "" && moves != "g" {
		if phase.Moves, err = strconv.Atoi(moves); err != nil || phase.Moves < 1 || phase.Moves > maxPhaseMoves {
			return Phase{}, phrase.New("a phase lasts from 1 to <0> moves, not <1>", maxPhaseMoves, quote(moves))
		}
	}
	if phase.Time, err = readAmount(parts[2], time.Minute, time.Second); err == nil && parts[3] != "" {
		phase.Increment, err = readAmount(parts[3], time.Second, 0)
	}
	return phase, err
}

// readAmount rounds to whole seconds, which is all that PGN can record.
func readAmount(text string, unit, least time.Duration) (time.Duration, error) {
	parts := amountPattern.FindStringSubmatch(text)
	if parts == nil {
		return 0, phrase.New(timeControlHelp)
	}
	if named, ok := map[string]time.Duration{"h": time.Hour, "m": time.Minute, "s": time.Second}[parts[2]]; ok {
		unit = named
	}
	count, err := strconv.ParseFloat(parts[1], 64)
	if err != nil || count*float64(unit) > float64(maxAllowance) {
		return 0, phrase.New("<0> is too long: the most is 24 hours, or type none for no clock", quote(text))
	}
	amount := time.Duration(count * float64(unit)).Round(time.Second)
	if amount < least {
		return 0, phrase.New("<0> is too short: the least is one second, or type none for no clock", quote(text))
	}
	return amount, nil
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
		if phase.Increment > 0 || bare {
			parts[i] += fmt.Sprintf("+%d", phase.Increment/time.Second)
		}
	}
	return strings.Join(parts, ";")
}

// MarshalText writes what String returns.
func (tc TimeControl) MarshalText() ([]byte, error) { return []byte(tc.String()), nil }

// UnmarshalText reads what [ParseTimeControl] does.
func (tc *TimeControl) UnmarshalText(text []byte) error {
	control, err := ParseTimeControl(string(text))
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
