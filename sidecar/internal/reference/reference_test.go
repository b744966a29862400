package reference

import (
	"slices"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
)

func TestAMentionInPassingIsNotEnough(t *testing.T) {
	g := game.Game{
		Name:        "race",
		Commands:    []game.Command{{Name: "race start", Aliases: []string{"race go"}}, {Name: "race laps"}},
		Permissions: []game.Permission{{Node: "race.start"}, {Node: "race"}},
		Settings:    []game.Setting{{Key: "laps"}, {Key: "prize"}},
	}
	const page = "Type `/race go` for a `prize`.\n\n" +
		"| `/race` | Permission |\n|---|---|\n| `start [a\\|b]` | `race.start` |\n\n" +
		"| Key | Meaning |\n|---|---|\n| `laps` | as in `/race laps` |\n"

	want := []string{"the command /race go", "the command /race laps", "the permission race", "the permission race.*", "the setting prize"}
	if got := missing(g, page); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
