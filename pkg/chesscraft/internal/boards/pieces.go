package boards

import "github.com/parlormc/parlor/pkg/game"

// touched takes a click on an entity of the board.
func (*room) touched(game.Tx, game.Touched) error { return nil }
