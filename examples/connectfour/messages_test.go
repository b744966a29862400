package main

import (
	"testing"

	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestEveryMessageIsInTheCatalogue(t *testing.T) {
	gametest.CheckLocales(t, locales)
}
