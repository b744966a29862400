package match

import (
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
		t.tellAll(game.T("<gold>No team can still reach <0> points.", t.Game.Config.PointsToWin))
	}
	headline := game.T("<gold>The match is drawn")
	if winner := ending.Winner; winner != nil {
		headline = game.T("<gold>Team <0> wins with <1> points", teamName(*winner), result.Points[*winner])
	}
	t.tellAll(game.T("<gold><0>!", headline))
	t.playAll("minecraft:ui.toast.challenge_complete")
	for _, p := range t.People {
		t.tx.Emit(game.Say{Player: p.ID, Place: game.Title, Text: headline})
	}
}
