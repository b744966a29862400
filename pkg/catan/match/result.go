package match

import (
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// Results is where every [Result] is recorded.
func Results() standings.Topic[Result] {
	return standings.Topic[Result]{Name: "settlers", Version: 1, Summarize: func(r Result) (s standings.Summary) {
		for _, f := range r.Players {
			s.Entrants = append(s.Entrants, standings.Entrant{Player: f.Player, Outcome: standings.OutcomeOf(r.Won(f), r.Winner == nil)})
		}
		return s
	}}
}

// Result is how a match ended, and who saw it to the end.
type Result struct {
	World   string    `json:"world"`
	Ended   time.Time `json:"ended"`
	Seconds int       `json:"seconds"`
	// Winner is nil after a draw.
	Winner  *rules.Colour      `json:"winner"`
	Points  [rules.Colours]int `json:"points"`
	Players []Finisher         `json:"players"`
}

// Finisher is a person who was on a team at the end.
type Finisher struct {
	game.Player
	Team rules.Colour `json:"team"`
}

// Won reports whether a finisher was on the winning team.
func (r Result) Won(f Finisher) bool { return r.Winner != nil && *r.Winner == f.Team }

func (t matchTx) finish(ending rules.Result) {
	result := Result{World: t.world(), Ended: t.tx.Now().UTC(), Seconds: int(t.now.Seconds()), Winner: ending.Winner}
	for team := range rules.Colour(rules.Colours) {
		result.Points[team] = t.Game.Points(team)
		for _, p := range t.peopleOf(team) {
			result.Players = append(result.Players, Finisher{p.Player, team})
		}
	}
	Results().Record(t.tx, result)
	t.tx.Send(t.Lobby, ResultTopic, result)
	t.tx.After(closeTimer, victoryTime)

	if ending.Stalemate {
		t.tellAll(game.T("<gold>No team can still reach <0>.", points(t.Game.Config.PointsToWin)))
	}
	headline := game.T("<gold>The match is drawn")
	if winner := ending.Winner; winner != nil {
		headline = game.T("<gold>Team <0> wins with <1>", teamName(*winner), points(result.Points[*winner]))
	}
	t.tellAll(game.T("<gold><0>!", headline))
	t.playAll("minecraft:ui.toast.challenge_complete")
	for _, p := range t.People {
		t.tx.Emit(game.Say{Player: p.ID, Place: game.Title, Text: headline})
	}
	for _, f := range result.Players {
		tellIfAway(t.tx, f.ID, result.newsFor(f))
	}
}

// newsFor words the result for somebody who missed the end.
func (r Result) newsFor(f Finisher) game.Text {
	switch {
	case r.Winner == nil:
		return game.T("Your match of Settlers ended in a draw.")
	case r.Won(f):
		return game.T("Your team, <0>, won its match of Settlers with <1>.", teamName(f.Team), points(r.Points[f.Team]))
	}
	return game.T("Team <0> won your match of Settlers with <1>. Your team had <2>.",
		teamName(*r.Winner), points(r.Points[*r.Winner]), points(r.Points[f.Team]))
}

// Describe words the result for a list of matches.
func (r Result) Describe() game.Text {
	var winners, others []string
	for _, f := range r.Players {
		if r.Won(f) {
			winners = append(winners, f.Name)
		} else {
			others = append(others, f.Name)
		}
	}
	date := r.Ended.Format(time.DateOnly)
	switch {
	case r.Winner == nil:
		return game.T("A draw: <0> <gray>(<1>)</gray>", someOf(others), date)
	case len(winners) == 0:
		return game.T("The bot of team <0> beat <1> <gray>(<2>)</gray>", teamName(*r.Winner), someOf(others), date)
	case len(others) == 0:
		return game.T("<0> of team <1> won <gray>(<2>)</gray>", someOf(winners), teamName(*r.Winner), date)
	}
	return game.T("<0> of team <1> beat <2> <gray>(<3>)</gray>", someOf(winners), teamName(*r.Winner), someOf(others), date)
}

// someOf keeps a line short, since a match may have hundreds of players.
func someOf(names []string) game.Text {
	const most = 6
	if len(names) == 0 {
		return game.T("nobody")
	} else if len(names) <= most+1 {
		return game.Plain(strings.Join(names, ", "))
	}
	return game.T("<0> and <1> others", strings.Join(names[:most], ", "), len(names)-most)
}

func points(n int) game.Text {
	if n == 1 {
		return game.T("1 point")
	}
	return game.T("<0> points", n)
}
