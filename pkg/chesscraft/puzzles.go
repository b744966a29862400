package chesscraft

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/puzzles"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
)

// puzzlesFeature is the commands, rooms and settings of puzzles.
func puzzlesFeature(venues *venue.Config) game.Game {
	venues.Match.Studies[puzzles.StudyKind] = func() match.Study { return &puzzles.Solving{} }
	c := &puzzles.Config{Venues: venues, FromGames: true}
	return game.Game{
		Rooms:  []game.AnyKind{puzzles.LedgerKind(), puzzles.DailyKind(), puzzles.BlundersKind(c)},
		Topics: []game.Topic{puzzles.Topic()},
		Commands: []game.Command{
			{
				Name: "chess puzzle", Help: "Solve a puzzle at your level",
				Permission: perm.Puzzle, PlayersOnly: true, Run: c.Next,
			},
			{
				Name: "chess puzzle daily", Help: "Solve the puzzle of the day",
				Permission: perm.Puzzle, PlayersOnly: true, Run: c.OfTheDay,
			},
			{
				Name: "chess puzzle solution", Help: "Give up your puzzle, and see its solution",
				Permission: perm.Puzzle, PlayersOnly: true, Run: puzzles.Solution,
			},
			game.Command{
				Name: "chess puzzle stats", Help: "Show a puzzle rating and streaks",
				Permission: perm.PuzzleStats, Run: puzzles.Stats,
			}.With(puzzles.PlayerArg().Optional()),
		},
		Permissions: []game.Permission{
			{Node: perm.Puzzle, Grant: game.Everyone, Description: "Solve chess puzzles"},
			{Node: perm.PuzzleStats, Grant: game.Everyone, Description: "See a player's puzzle rating and streaks"},
		},
		Settings: []game.Setting{{
			Key: "puzzles_from_games", Value: &c.FromGames,
			Doc: "Whether the blunders of games played here become puzzles for other players.",
		}},
	}
}
