package catalogue

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parlormc/parlor/internal/po"
	"github.com/parlormc/parlor/pkg/game"
)

// onBedrock returns what a Bedrock player of a language reads, and checks that a Java player's text is as it was.
func onBedrock(t *testing.T, value any, language string) string {
	var before, after text
	if json.Unmarshal(encode(value), &before) != nil || json.Unmarshal(SpellOutLinks(encode(value)), &after) != nil {
		t.Fatalf("%v is no text", value)
	}
	if after.Markup != before.Markup || after.words() != before.words() {
		t.Errorf("Java players get %+v", after)
	}
	for _, key := range []string{bedrock, language} {
		if form, found := after.Translations[key]; found {
			after = form
		}
	}
	return after.words()
}

func TestABedrockPlayerReadsWhatToTypeForEachKindOfLink(t *testing.T) {
	accept, decline := game.Link(game.T("[Accept]"), "chess accept .Ann"), game.Link(game.T("[Decline]"), "chess decline")
	for want, given := range map[string]any{
		"Play? [Accept] /chess accept .Ann [Decline] /chess decline": game.T("Play? <0>", game.T("<0> <1>", accept, decline)),
		"[Trade] /set.trade":           game.Suggestion(game.T("[Trade]"), "set.trade "),
		"/chess play [side]":           game.Suggestion(game.Plain("/chess play [side]"), "chess play "),
		"[Replay] https://x.test/1":    game.WebLink(game.T("[Replay]"), "https://x.test/1"),
		"Ann - Bob ":                   game.T("Ann - Bob <0>", game.Clipboard(game.T("[Copy]"), "1. e4")),
		"8/8 w":                        game.Clipboard(game.Plain("8/8 w"), "8/8 w"),
		"<click:run_command:/op>typed": game.T("<0>", "<click:run_command:/op>typed"),
		"Home /spawn or Shop /shop":    text{Markup: `<click:run_command:/spawn>Home</click> or <click:run_command:"/shop"><b>Shop`},
		"":                             text{Markup: "<click:run_command:'/a'><0></click>", Args: []text{{Silent: true}}},
		"[Ja] /yes": text{Markup: "<click:run_command:'/yes'>[Yes]", Translations: map[string]text{
			"de": {Markup: "<click:run_command:'/yes'>[Ja]"},
		}},
	} {
		if got := onBedrock(t, given, "de"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNoMessageThatShipsNeedsAClickOrAHover(t *testing.T) {
	games, _ := filepath.Glob("../../../pkg/*/locales/*.po*")
	own, _ := filepath.Glob("../../locales/*.po*")
	links := 0
	for _, path := range append(games, own...) {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, entry := range po.Parse(string(data)).Entries {
			for _, markup := range append([]string{entry.ID, entry.Plural}, entry.Texts...) {
				found := click.FindAllStringSubmatch(markup, -1)
				if strings.Contains(markup, "<hover") || len(found) != strings.Count(markup, "<click") {
					t.Errorf("%s: Bedrock can't show %q", path, markup)
				}
				for _, link := range found {
					if links++; !strings.Contains(onBedrock(t, text{Markup: markup}, ""), link[2]) {
						t.Errorf("%s: %q does not say what to type", path, markup)
					}
				}
			}
		}
	}
	if links == 0 {
		t.Error("found no links")
	}
}
