package game_test

import (
	"encoding/json"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
)

func TestALinksValueCannotBecomeMarkup(t *testing.T) {
	for _, test := range []struct {
		link game.Text
		want string
	}{
		{game.Link(game.Plain("Go"), "chess accept Ann"), "<click:run_command:'/chess accept Ann'><0></click>"},
		{game.Link(game.Plain("Go"), "x'><red>§c\\\n"), "<click:run_command:'/x???red??c??'><0></click>"},
		{game.Clipboard(game.Plain("Go"), `[White "Ann"] 1. e4`), `<click:copy_to_clipboard:'[White "Ann"] 1. e4'><0></click>`},
	} {
		var form struct{ Markup string }
		data, err := json.Marshal(test.link)
		if err != nil || json.Unmarshal(data, &form) != nil || form.Markup != test.want || test.link.String() != "Go" {
			t.Errorf("got %s, shown as %q, want %s", data, test.link, test.want)
		}
	}
}
