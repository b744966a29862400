package tournaments_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
)

func TestCommandsRefuseWhatTheyCannotDo(t *testing.T) {
	c := newClub(t, 0, "Ann", nil)
	ann := c.players["Ann"]
	wantRefusal(t, c.Console, "create arena a", "needs a public board")
	c.console("chess board create b1 100 63 100 north")
	wantWords(t, c.console("chess tournament create Friday SWISS 11:30 unrated 1"), "A Swiss of one round, with unrated 5+3 games. It starts in about 24 hours, at 11:30 UTC.")
	for words, want := range map[string]string{
		"create arena friday":       "already open",
		"create swis a":             "Choose arena or swiss",
		"create arena 5+3":          "can't be a tournament's name",
		"create arena <red>":        "<red> can't be a tournament's name",
		"create arena a none":       "needs a clock",
		"create arena a 5+x":        "time control",
		"create arena a 5 30":       "You gave both 5 and 30.",
		"create arena a 721":        "minutes from 1 to 720",
		"create swiss a 0":          "rounds from 1 to 15",
		"create arena a 25:00":      "is not a start",
		"create arena a +99999999":  "is not a start",
		"create arena a +5 20:00":   "You gave both +5 and 20:00.",
		"start":                     "until two players",
		"cancel other":              "No tournament named other is open.",
		"standings 7":               "There is no tournament 7.",
		"standings ../../something": "There is no tournament ../../something.",
	} {
		wantRefusal(t, c.Console, words, want)
	}
	for words, want := range map[string]string{"create arena a": "permission", "start": "permission", "cancel": "permission", "leave": "not in a tournament"} {
		wantRefusal(t, ann.Try, words, want)
	}
	ann.Hindrance = game.WrongWorld
	wantRefusal(t, ann.Try, "join", "from this world")
	ann.Hindrance = ""
	ann.Run("chess tournament join")
	wantRefusal(t, ann.Try, "join FRIDAY", "already in")

	for i := range 9 {
		c.console(fmt.Sprint("chess tournament create arena a", i))
	}
	wantRefusal(t, c.Console, "create arena more", "10 tournaments open already")
	wantRefusal(t, c.Console, "cancel", "name one: a0, a1")
	wantRefusal(t, ann.Try, "join a1", "only one at a time")
	wantWords(t, ann.Run("chess tournament standings"), "Tournament friday.", "1. Ann (1000)")
}

func TestLongStandingsComeInPagesWithTheReadersOwnLine(t *testing.T) {
	c := newClub(t, 1, "A B C D E F G H I J K L", nil)
	c.console("chess tournament create arena big")
	for _, name := range c.names {
		c.run(name, "tournament join")
	}

	first, second := c.run("L", "tournament standings"), c.run("L", "tournament standings big 2")

	wantWords(t, first, "10. J", "12. L", "Page 1 of 2.")
	if strings.Contains(first, "11. K") || !strings.Contains(second, "11. K") || strings.Contains(second, "10. J") {
		t.Errorf("the pages are:\n%s\n%s", first, second)
	}
}
