package chesscraft

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
)

// reviewFeature is the review of finished games.
func reviewFeature(*venue.Config) game.Game { return game.Game{} }
