package chesscraft

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
)

// tournamentsFeature is arena and Swiss tournaments.
func tournamentsFeature(*venue.Config) game.Game { return game.Game{} }
