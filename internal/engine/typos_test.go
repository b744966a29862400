package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

func cards() game.Game {
	g := game.Game{Name: "cards", Permissions: []game.Permission{{Node: "cards.build", Grant: game.Operators}}}
	guess := func(call game.Call) string {
		return map[string]string{"ace": "cards play ace", "rig": "cards table create rig"}[call.Args()[0]]
	}
	help := func(call game.Call) error {
		call.Reply(game.T("Follow suit."))
		call.Help()
		return nil
	}
	g.Commands = []game.Command{
		{Name: "cards", Help: "Open the menu", PlayersOnly: true, Run: echo, Guess: guess},
		{Name: "cards help", Help: "List these", Run: help},
	}
	for _, name := range []string{"challenge", "play", "resign", "resume", "league join", "league standings", "league leave"} {
		g.Commands = append(g.Commands, game.Command{Name: "cards " + name, Usage: "[words...]", Help: "Do it", Run: echo})
	}
	for _, name := range []string{"create", "delete"} {
		g.Commands = append(g.Commands, game.Command{Name: "cards table " + name, Usage: "<name>", Help: "Build", Permission: "cards.build", Run: echo})
	}
	return g
}

func TestATypoGetsTheNearestCommand(t *testing.T) {
	s := gametest.New(t, cards())
	ann, op := s.Join("Ann"), s.Join("Op")
	op.Operator = true
	for _, test := range []struct {
		who               *gametest.Player
		line, wrong, want string
	}{
		{ann, "cards chalenge Bob 5+3", "cards chalenge", "cards challenge Bob 5+3"},
		{ann, "Cards PLYA Ace", "Cards PLYA", "cards play Ace"},
		{ann, "cards chal Bob", "cards chal", "cards challenge Bob"},
		{ann, "cards resing confirm", "cards resing", "cards resign confirm"},
		{ann, "cards ace", "cards ace", "cards play ace"},
		{ann, "cards join friday", "cards join", "cards league join friday"},
		{ann, "cards leage", "cards leage", "cards league"},
		{ann, "cards leage standigns 2", "cards leage", "cards league standings 2"},
		{ann, "cards plai x'><red>", "cards plai", "cards play"},
		{ann, "cards plai " + strings.Repeat("a ", 200), "cards plai", "cards play"},
		{op, "cards table craete inn", "cards table craete", "cards table create inn"},
		{op, "cards table delet inn", "cards table delet", "cards table delete inn"},
	} {
		_, err := test.who.Try(test.line)
		if want := fmt.Sprintf("There is no command /%s. Did you mean /%s?", test.wrong, test.want); fmt.Sprint(err) != want {
			t.Errorf("/%s\n got %v\nwant %s", test.line, err, want)
		} else if link, runs := test.who.AnswerLink("/"); link != test.want || runs {
			t.Errorf("/%s: the link is %q, and runs: %v", test.line, link, runs)
		}
	}
}

func TestALineThatIsNearNoOneCommand(t *testing.T) {
	ann := gametest.New(t, cards()).Join("Ann")
	const help = " that you can use. /cards help lists those that you can."
	for line, want := range map[string]string{
		"cards res Bob":          "cards res. Did you mean /cards resign Bob or /cards resume Bob?",
		"cards <red>x y":         "cards <red>x" + help,
		"cards table craete inn": "cards table" + help,
		"cards rig":              "cards rig" + help,
		"cards league quux":      "cards league quux that you can use. /cards league lists those that you can.",

		"cards " + strings.Repeat("é", 1<<20): "cards " + strings.Repeat("é", 58) + "..." + help,
	} {
		if _, err := ann.Try(line); fmt.Sprint(err) != "There is no command /"+want {
			t.Errorf("/%.80s: got %v, want %s", line, err, want)
		}
	}
}

func TestAGroupListsItsCommands(t *testing.T) {
	s := gametest.New(t, cards())
	ann := s.Join("Ann")
	if got := ann.Run("cards league"); strings.Count(got, "/cards league ") != 3 {
		t.Errorf("got %q", got)
	}
	if got := ann.Run("cards"); got != "[]" {
		t.Errorf("a player's /cards answered %q", got)
	}
	if got, err := s.Console("cards"); err != nil || strings.Count(got, "/cards ") != 10 {
		t.Errorf("the console's /cards answered %q, %v", got, err)
	}
}

func TestHelpComesInPagesThatFitTheChat(t *testing.T) {
	g := cards()
	for i := range 20 {
		g.Commands = append(g.Commands, game.Command{Name: fmt.Sprint("cards c", i), Help: strings.Repeat("long ", i), Run: echo})
	}
	s := gametest.New(t, g)
	ann := s.Join("Ann")
	var all string
	for line := "cards help"; ; line, _ = ann.AnswerLink("Next") {
		page, rows := ann.Run(line), 0
		for each := range strings.SplitSeq(page, "\n") {
			rows += 1 + (len(each)-1)/58
		}
		if all += page + "\n"; rows > 10 {
			t.Errorf("/%s takes %d rows", line, rows)
		}
		if !strings.Contains(page, "[Next]") {
			break
		}
	}
	for words, want := range map[string]int{"Follow suit.": 1, "/cards c": 21, "/cards league": 1, "/cards table": 0} {
		if got := strings.Count(all, words); got != want {
			t.Errorf("%q comes %d times, want %d, in %s", words, got, want, all)
		}
	}
	ann.Run("cards help")
	group, _ := ann.AnswerLink("3 commands")
	for line, want := range map[string]string{
		group:                     "/cards league join [words...] Do it\n/cards league standings",
		"cards help /cards play":  "/cards play [words...] Do it",
		"cards help league leave": "/cards league leave",
		"cards help table":        "There is no command /cards table that you can use.",
		"cards help -3":           "Follow suit.",
		"cards help 99":           "/cards c1",
	} {
		if got := ann.Run(line); !strings.HasPrefix(got, want) {
			t.Errorf("/%s: got %q, want %q", line, got, want)
		}
	}
	if got, _ := s.Console("cards help"); strings.Count(got, "\n") != 30 {
		t.Errorf("the console's help is cut: %s", got)
	}
}
