package chesscraft

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
)

// puzzlesFeature is puzzles.
func puzzlesFeature(*venue.Config) game.Game { return game.Game{} }
