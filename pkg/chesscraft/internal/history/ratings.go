package history

import (
	"slices"
	"strconv"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// listLength is how many games one answer lists.
const listLength = 10

// PlayerArg is somebody who is online, or who has a record.
func PlayerArg() game.Arg[string] { return game.WordArg("player", game.OnlineNames) }

// personMeant is the one whom a command names, online or not, or else its sender.
func personMeant(call game.Call) (standings.Record, error) {
	person, past := call.Sender().Player, Topic().In(call)
	if name, given := PlayerArg().Lookup(call); given {
		person = game.Player{Name: name}
		if online, err := call.Players(name); err == nil {
			person = online[0]
		} else if named, found := past.Named(name); found {
			return named, nil
		}
	} else if !call.Sender().IsPlayer() {
		return standings.Record{}, game.ErrUsage
	}
	r, found := past.Player(person.ID)
	if !found {
		return r, game.T("<0> has not finished a game of chess here. Ratings start at <1>.", person.Name, standings.InitialRating)
	}
	return r, nil
}

// Top returns the command that replies with the best ratings.
func Top() func(game.Call) error {
	empty := game.T("No rated game has been finished yet. Start one with /chess challenge \\<player>.")
	return Topic().Leaderboard(standings.ByRating, empty, func(place int, r standings.Record) game.Text {
		return game.T("<gold><0>.</gold> <1> <2> <gray>(<3> won, <4> drawn, <5> lost)", place, r.Name, r.Rating, r.Won, r.Drawn, r.Lost)
	})
}

// Stats replies with a player's rating and record.
func Stats(call game.Call) error {
	r, err := personMeant(call)
	if err != nil {
		return err
	}
	if place, of := Topic().In(call).Rank(standings.ByRating, r.ID); place > 0 {
		call.Reply(game.T("<gold><0> is rated <1>, in place <2> of <3>.", r.Name, r.Rating, place, of))
	} else {
		call.Reply(game.T("<gold><0> is rated <1>, with no rated game yet.", r.Name, r.Rating))
	}
	call.Reply(game.T("Against people: <0> won, <1> drawn, <2> lost.", r.Won, r.Drawn, r.Lost))
	call.Reply(game.T("Against the computer: <0> won, <1> drawn, <2> lost.", r.Practice.Won, r.Practice.Drawn, r.Practice.Lost))
	return nil
}

// ListGames replies with the latest finished games, of everybody or of one player.
func ListGames(call game.Call) error {
	var filter standings.Filter
	if _, given := PlayerArg().Lookup(call); given {
		person, err := personMeant(call)
		if err != nil {
			return err
		}
		filter.Player = person.ID
	}
	games := Topic().In(call).Latest(filter, listLength)
	if len(games) == 0 {
		return ErrNoGames()
	}
	for _, p := range slices.Backward(games) {
		call.Reply(game.T("<gold><0>.</gold> <1> - <2> <3> <gray>(<4>, <5>)</gray> <6>",
			p.Number, playerOf(p, rules.White), playerOf(p, rules.Black), p.Result.Outcome.Result(),
			p.Result.Outcome.Ending, p.Result.Ended.Format(time.DateOnly), chat.Button(game.T("PGN"), "pgn", strconv.Itoa(p.Number))))
	}
	return nil
}

// ErrNoGames is the answer when there is no game to show.
func ErrNoGames() error { return game.T("No game has been finished yet.") }
