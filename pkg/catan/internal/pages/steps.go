package pages

import (
	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// The kinds of step.
const (
	start = "start"
	roll  = "roll"
	build = "build"
	play  = "play"
)

// step is one thing that happened, and how the match stood after it.
type step struct {
	Second int           `json:"second"`
	Kind   string        `json:"kind"`
	Team   *rules.Colour `json:"team,omitempty"`
	By     string        `json:"by,omitempty"`
	Roll   int           `json:"roll,omitempty"`
	// Item is the piece that was built, or the card that was played.
	Item rules.Item `json:"item,omitempty"`
	// Corners has a building's corner, or the ends of a road, if that place is shown.
	Corners []rules.Corner `json:"corners,omitempty"`
	standing

	// Notes say what followed, and Beside names the hexes at a new piece.
	Notes, Beside []game.Text `json:"-"`
	edge          rules.Edge
}

type standing struct {
	Points [rules.Colours]int `json:"points"`
	// Robber is nil while his hex is not shown.
	Robber      *rules.Hex    `json:"robber,omitempty"`
	LongestRoad *rules.Colour `json:"longest_road,omitempty"`
	LargestArmy *rules.Colour `json:"largest_army,omitempty"`

	// laid is the pieces that each team has on the board, and the cards that it has played.
	laid [rules.Colours]laid
}

type laid struct{ roads, settlements, cities, knights, pointCards int }

func stepsOf(result match.Result, who cast, i *island) ([]*step, error) {
	replay := result.Replay
	events, err := replay.Log.Events()
	if err != nil {
		return nil, err
	}
	last := &step{Kind: start}
	last.Robber = i.robberAt(replay.Layout.Desert())
	steps := []*step{last}
	begin := func(kind string, e match.Event) {
		last = &step{Second: e.Second, Kind: kind, standing: last.standing}
		steps = append(steps, last)
	}
	act := func(kind string, e match.Event, item rules.Item) {
		begin(kind, e)
		last.Team, last.Item = &e.Team, item
		s := who.bots[e.Team]
		if e.Actor > 0 {
			s = who.people[replay.Actors[e.Actor-1]]
		}
		if s != nil {
			if last.By = s.Name; item.IsCard() {
				s.Played[item]++
			}
		}
		last.laid[e.Team].count(item)
	}
	for _, e := range events {
		switch e.Kind {
		case match.DiceRolled:
			begin(roll, e)
			last.Roll = e.Value
		case match.RoadBuilt:
			act(build, e, rules.Road)
			edge := rules.Edge(e.Value)
			if last.place(i, edge.Hexes(), edge.Ends()[0], edge.Ends()[1]) {
				last.edge = edge
			}
		case match.SettlementBuilt:
			act(build, e, rules.Settlement)
			last.place(i, rules.Corner(e.Value).Hexes(), rules.Corner(e.Value))
		case match.CityBuilt:
			act(build, e, rules.City)
			last.place(i, rules.Corner(e.Value).Hexes(), rules.Corner(e.Value))
		case match.ItemUsed:
			act(play, e, e.Item)
		case match.RobberMoved:
			last.moveRobber(i, rules.Hex(e.Value))
		case match.PointsChanged:
			last.Points[e.Team] = e.Value
		case match.LongestRoadPassed:
			last.LongestRoad = last.passAward(rules.LongestRoad, e)
		case match.LargestArmyPassed:
			last.LargestArmy = last.passAward(rules.LargestArmy, e)
		}
	}
	// A log that is full or untimed does not lead to these.
	last.Points, last.Robber = result.Points, i.robberAt(replay.Robber)
	return steps, nil
}

func (l *laid) count(item rules.Item) {
	switch item {
	case rules.Road:
		l.roads++
	case rules.Settlement:
		l.settlements++
	case rules.City:
		l.settlements, l.cities = l.settlements-1, l.cities+1
	case rules.Knight:
		l.knights++
	case rules.VictoryPoint:
		l.pointCards++
	default:
	}
}

// place says where a piece went, if any hex beside it is shown, as on a team's own map.
func (s *step) place(i *island, beside []rules.Hex, corners ...rules.Corner) bool {
	for _, h := range i.shown(beside...) {
		s.Corners, s.Beside = corners, append(s.Beside, i.label(h))
	}
	return s.Corners != nil
}

func (i *island) robberAt(h rules.Hex) *rules.Hex {
	if i.tiles[h] == nil {
		return nil
	}
	return &h
}

func (s *step) moveRobber(i *island, h rules.Hex) {
	note := game.T("The robber moves to a hex that not every team has explored.")
	if s.Robber = i.robberAt(h); s.Robber != nil {
		note = game.T("The robber moves to <0>.", match.DescribeTile(*i.tiles[h]))
	}
	s.Notes = append(s.Notes, note)
}

func (s *step) passAward(award rules.Award, e match.Event) (holder *rules.Colour) {
	if e.Value == 0 {
		s.Notes = append(s.Notes, game.T("Nobody has the <0> any more.", award))
		return nil
	}
	s.Notes = append(s.Notes, game.T("Team <0> takes the <1>.", game.Capital(e.Team), award))
	return &e.Team
}

// Text says what happened.
func (s *step) Text() game.Text {
	switch s.Kind {
	case start:
		return game.T("The settlers land on the island.")
	case roll:
		return game.T("The dice show <0>.", s.Roll)
	}
	who := game.Plain(s.By)
	if s.By == "" {
		who = game.T("Team <0>", game.Capital(*s.Team))
	}
	switch {
	case s.Kind == build:
		return game.T("<0> built a <1>.", who, s.Item)
	case s.Item.IsCard():
		return game.T("<0> played a <1>.", who, s.Item)
	}
	return game.T("<0> used a <1>.", who, s.Item)
}

// IsMinor reports whether a team's step is a road or a card, and not a building.
func (s *step) IsMinor() bool { return s.Item != rules.Settlement && s.Item != rules.City }

// Clock returns the step's time as a stopwatch shows it.
func (s *step) Clock() string { return clock(s.Second) }
