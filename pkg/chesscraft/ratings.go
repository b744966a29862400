package chesscraft

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
)

// ratingsFeature is ratings, rankings and the list of finished games.
func ratingsFeature(*venue.Config) game.Game {
	return game.Game{
		Commands: []game.Command{
			game.Command{
				Name: "chess games", Help: "List the latest finished games",
				Permission: perm.Games, Run: history.ListGames,
			}.With(history.PlayerArg().Optional()),
			{
				Name: "chess top", Help: "Show the best ratings",
				Permission: perm.Top, Run: history.Top(),
			},
			game.Command{
				Name: "chess stats", Help: "Show a rating and a record",
				Permission: perm.Stats, Run: history.Stats,
			}.With(history.PlayerArg().Optional()),
		},
		Permissions: []game.Permission{
			{Node: perm.Games, Grant: game.Everyone, Description: "List finished games"},
			{Node: perm.Top, Grant: game.Everyone, Description: "See the best ratings"},
			{Node: perm.Stats, Grant: game.Everyone, Description: "See a player's rating and record"},
		},
	}
}
