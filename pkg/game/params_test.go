package game_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

func duels() game.Game {
	rival, message := game.PlayerArg("player"), game.TextArg("message")
	side, minutes := game.ChoiceArg("white", "black"), game.IntArg("minutes", 1, 60)
	// Its suggestion shows that completion can read an earlier argument.
	title := game.WordArg("title", func(call game.Call) []string { return []string{"Sir" + rival.Get(call).Name} })
	sum := game.Arg[int]{Name: "minutes", Spaced: true, Parse: func(call game.Call, words string) (total int, err error) {
		for term := range strings.SplitSeq(words, "+") {
			n, err := minutes.Parse(call, strings.TrimSpace(term))
			if err != nil {
				return 0, err
			}
			total += n
		}
		return total, nil
	}}
	echo := func(call game.Call) error {
		_, timed := minutes.Lookup(call)
		call.Reply(game.Plain(fmt.Sprintf("%s|%s|%d %v|%s", rival.Get(call).Name, side.Get(call), minutes.Get(call), timed, message.Get(call))))
		return nil
	}
	return game.Game{Name: "duels", Commands: []game.Command{
		game.Command{Name: "duel", Run: echo}.With(rival, game.AnyOrder(side, minutes)),
		game.Command{Name: "race", Run: echo}.With(rival, game.AnyOrder(side, sum)),
		game.Command{Name: "wait", Run: echo}.With(sum),
		game.Command{Name: "give", Run: echo}.With(sum, rival),
		game.Command{Name: "taunt", Run: echo}.With(rival, message),
		game.Command{Name: "dub", Run: echo}.With(rival, title.Optional(), side.Optional()),
		game.Command{Name: "meet", Run: echo}.With(rival, game.TextArg("<x> <z>").Optional()),
	}}
}

func TestTypedArgumentsAreParsedOrRefused(t *testing.T) {
	s := gametest.New(t, duels())
	ann, _ := s.Join("Ann"), s.Join("Bob")
	for line, want := range map[string]string{
		"duel bob":                   "Bob||0 false|",
		"duel Bob BLACK 5":           "Bob|black|5 true|",
		"duel Bob 5 black":           "Bob|black|5 true|",
		"duel Bob black Black":       "Bob|black|0 false|",
		"taunt Bob you  lose":        "Bob||0 false|you lose",
		"duel \u200bBob white\ufeff": "Bob|white|0 false|",
		"race Bob 5 + 3 white":       "Bob|white|8 true|",
		"race Bob white 5 +3 + 1":    "Bob|white|9 true|",
		"wait 5 + 3":                 "||8 true|",
		"give 5 + 3 Bob":             "Bob||8 true|",
		"wait 5 3":                   "refused: 5 3 is not a whole number from 1 to 60.",
		"wait":                       "refused: Usage: /wait <minutes>...",
		"give 5 + 3":                 "refused: Usage: /give <minutes>... <player>",
		"race Bob 5 + 3 1 + 1":       "refused: You gave both 5 + 3 and 1 + 1. Choose one of them.",
		"race Bob 5 white 5":         "refused: Usage: /race <player> [white|black] [minutes]...",
		"duel Bob white black":       "refused: You gave both white and black. Choose one of them.",
		"duel Bob 5 10":              "refused: You gave both 5 and 10. Choose one of them.",
		"duel Bob 61":                "refused: 61 is not a whole number from 1 to 60.",
		"duel Eve":                   "refused: Nobody named Eve is online.",
		"duel":                       "refused: Usage: /duel <player> [white|black] [minutes]",
		"duel Bob 5 black 5":         "refused: Usage: /duel <player> [white|black] [minutes]",
		"taunt Bob":                  "refused: Usage: /taunt <player> <message...>",
		"meet Bob 1 2":               "Bob||0 false|",
		"meet Bob 1 2 3":             "refused: Usage: /meet <player> [<x> <z>]",
		"dub Bob Sir green":          "refused: Usage: /dub <player> [title] [white|black]",
	} {
		got, err := ann.Try(line)
		if err != nil {
			got = "refused: " + err.Error()
		}
		if got != want {
			t.Errorf("/%s\n got %q\nwant %q", line, got, want)
		}
	}
}

func TestTypedArgumentsAreCompleted(t *testing.T) {
	s := gametest.New(t, duels())
	ann, _ := s.Join("Ann"), s.Join("Bob")
	for line, want := range map[string]string{
		"duel ":             "Ann Bob",
		"duel Bob ":         "black white",
		"race Bob 5 + 3 ":   "black white",
		"wait 5 ":           "",
		"give 5 + 3 ":       "Ann Bob",
		"duel Eve w":        "white",
		"duel Bob 5 b":      "black",
		"duel Bob white ":   "",
		"duel Bob 5 5 ":     "",
		"dub bob ":          "SirBob",
		"dub Bob Sir ":      "black white",
		"taunt Bob you are": "",
	} {
		if got := strings.Join(ann.Complete(line), " "); got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func TestAnAmbiguousDeclarationPanics(t *testing.T) {
	a, b := game.WordArg("a", nil), game.WordArg("b", nil)
	for name, args := range map[string][]game.Param{
		"one name twice":           {a, a},
		"required after optional":  {a.Optional(), b},
		"anything after the rest":  {game.TextArg("a"), b},
		"anything after any order": {game.AnyOrder(a), b.Optional()},
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if cause := recover(); !strings.Contains(fmt.Sprint(cause), `the command "duel"`) {
					t.Errorf("got %v", cause)
				}
			}()
			game.Command{Name: "duel"}.With(args...)
		})
	}
}
