package sidecar

import (
	"testing"

	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestEveryMessageIsInTheCatalogue(t *testing.T) {
	// Its errors are for the log.
	gametest.CheckLocales(t, locales, "", "time.Duration", "game.RoomID")
}
