package chesscraft

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
)

// menuFeature is the menu that /chess opens.
func menuFeature(*venue.Config) game.Game { return game.Game{} }
