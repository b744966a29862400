package chesscraft

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/mainmenu"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
)

// menuFeature is the menu that /chess opens.
func menuFeature(venues *venue.Config) game.Game {
	return game.Game{
		Commands: []game.Command{{
			Name: "chess", Aliases: []string{"chess menu"}, Help: "Open the menu",
			Permission: perm.Menu, PlayersOnly: true, Run: mainmenu.New(&venues.Match).Open, Guess: mainmenu.Guess,
		}},
		Permissions: []game.Permission{{Node: perm.Menu, Grant: game.Everyone, Description: "Open the chess menu"}},
	}
}
