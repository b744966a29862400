package rules

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/phrase"
)

const (
	maxPhases     = 4
	maxPhaseMoves = 200
	maxAllowance  = 24 * time.Hour

	timeControlHelp = "type none, 10 (minutes each), 5+3 (and 3 seconds more each move), " +
		"M/30 (30 seconds a move) or 40/90;G/30 (40 moves in 90 minutes, then 30 more)"

	decimal = `(\d+\.?\d*|\.\d+)`
)

// The patterns read the output of formalise.
var (
	phasePattern  = regexp.MustCompile(`^(?:(g|\d+)/)?([^/+]+)(?:[/+]([^/+]+))?$`)
	amountPattern = regexp.MustCompile(`^(?:` + decimal + `|(?:` + decimal + `h)?(?:` + decimal + `m)?(?:` + decimal + `s)?)$`)
)

// ParseTimeControl reads a time control as players type it, in any case:
//
//	control = "none" | "M/" seconds | phase { ";" phase }
//	phase   = [ "G/" | moves "/" ] minutes [ ( "+" | "/" ) seconds ]
//
// A phase gives its minutes for so many moves, or for the rest of the game, and
// adds its seconds after each move. M/ gives its seconds for each move. Any
// amount may have a fraction, or name its own units: h, m and s. So 10 and G/10 are
// ten minutes each, 30s is thirty seconds each, 5+3 has an increment, and
// 40/90/30;G/30 is 40 moves in 90 minutes with 30 seconds a move, then 30
// minutes more.
//
// It also reads the spellings of chess sites and of speech: 5|3, 5 3, 10 minutes,
// 1:30, ½+0 and 30 seconds a move. Alone, 1/4, 1/2 and 3/4 are parts of a minute.
// With no time but an increment, as in 0+5, each side starts with one increment.
func ParseTimeControl(text string) (TimeControl, error) {
	control, err := readTimeControl(formalise(text))
	if err != nil {
		return TimeControl{}, phrase.New("can't read <0> as a time control: <1>", quote(text), err)
	}
	return control, nil
}

// readTimeControl reads the grammar of [ParseTimeControl] alone, in lower case.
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
		return TimeControl{}, phrase.NewN(len(parts), "it has <0> phase, and <1> is the most", "it has <0> phases, and <1> is the most", len(parts), maxPhases)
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
	least := time.Second
	if parts[3] != "" {
		if phase.Increment, err = readAmount(parts[3], time.Second, 0); err != nil {
			return Phase{}, err
		}
		least = max(least-phase.Increment, 0)
	}
	// A flag would fall before the first increment was earned.
	if phase.Time, err = readAmount(parts[2], time.Minute, least); phase.Time == 0 {
		phase.Time = phase.Increment
	}
	return phase, err
}

// readAmount rounds to whole seconds, which is all that PGN can record.
func readAmount(text string, unit, least time.Duration) (time.Duration, error) {
	parts := amountPattern.FindStringSubmatch(text)
	if parts == nil || text == "" {
		return 0, phrase.New(timeControlHelp)
	}
	var total float64
	for i, unit := range []time.Duration{unit, time.Hour, time.Minute, time.Second} {
		// A part that is left out counts as 0, and one that is out of range as infinite.
		count, _ := strconv.ParseFloat(parts[i+1], 64)
		total += count * float64(unit)
	}
	if total > float64(maxAllowance) {
		return 0, phrase.New("<0> is too long: the most is 24 hours, or type none for no clock", quote(text))
	}
	amount := time.Duration(total).Round(time.Second)
	if amount < least {
		return 0, phrase.New("<0> is too short: the least is one second, or type none for no clock", quote(text))
	}
	return amount, nil
}
