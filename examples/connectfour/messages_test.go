package main

import (
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestEveryMessageIsInTheCatalogue(t *testing.T) {
	gametest.CheckMessages(t, messages)
}

func TestTheCatalogueHasTheTextsOfTheSharedPackagesInUse(t *testing.T) {
	// Only the other games in this sidecar use the commands for seasons.
	if !strings.Contains(messages, "# pkg/game/lobby/challenge\n") || strings.Contains(messages, "pkg/game/leaderboard") {
		t.Errorf("the list is:\n%s", messages)
	}
}
