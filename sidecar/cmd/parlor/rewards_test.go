package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parlormc/parlor/sidecar/internal/config"
	"github.com/parlormc/parlor/sidecar/internal/setup"
)

func TestEveryListOfRewardsTakesItsOwnPlaceholdersAndNoOthers(t *testing.T) {
	read := func(text string) error {
		path := filepath.Join(t.TempDir(), "config.yml")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return config.Load(path, new(setup.Settings).Sections(stockGames()))
	}
	for key, command := range map[string]string{
		"chess.victory_commands":              "say {player} {opponent} {board}",
		"chess.computer_victory_commands":     "say {player} {opponent} {level} {board}",
		"chess.tournament_prizes":             "1-3 say {player} {place} {players}",
		"settlers.victory_commands":           "say {player} {team}",
		"settlers.modes.duo.victory_commands": "say {player} {team}",
	} {
		start := strings.ReplaceAll(key, ".", ": {") + ": ['" + command
		end := "']" + strings.Repeat("}", strings.Count(key, "."))
		if err := read(start + end); err != nil {
			t.Error(err)
		}
		want := fmt.Sprintf(`config.yml:1: %s: "%s %%player%%" has the placeholder %%player%%, and Parlor fills in only {player}`, key, command)
		if err := read(start + " %player%" + end); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
