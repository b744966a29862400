package sidecar

import (
	"testing"

	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestEveryMessageIsInTheCatalogue(t *testing.T) {
	// Its errors are for the log.
	gametest.CheckMessages(t, messages, "", "time.Duration", "game.RoomID")
}
