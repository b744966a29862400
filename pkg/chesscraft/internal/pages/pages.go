// Package pages is chess's part of the website: live boards, replays and tournaments. It only reads, and knows a
// board or a table only as a venue. Only the root package imports it.
package pages

import (
	"embed"
	"errors"
	"strconv"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/review"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/game/web"
)

//go:embed assets
var assets embed.FS

const script = "chess.js"

// New returns the pages. A replay shows the analysis that a review has left, if one has.
func New(reviews *review.Config) web.Pages {
	painter := newPainter()
	return web.Pages{
		Title: game.T("Chess"), Assets: assets,
		Results: web.Results[history.Result]{
			Topic: history.Topic(), Ranking: standings.ByRating, Line: resultLine,
			Private: func(r history.Result) bool { return r.Private },
		},
		Routes: []web.Page{{
			Path: "boards/{name}", Query: []string{"side"}, View: boardView,
			Files: map[string]web.File{".png": web.PNG(painter.board)},
		}, {
			Path: "games/{number}", Query: []string{"ply", "side"},
			View: func(r web.Request) (web.View, error) { return replayView(r, reviews) },
			Files: map[string]web.File{
				".png": web.PNG(painter.replay),
				".pgn": {ContentType: "application/x-chess-pgn", Make: pgn},
			},
		}, {
			Path: "tournaments/{name}", Query: []string{"standings", "games"}, View: tournamentView,
		}},
		Playing: boardCards, Tournaments: tournamentCards,
	}
}

func boardPath(name string) string { return "/chess/boards/" + name }

func gamePath(number int) string { return web.ResultPath("chess", number) }

func tournamentPath(name string) string { return "/chess/tournaments/" + name }

func resultLine(g history.Game) web.Line {
	players := playersOf(g)
	return web.Line{Title: versus(players), Detail: describeOutcome(players, g.Result.Outcome), Ended: g.Result.Ended}
}

func playersOf(g history.Game) [2]history.Entrant {
	return [2]history.Entrant{history.PlayerOf(g, rules.White), history.PlayerOf(g, rules.Black)}
}

func versus(players [2]history.Entrant) game.Text {
	return game.T("<0> vs <1>", players[rules.White], players[rules.Black])
}

func describeOutcome(players [2]history.Entrant, outcome rules.Outcome) game.Text {
	if outcome.Drawn() {
		return game.T("The game was drawn by <0>.", outcome.Ending)
	}
	return game.T("<0> won by <1>.", players[outcome.Winner], outcome.Ending)
}

// checkedReads notes a room that could not be read, such as one that is too busy, which chess's helpers take for empty.
type checkedReads struct {
	game.Call
	failure error
}

// Read implements [game.Call].
func (c *checkedReads) Read(id game.RoomID, look func(game.Room, game.RoomView) error) error {
	looked := false
	err := c.Call.Read(id, func(room game.Room, view game.RoomView) error {
		looked = true
		return look(room, view)
	})
	if !looked && !errors.Is(err, game.ErrNoRoom) {
		c.failure = err
	}
	return err
}

// numberParam reads a parameter that is from least to most. It is usual if it is left out.
func numberParam(r web.Request, name string, usual, least, most int) (int, error) {
	if r.Param(name) == "" {
		return usual, nil
	}
	n, err := strconv.Atoi(r.Param(name))
	if err != nil || n < least || n > most {
		return 0, web.NotFound{Reason: game.T("In this address, <0> must be a number from <1> to <2>.", name, least, most)}
	}
	return n, nil
}
