package match

import (
	"slices"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/catan/bots"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// Results is where every [Result] is recorded.
func Results() standings.Topic[Result] {
	return standings.Topic[Result]{Name: "settlers", Version: 3, Ranking: standings.ByWinRate, Summarize: func(r Result) (s standings.Summary) {
		s.Practice, s.Venue = r.Practice, r.World
		for _, f := range r.Players {
			if outcome, counts := r.Outcome(f); counts {
				s.Entrants = append(s.Entrants, standings.Entrant{Player: f.Player, Outcome: outcome})
			}
		}
		return s
	}}
}

// Result is how a match ended, and who played in it.
type Result struct {
	World   string    `json:"world"`
	Ended   time.Time `json:"ended"`
	Seconds int       `json:"seconds"`
	// Winner is nil after a draw, and in an unfinished match.
	Winner  *rules.Colour      `json:"winner"`
	Points  [rules.Colours]int `json:"points"`
	Players []Finisher         `json:"players"`
	// Unfinished is a match that was abandoned or stopped. It counts only for those who left it.
	Unfinished bool `json:"unfinished,omitempty"`
	// Practice is a match of one team of people against easy bots, which is not ranked.
	Practice bool `json:"practice,omitempty"`
	// Mode and Replay are missing from matches that began before there were modes.
	Mode   string  `json:"mode,omitempty"`
	Replay *Replay `json:"replay,omitempty"`
	// Server is the id of the one that had the world. Results of 0.1.0 have none.
	Server string `json:"server,omitempty"`
}

// Finisher is a person who played in a match.
type Finisher struct {
	game.Player
	Team rules.Colour `json:"team"`
	// Left is whether they left the match while it went on.
	Left bool `json:"left,omitempty"`
	// Inactive is whether they did too little, or were away too long, to share in a win or a draw.
	Inactive bool  `json:"inactive,omitempty"`
	Tally    Tally `json:"tally,omitzero"`
}

// Won reports whether a finisher has a share in the win.
func (r Result) Won(f Finisher) bool { return r.isWinner(f.Team) && !f.Left && !f.Inactive }

func (r Result) isWinner(team rules.Colour) bool { return r.Winner != nil && *r.Winner == team }

// Outcome returns what the match counts as for a finisher, if it counts.
func (r Result) Outcome(f Finisher) (outcome standings.Outcome, counts bool) {
	if f.Left {
		return standings.Lost, true
	}
	outcome = standings.OutcomeOf(r.isWinner(f.Team), r.Winner == nil)
	return outcome, !r.Unfinished && (outcome == standings.Lost || !f.Inactive)
}

// BeatPeople reports whether a person took real part on a team that did not win.
func (r Result) BeatPeople() bool {
	return slices.ContainsFunc(r.Players, func(f Finisher) bool { return !r.isWinner(f.Team) && !f.Inactive })
}

// result returns how the match stands, with no winner.
func (t matchTx) result() Result {
	result := Result{World: t.world(), Ended: t.tx.Now().UTC(), Seconds: int(t.now.Seconds()), Players: t.finishers(), Server: t.tx.ServerID()}
	for team := range rules.Colour(rules.Colours) {
		result.Points[team] = t.Game.Points(team)
	}
	if t.tracksPlayers() {
		rivals := slices.ContainsFunc(result.Players, func(f Finisher) bool { return f.Team != result.Players[0].Team })
		result.Practice = !rivals && t.options().Bots && t.options().BotStrength == bots.Easy
		result.Mode = t.Mode
		result.Replay = t.replay()
	}
	return result
}

func (t matchTx) finish(ending rules.Result) {
	result := t.result()
	result.Winner = ending.Winner
	Results().Record(t.tx, result)
	t.tx.Send(t.Lobby, ResultTopic, result)
	t.tx.After(closeTimer, victoryTime)

	if ending.Stalemate {
		goal := t.Game.Config.PointsToWin
		t.tellAll(game.TN(goal, "<gold>No team can still reach <0> point.", "<gold>No team can still reach <0> points.", goal))
	}
	headline := game.T("<gold>The match is drawn")
	if winner := ending.Winner; winner != nil {
		n := result.Points[*winner]
		headline = game.TN(n, "<gold>Team <0> wins with <1> point", "<gold>Team <0> wins with <1> points", teamName(*winner), n)
	}
	t.tellAll(game.T("<gold><0>!", headline))
	t.playAll("minecraft:ui.toast.challenge_complete")
	for _, p := range t.People {
		t.tx.Emit(game.Say{Player: p.ID, Place: game.Title, Text: headline})
	}
	t.tellSummary(result)
	for _, f := range result.Players {
		if t.Game.Settler(string(f.ID)) == nil {
			continue
		}
		tellIfAway(t.tx, f.ID, result.newsFor(f))
		if f.Inactive && (result.Winner == nil || result.isWinner(f.Team)) {
			t.explainInactive(f)
		}
	}
}

// explainInactive tells a player why their team's win or draw is not theirs.
func (t matchTx) explainInactive(f Finisher) {
	why := game.T("<yellow>You took too little part in the match for it to count.")
	if f.Left {
		why = game.T("<yellow>You went away without taking real part in the match, so it counts as a loss.")
	}
	t.tx.Tell(f.ID, why)
	tellIfAway(t.tx, f.ID, why)
}

// newsFor words the result for somebody who missed the end.
func (r Result) newsFor(f Finisher) game.Text {
	switch {
	case r.Winner == nil:
		return game.T("Your match of Settlers ended in a draw.")
	case r.isWinner(f.Team):
		return game.T("Your team, <0>, won its match of Settlers with <1>.", teamName(f.Team), points(r.Points[f.Team]))
	}
	return game.T("Team <0> won your match of Settlers with <1>. Your team had <2>.",
		teamName(*r.Winner), points(r.Points[*r.Winner]), points(r.Points[f.Team]))
}

// Describe words the result for a list of matches.
func (r Result) Describe() game.Text {
	var winners, others []string
	for _, f := range r.Players {
		switch {
		case r.Won(f):
			winners = append(winners, f.Name)
		case r.Unfinished && f.Left, !r.Unfinished && !r.isWinner(f.Team):
			others = append(others, f.Name)
		}
	}
	date := r.Ended.Format(time.DateOnly)
	switch {
	case r.Unfinished:
		return game.T("<0> left a match that was never finished <gray>(<1>)</gray>", someOf(others), date)
	case r.Winner == nil:
		return game.T("A draw: <0> <gray>(<1>)</gray>", someOf(others), date)
	case len(winners) == 0 && (len(others) == 0 || slices.ContainsFunc(r.Players, func(f Finisher) bool { return r.isWinner(f.Team) })):
		return game.T("Team <0> won, but none of its players earned the win <gray>(<1>)</gray>", teamName(*r.Winner), date)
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
	return game.TN(len(names)-most, "<0> and <1> other", "<0> and <1> others", strings.Join(names[:most], ", "), len(names)-most)
}

func points(n int) game.Text {
	return game.TN(n, "1 point", "<0> points", n)
}
