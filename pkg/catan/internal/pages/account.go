package pages

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/game/web"
)

// The states of a match.
const (
	running    = "running"
	won        = "won"
	drawn      = "drawn"
	unfinished = "unfinished"
)

// account is all that the site tells of a match. It is the JSON, and the page and the picture are made from
// it alone, so what it leaves out can't leak.
type account struct {
	Number int           `json:"number,omitempty"`
	State  string        `json:"state"`
	Void   bool          `json:"void,omitempty"`
	Winner *rules.Colour `json:"winner,omitempty"`
	Mode   string        `json:"mode,omitempty"`
	Ended  time.Time     `json:"ended,omitzero"`
	// Seconds is, while the match runs, the time of its last step.
	Seconds     int `json:"seconds"`
	PointsToWin int `json:"points_to_win,omitempty"`
	// Teams have the winner first, and then go by their points.
	Teams    []team     `json:"teams"`
	Settlers []*settler `json:"settlers"`
	// Island, Steps and Dice are missing from a result that has no replay.
	Island *island `json:"island,omitempty"`
	Steps  []*step `json:"steps,omitempty"`
	Dice   []total `json:"dice,omitempty"`
	// Untimed is a match that began before there were logs. What was built is known, but not when or by whom.
	Untimed bool `json:"untimed,omitempty"`
}

type team struct {
	Colour rules.Colour `json:"colour"`
	Points int          `json:"points"`
}

// Name returns the team's name.
func (t team) Name() game.Text { return game.Capital(t.Colour) }

type settler struct {
	web.Person
	Team   rules.Colour `json:"team"`
	Bot    bool         `json:"bot,omitempty"`
	Left   bool         `json:"left,omitempty"`
	Built  rules.Items  `json:"built"`
	Played rules.Items  `json:"played"`
	// Harvested is nil while the match runs.
	Harvested *rules.Items `json:"harvested,omitempty"`
}

// total is how often the dice showed a number.
type total struct {
	Total    int     `json:"total"`
	Rolled   int     `json:"rolled"`
	Expected float64 `json:"expected"`
}

// cast finds who did something. It has only those who may be named.
type cast struct {
	people map[game.PlayerID]*settler
	bots   [rules.Colours]*settler
}

func finished(r web.Request, g standings.Game[match.Result]) (*account, error) {
	result := g.Result
	a := &account{
		Number: g.Number, State: stateOf(result), Void: g.Void, Winner: result.Winner, Mode: result.Mode,
		Ended: result.Ended, Seconds: result.Seconds, Teams: teamsOf(result, [rules.Colours]bool{}), Untimed: result.Replay == nil,
	}
	who := cast{people: map[game.PlayerID]*settler{}}
	for _, f := range result.Players {
		// The site holds a result back only for those whom it counts for.
		if since, vanished := r.Vanished(f.ID, match.Results().Name); vanished && g.Number > since.LastResult {
			continue
		}
		f.Name = cmp.Or(g.Entries[f.ID].Name, f.Name)
		s := a.add(&settler{Person: r.Person(f.Player), Team: f.Team, Left: f.Left, Built: f.Tally.Built()})
		if who.people[f.ID] = s; !a.Untimed {
			s.Harvested = new(f.Tally.Harvest())
		}
	}
	if result.Replay == nil {
		return a, nil
	}
	for colour, tally := range result.Replay.Bots {
		if tally.Actions > 0 {
			who.bots[colour] = a.addBot(rules.Colour(colour), tally)
			who.bots[colour].Harvested = new(tally.Harvest())
		}
	}
	return a, a.replay(result, who, func(rules.Hex) bool { return true })
}

// inProgress names only those who are present, and a bot only on a team with no people. All else is put down to
// the team, so that somebody who has vanished can't be told from a bot that stands in for them.
func inProgress(r web.Request, p match.Progress) (*account, error) {
	a := &account{State: running, Mode: p.Mode, Teams: teamsOf(p.Result, p.Playing), Untimed: p.Untimed}
	who := cast{people: map[game.PlayerID]*settler{}}
	botsOnly := p.HasBot
	for _, f := range p.Players {
		botsOnly[f.Team] = botsOnly[f.Team] && f.Left
		if isShownLive(r, f) {
			who.people[f.ID] = a.add(&settler{Person: r.Person(f.Player), Team: f.Team, Built: f.Tally.Built()})
		}
	}
	for colour, tally := range p.Replay.Bots {
		if botsOnly[colour] {
			bot := a.addBot(rules.Colour(colour), tally)
			if !p.Untimed {
				who.bots[colour] = bot
			}
		}
	}
	if err := a.replay(p.Result, who, func(h rules.Hex) bool { return p.Charted[h] }); err != nil {
		return nil, err
	}
	a.Seconds = a.Steps[len(a.Steps)-1].Second
	return a, nil
}

func isShownLive(r web.Request, f match.Finisher) bool { return !f.Left && r.Present(f.ID) }

func (a *account) add(s *settler) *settler {
	a.Settlers = append(a.Settlers, s)
	return s
}

func (a *account) addBot(colour rules.Colour, tally match.Tally) *settler {
	return a.add(&settler{Person: web.Person{Name: match.BotName(colour)}, Team: colour, Bot: true, Built: tally.Built()})
}

func (a *account) replay(result match.Result, who cast, shown func(rules.Hex) bool) error {
	replay := result.Replay
	a.PointsToWin, a.Island = replay.PointsToWin, islandOf(replay, shown)
	for n := 2; n < len(replay.Dice) && !a.Untimed; n++ {
		a.Dice = append(a.Dice, total{n, replay.Dice[n], math.Round(100*replay.ExpectedRolls(n)) / 100})
	}
	var err error
	a.Steps, err = stepsOf(result, who, a.Island)
	return err
}

func stateOf(result match.Result) string {
	switch {
	case result.Unfinished:
		return unfinished
	case result.Winner == nil:
		return drawn
	}
	return won
}

// teamsOf returns the teams that are known to have played, and any that show a sign of it.
func teamsOf(result match.Result, played [rules.Colours]bool) (teams []team) {
	for _, f := range result.Players {
		played[f.Team] = true
	}
	for colour, points := range result.Points {
		if played[colour] || points > 0 {
			teams = append(teams, team{rules.Colour(colour), points})
		}
	}
	rank := func(t team) int {
		if result.Winner != nil && *result.Winner == t.Colour {
			return math.MaxInt
		}
		return t.Points
	}
	slices.SortStableFunc(teams, func(a, b team) int { return cmp.Compare(rank(b), rank(a)) })
	return teams
}

func (a *account) bestScore() (best int) {
	for _, t := range a.Teams {
		best = max(best, t.Points)
	}
	return best
}
