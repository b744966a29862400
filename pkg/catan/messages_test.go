package catan

import (
	"testing"

	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestEveryMessageIsInTheCatalogue(t *testing.T) {
	gametest.CheckLocales(t, locales, "settings.go", "bots/strength.go", "rules/item.go", "match/replay.go")
}
