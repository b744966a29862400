package catan

import "github.com/parlormc/parlor/pkg/game"

// templateCommands are for the editable template world.
func (*settlers) templateCommands() []game.Command { return nil }
