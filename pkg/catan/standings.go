package catan

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/leaderboard"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// standingsCommands words /set.top and the other commands about finished matches.
func standingsCommands() leaderboard.Config[match.Result] {
	return leaderboard.Config[match.Result]{
		Game: "settlers", Prefix: "set.", Topic: match.Results(),
		Permissions: leaderboard.Permissions{Void: mayRule, Reset: mayRule, Season: maySeason},
		Title:       game.T("Settlers"),
		Empty:       game.T("No match has been finished yet. Start one with /set.q."),
		Place: func(place int, r standings.Record) game.Text {
			return game.T("<gold><0>.</gold> <1>: <2> won of <3>", place, r.Name, r.Won, r.Played())
		},
		Stats: describeRecord,
		Form:  describeForm,
		Result: func(g standings.Game[match.Result]) game.Text {
			for i, f := range g.Result.Players {
				g.Result.Players[i].Name = cmp.Or(g.Entries[f.ID].Name, f.Name)
			}
			return g.Result.Describe()
		},
	}
}

func describeRecord(s leaderboard.Stats) []game.Text {
	heading := game.T("<gold><0>'s matches:</gold>", s.Name)
	if s.Own {
		heading = game.T("<gold>Your matches:</gold>")
	}
	lines := []game.Text{game.T("<0> none that are ranked", heading)}
	if s.Place > 0 {
		lines = []game.Text{
			game.T("<0> <1> won, <2> drawn, <3> lost, in place <4> of <5>", heading, s.Won, s.Drawn, s.Lost, s.Place, s.Of),
			game.T("Win rate: <0>% <gray>(places go by win rate, and a longer record counts for more)", 100*s.Won/s.Played()),
		}
	}
	if played := s.Practice.Played(); played > 0 {
		lines = append(lines, game.T("Against easy bots, not ranked: <0> won of <1>", s.Practice.Won, played))
	}
	return lines
}

// describeForm words a player's latest results, and what they did in those matches.
func describeForm(player game.PlayerID, latest []standings.Game[match.Result]) []game.Text {
	var outcomes game.Text
	var total match.Tally
	points := 0
	for i, g := range latest {
		f := g.Result.Players[slices.IndexFunc(g.Result.Players, func(f match.Finisher) bool { return f.ID == player })]
		if i == 0 {
			outcomes = describeOutcome(g.Result, f)
		} else {
			outcomes = game.T("<0>, <1>", outcomes, describeOutcome(g.Result, f))
		}
		points += g.Result.Points[f.Team]
		total.Roads, total.Settlements, total.Cities = total.Roads+f.Tally.Roads, total.Settlements+f.Tally.Settlements, total.Cities+f.Tally.Cities
		for r, n := range f.Tally.Harvested {
			total.Harvested[r] += n
		}
	}
	lines := []game.Text{
		game.T("Latest first: <0>", outcomes),
		game.T("Average points in those: <0>", strconv.FormatFloat(float64(points)/float64(len(latest)), 'f', 1, 64)),
	}
	if total != (match.Tally{}) {
		lines = append(lines, game.T("Built in those: <0>", total.Built()), game.T("Harvested in those: <0>", total.Harvest()))
	}
	return lines
}

func describeOutcome(result match.Result, f match.Finisher) game.Text {
	switch outcome, _ := result.Outcome(f); {
	case f.Left:
		return game.TC("how a match went for a player", "<red>left</red>")
	case outcome == standings.Won:
		return game.TC("how a match went for a player", "<green>won</green>")
	case outcome == standings.Drawn:
		return game.TC("how a match went for a player", "<yellow>drew</yellow>")
	}
	return game.TC("how a match went for a player", "<red>lost</red>")
}
