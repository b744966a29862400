package match

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// Replay is enough of a match to show its builds, rolls and scores again in order.
type Replay struct {
	Layout      rules.Layout `json:"layout"`
	PointsToWin int          `json:"points_to_win"`
	// Log has every build, card and change of score, and the rolls of at least the first few hours.
	Log Log `json:"log"`
	// Actors are the people whom the log names.
	Actors []game.PlayerID `json:"actors,omitempty"`
	// Robber is where he stood last, which a full log does not say.
	Robber rules.Hex `json:"robber"`
	// Dice counts all the rolls by their total. EvenOdds and RollsWithoutSeven are the rules that set their odds.
	Dice              [13]int `json:"dice"`
	EvenOdds          bool    `json:"even_odds,omitempty"`
	RollsWithoutSeven int     `json:"rolls_without_seven,omitempty"`
	// Bots has what each team's bot did.
	Bots [rules.Colours]Tally `json:"bots,omitzero"`
}

func (r *Room) replay() *Replay {
	config := &r.Game.Config
	return &Replay{
		Layout: r.Game.Layout, PointsToWin: config.PointsToWin, Log: r.Journal.Log, Actors: r.Journal.Actors, Robber: r.Game.Robber,
		Dice: r.Journal.Dice, EvenOdds: !config.TileNumbers, RollsWithoutSeven: config.RollsWithoutSeven, Bots: r.Journal.Bots,
	}
}

// ExpectedRolls returns how often a total comes up, on average, in as many rolls as there were.
func (r *Replay) ExpectedRolls(total int) float64 {
	m := rules.Match{Config: rules.Config{TileNumbers: !r.EvenOdds, RollsWithoutSeven: r.RollsWithoutSeven}}
	for _, n := range r.Dice {
		m.Rolls += n
	}
	return m.ExpectedRolls(total)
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
	// ItemUsed has an item in place of a value: a card, or a shepherd's crook.
	ItemUsed EventKind = 'u'

	// The rest follow from the last of those above.

	// RobberMoved has a [rules.Hex]. Its team means nothing.
	RobberMoved EventKind = 'm'
	// PointsChanged has the team's new score.
	PointsChanged EventKind = 'p'
	// LongestRoadPassed has the road's length, or 0 if nobody holds the award any more.
	LongestRoadPassed EventKind = 'l'
	// LargestArmyPassed has the number of knights.
	LargestArmyPassed EventKind = 'a'
)

// Event is one entry of a log.
type Event struct {
	// Second is the match's time.
	Second int
	Kind   EventKind
	Team   rules.Colour
	Value  int
	Item   rules.Item
	// Actor counts from 1 in [Replay.Actors]. It is 0 for the team's bot, and for what nobody did.
	Actor int
}

// Log is events in order, such as "95,s,1,23,1 95,p,1,1 120,d,0,8 131,u,2,knight". It is one string because a room is
// saved whole at each change, and a string costs next to nothing to encode.
type Log string

func (l *Log) add(e Event) {
	value := strconv.Itoa(e.Value)
	if e.Kind == ItemUsed {
		value = e.Item.Key()
	}
	if e.Actor > 0 {
		value += "," + strconv.Itoa(e.Actor)
	}
	if *l != "" {
		*l += " "
	}
	*l += Log(fmt.Sprintf("%d,%c,%d,%s", e.Second, e.Kind, e.Team, value))
}

// Events reads the log.
func (l Log) Events() (events []Event, err error) {
	for word := range strings.FieldsSeq(string(l)) {
		e, ok := parseEvent(word)
		if !ok {
			return nil, fmt.Errorf("%q is not an event of a match", word)
		}
		events = append(events, e)
	}
	return events, nil
}

func parseEvent(word string) (e Event, ok bool) {
	fields := append(strings.Split(word, ","), "0")
	if len(fields) < 5 || len(fields[1]) != 1 {
		return e, false
	}
	ok = true
	number := func(field string) int {
		n, err := strconv.Atoi(field)
		ok = ok && err == nil
		return n
	}
	e = Event{Second: number(fields[0]), Kind: EventKind(fields[1][0]), Team: rules.Colour(number(fields[2])), Actor: number(fields[4])}
	if e.Kind == ItemUsed {
		ok = ok && e.Item.UnmarshalText([]byte(fields[3])) == nil
	} else {
		e.Value = number(fields[3])
	}
	return e, ok
}
