package catan

import "github.com/parlormc/parlor/pkg/game"

// mapCommands are for maps of the world.
func (*settlers) mapCommands() []game.Command { return nil }

func (*Settings) mapKeys() []game.Setting { return nil }
