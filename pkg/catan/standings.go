package catan

import (
	"cmp"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/leaderboard"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// standingsCommands words /set.top and the other commands about finished matches.
func standingsCommands() leaderboard.Config[match.Result] {
	return leaderboard.Config[match.Result]{
		Game: "settlers", Prefix: "set.", Topic: match.Results(), Ranking: standings.ByWins,
		Permissions: leaderboard.Permissions{Void: mayRule, Reset: mayRule, Season: mayRule},
		Title:       game.T("Settlers"),
		Empty:       game.T("No match has been finished yet. Start one with /set.q."),
		Place: func(place int, r standings.Record) game.Text {
			return game.T("<gold><0>.</gold> <1>: <2> won of <3>", place, r.Name, r.Won, r.Played())
		},
		Stats: func(s leaderboard.Stats) []game.Text {
			heading := game.T("<gold><0>'s matches:</gold>", s.Name)
			if s.Own {
				heading = game.T("<gold>Your matches:</gold>")
			}
			if s.Place == 0 {
				return []game.Text{game.T("<0> none", heading)}
			}
			return []game.Text{game.T("<0> <1> won, <2> drawn, <3> lost, in place <4> of <5>", heading, s.Won, s.Drawn, s.Lost, s.Place, s.Of)}
		},
		Result: func(g standings.Game[match.Result]) game.Text {
			for i, f := range g.Result.Players {
				g.Result.Players[i].Name = cmp.Or(g.Entries[f.ID].Name, f.Name)
			}
			return g.Result.Describe()
		},
	}
}
