package catan

import "github.com/parlormc/parlor/pkg/game"

// teamCommands are for joining late, and absence.
func (*settlers) teamCommands() []game.Command { return nil }

func (*Settings) teamKeys() []game.Setting { return nil }
