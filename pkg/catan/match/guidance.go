package match

import "github.com/parlormc/parlor/pkg/game"

// guidance is what a match keeps in order to show its players what to do.
type guidance struct{}

func (matchTx) updateGuidance(game.Event) {}

func (sceneBuilder) describeGuidance() {}
