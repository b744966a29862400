package match

import "github.com/parlormc/parlor/pkg/game"

// protection is who can't be hurt just now.
type protection struct{}

func (matchTx) updateProtection(game.Event) {}

// ProtectionOptions are the settings for who is safe.
type ProtectionOptions struct{}

// DefaultProtectionOptions returns them as they are when an owner changes nothing.
func DefaultProtectionOptions() ProtectionOptions { return ProtectionOptions{} }
