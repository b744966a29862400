package gametest

import (
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game/internal/extract"
)

// CheckMessages fails a test when the source of the package under test has words
// for players that are not in a game's list of messages. Exempt are files or
// folders whose errors players never see, such as "settings.go", and types that
// print notation and not words, such as "rules.Square".
func CheckMessages(t testing.TB, list string, exempt ...string) {
	t.Helper()
	source, err := extract.Load()
	if err != nil {
		t.Fatal(err)
	}
	if stale := extract.Differences(list, source.List()); len(stale) > 0 {
		t.Errorf("%s is out of date; run go generate. It differs in:\n%s", extract.ListFile, strings.Join(stale, "\n"))
	}
	for _, bypass := range source.Bypasses(exempt) {
		t.Error(bypass)
	}
}
