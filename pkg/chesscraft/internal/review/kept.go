package review

import (
	"encoding/json"
	"strconv"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// Kept is a game's analysis as it is stored for good.
type Kept struct {
	// Game is the game's number.
	Game     int               `json:"game"`
	Analysis computer.Analysis `json:"analysis"`
}

// Topic returns the topic under which analyses are kept. Like results, they stay on disk, and are in every backup.
// Each has its game's number in place of a venue, which the standings have an index of.
func Topic() standings.Topic[Kept] {
	return standings.Topic[Kept]{Name: "chess-analysis", Version: 1, Summarize: func(k Kept) standings.Summary {
		return standings.Summary{Venue: strconv.Itoa(k.Game)}
	}}
}

// AnalysisOf returns the analysis of the finished game of a number, if one has been kept.
func AnalysisOf(from game.Archive, number int, played *rules.Game) (computer.Analysis, bool) {
	kept := Topic().In(from).Latest(standings.Filter{Venue: strconv.Itoa(number)}, 1)
	if len(kept) == 0 || len(kept[0].Result.Analysis) != played.Plies()+1 {
		return nil, false
	}
	return kept[0].Result.Analysis, true
}

// movesOf replays a finished game.
func movesOf(g history.Game) (played rules.Game, err error) {
	if json.Unmarshal(g.Result.Game, &played) != nil {
		return played, game.T("The moves of game <0> can't be read.", g.Number)
	}
	if played.Plies() == 0 {
		return played, game.T("Game <0> has no moves to review.", g.Number)
	}
	return played, nil
}
