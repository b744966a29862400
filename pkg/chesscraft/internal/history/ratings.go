package history

import (
	"strconv"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/leaderboard"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// Leaderboard returns chess's wording of the commands about ratings and finished games.
func Leaderboard() leaderboard.Config[Result] {
	return leaderboard.Config[Result]{
		Game: "chess", Prefix: "chess ", Topic: Topic(),
		Title: game.T("chess"),
		Empty: game.T("No rated game has been finished yet. Start one with /chess challenge \\<player>."),
		Place: func(place int, r standings.Record) game.Text {
			return game.T("<gold><0>.</gold> <1> <2> <gray>(<3> won, <4> drawn, <5> lost)", place, r.Name, r.Rating, r.Won, r.Drawn, r.Lost)
		},
		Stats: describeStats,
		Result: func(g Game) game.Text {
			return game.T("<0> - <1> <2> <gray>(<3>, <4>)</gray>", PlayerOf(g, rules.White), PlayerOf(g, rules.Black),
				g.Result.Outcome.Result(), g.Result.Outcome.Ending, g.Result.Ended.Format(time.DateOnly))
		},
		Buttons: func(g Game) game.Text {
			number := strconv.Itoa(g.Number)
			return game.T("<0> <1>", chat.Button(game.T("PGN"), "pgn", number), chat.Button(game.T("Review"), "review", number))
		},
	}
}

func describeStats(s leaderboard.Stats) []game.Text {
	var rating game.Text
	switch {
	case s.Own && s.Place > 0:
		rating = game.T("<gold>You are rated <0>, in place <1> of <2>.", s.Rating, s.Place, s.Of)
	case s.Own:
		rating = game.T("<gold>You are rated <0>, with no rated game yet.", s.Rating)
	case s.Place > 0:
		rating = game.T("<gold><0> is rated <1>, in place <2> of <3>.", s.Name, s.Rating, s.Place, s.Of)
	default:
		rating = game.T("<gold><0> is rated <1>, with no rated game yet.", s.Name, s.Rating)
	}
	return []game.Text{
		rating,
		game.T("Against people: <0> won, <1> drawn, <2> lost.", s.Won, s.Drawn, s.Lost),
		game.T("Against the computer: <0> won, <1> drawn, <2> lost.", s.Practice.Won, s.Practice.Drawn, s.Practice.Lost),
	}
}

// ErrNoGames is the answer when there is no game to show.
func ErrNoGames() error { return game.T("No game has been finished yet.") }
