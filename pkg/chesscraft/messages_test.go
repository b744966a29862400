package chesscraft

import (
	"testing"

	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestEveryMessageIsInTheCatalogue(t *testing.T) {
	gametest.CheckLocales(t, locales,
		"settings.go", "computer/config.go", "computer/pool.go", "computer/internal/", "rules/json.go", "rules/outcome.go", "rules/pgnread.go",
		"computer/evaluation.go", "internal/tournaments/config.go", "puzzle/",
		"rules.Square", "rules.TimeControl", "stylecfg.Problem")
}
