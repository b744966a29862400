package match

import (
	"fmt"
	"strings"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

// Replay is enough of a match to show its builds, rolls and scores again in order.
type Replay struct {
	Layout      rules.Layout `json:"layout"`
	PointsToWin int          `json:"points_to_win"`
	// Log has every build and change of score, and the first 1,000 rolls.
	Log Log `json:"log"`
	// Dice counts all the rolls by their total.
	Dice [13]int `json:"dice"`
}

// EventKind says what an [Event] is, and what its value means.
type EventKind rune

// The kinds of event. Their letters are stored in results.
const (
	// RoadBuilt has a [rules.Edge] as its value.
	RoadBuilt EventKind = 'r'
	// SettlementBuilt has a [rules.Corner].
	SettlementBuilt EventKind = 's'
	// CityBuilt has a [rules.Corner].
	CityBuilt EventKind = 'c'
	// DiceRolled has the total. Its team means nothing.
	DiceRolled EventKind = 'd'
	// PointsChanged has the team's new score.
	PointsChanged EventKind = 'p'
)

// Event is one step of a replay.
type Event struct {
	// Second is the match's time.
	Second int
	Kind   EventKind
	Team   rules.Colour
	Value  int
}

// Log is events in order, such as "95,s,1,23 95,p,1,1 120,d,0,8". It is one string because a room is
// saved whole at each change, and a string costs next to nothing to encode.
type Log string

const eventFormat = "%d,%c,%d,%d"

func (l *Log) add(e Event) {
	if *l != "" {
		*l += " "
	}
	*l += Log(fmt.Sprintf(eventFormat, e.Second, e.Kind, e.Team, e.Value))
}

// Events reads the log.
func (l Log) Events() (events []Event, err error) {
	for word := range strings.FieldsSeq(string(l)) {
		var e Event
		if _, err := fmt.Sscanf(word, eventFormat, &e.Second, &e.Kind, &e.Team, &e.Value); err != nil {
			return nil, fmt.Errorf("reading the event %q: %w", word, err)
		}
		events = append(events, e)
	}
	return events, nil
}
