package chesscraft

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/tables"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/leaderboard"
)

// ratingsFeature is ratings, rankings, seasons and the list of finished games.
func ratingsFeature(*venue.Config) game.Game {
	ratings := history.Leaderboard()
	ratings.Changed = tables.UpdateLeaderboards
	ratings.Permissions = leaderboard.Permissions{
		Top: perm.Top, Stats: perm.Stats, Games: perm.Games, Void: perm.Void, Reset: perm.Reset, Season: perm.Season,
	}
	return game.Game{
		Rooms:    []game.AnyKind{ratings.Kind()},
		Commands: ratings.Commands(),
		Permissions: []game.Permission{
			{Node: perm.Games, Grant: game.Everyone, Description: "List finished games"},
			{Node: perm.Top, Grant: game.Everyone, Description: "See the best ratings, and the seasons"},
			{Node: perm.Stats, Grant: game.Everyone, Description: "See a player's rating and record"},
			{Node: perm.Void, Grant: game.Operators, Moderator: true, Description: "Take a finished game out of the ratings"},
			{Node: perm.Reset, Grant: game.Operators, Moderator: true, Description: "Clear a player's rating and record"},
			{Node: perm.Season, Grant: game.Operators, Description: "Start a season"},
		},
	}
}
