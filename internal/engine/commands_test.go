package engine_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

func echo(call game.Call) error {
	call.Reply(game.T("<0>", call.Args()))
	return nil
}

func dice() game.Game {
	colours := func(call game.Call) []string {
		return []string{"Red", "blue", "black", fmt.Sprint("arg", len(call.Args()))}
	}
	return game.Game{
		Name: "dice",
		Permissions: []game.Permission{
			{Node: "dice.roll", Grant: game.Everyone}, {Node: "dice.load", Grant: game.Operators}, {Node: "dice.rig", Grant: game.Nobody},
		},
		Commands: []game.Command{
			{Name: "dice roll", Usage: "<colour> [times]", Help: "Roll", Permission: "dice.roll", PlayersOnly: true, Run: echo, Complete: colours},
			{Name: "dice roll all", Help: "Roll all", Run: func(game.Call) error { return game.ErrUsage }},
			{Name: "dice load", Usage: "<words...>", Help: "Load", Permission: "dice.load", Run: echo, Complete: colours},
			{Name: "dice rig", Help: "Rig", Permission: "dice.rig", Run: echo},
			{Name: "drop", Help: "Drop", Run: func(game.Call) error { panic("a secret") }, Complete: func(game.Call) []string { panic("again") }},
		},
	}
}

func TestCommands(t *testing.T) {
	s := gametest.Config{AllowFaults: true}.New(t, dice())
	ann, op, rigger := s.Join("Ann"), s.Join("Op"), s.Join("Rigger")
	op.Operator, rigger.Granted = true, []string{"dice.rig"}
	const list = "/dice roll <colour> [times] Roll\n/dice roll all Roll all"
	for _, test := range []struct {
		try        func(string) (string, error)
		line, want string
	}{
		{ann.Try, "dice roll red", "[red]"},
		{ann.Try, " DICE  Roll Red 2 ", "[Red 2]"},
		{ann.Try, "dice roll <red>", "[<red>]"},
		{ann.Try, "dice roll", "refused: Usage: /dice roll <colour> [times]"},
		{ann.Try, "dice roll a b c", "refused: Usage: /dice roll <colour> [times]"},
		{ann.Try, "dice roll all", "refused: Usage: /dice roll all"},
		{ann.Try, "dice load", "refused: You need the permission dice.load to use /dice load."},
		{op.Try, "dice load a b c", "[a b c]"},
		{op.Try, "dice rig", "refused: You need the permission dice.rig to use /dice rig."},
		{rigger.Try, "dice rig", "[]"},
		{s.Console, "dice load a", "[a]"},
		{s.Console, "dice roll red", "refused: Only a player can use /dice roll."},
		{ann.Try, "dice", list},
		{ann.Try, "dice eat", "refused: There is no command /dice eat that you can use. /dice lists those that you can."},
		{ann.Try, "drop", "refused: Something went wrong, and nothing was changed. Please tell an operator."},
	} {
		got, err := test.try(test.line)
		if err != nil {
			got = "refused: " + err.Error()
		}
		if got != test.want {
			t.Errorf("/%s\n got %q\nwant %q", test.line, got, test.want)
		}
	}
}

func TestCompletion(t *testing.T) {
	s := gametest.Config{AllowFaults: true}.New(t, dice())
	ann, op := s.Join("Ann"), s.Join("Op")
	op.Operator = true
	for _, test := range []struct {
		who        *gametest.Player
		line, want string
	}{
		{ann, "", "dice drop"},
		{ann, "dice ", "roll"},
		{op, "dice ", "load roll"},
		{op, "Dice L", "load"},
		{ann, "dice roll ", "Red all arg1 black blue"},
		{ann, "dice roll r", "Red"},
		{ann, "dice roll red a", "arg2"},
		{ann, "dice load ", ""},
		{ann, "drop ", ""},
	} {
		if got := strings.Join(test.who.Complete(test.line), " "); got != test.want {
			t.Errorf("%s, %q: got %q, want %q", test.who.Name, test.line, got, test.want)
		}
	}
}

func TestAGameThatIsDeclaredWronglyDoesNotStart(t *testing.T) {
	pads := game.Kind[*pad]{Name: "pad"}
	for want, g := range map[string]game.Game{
		"lower-case name":   {Commands: []game.Command{{Name: "Roll", Run: echo}}},
		"Run function":      {Commands: []game.Command{{Name: "roll"}}},
		"permission a.b":    {Commands: []game.Command{{Name: "roll", Permission: "a.b", Run: echo}}},
		"declared twice":    {Commands: []game.Command{{Name: "roll", Run: echo}, {Name: "roll", Run: echo}}},
		"a name of its own": {Rooms: []game.AnyKind{pads, pads}},
	} {
		_, err := engine.Config{Games: []game.Game{g}}.New()
		wantError(t, err, want)
	}
}

func TestErrorsAreShownAsSentences(t *testing.T) {
	for cause, want := range map[string]string{
		"no such move":          "No such move.",
		"did you mean height?":  "Did you mean height?",
		"e5 is empty":           "e5 is empty.",
		"garden.yml: <red> bad": "garden.yml: <red> bad.",
	} {
		if got := engine.Explain(errors.New(cause)); len(got) != 1 || got[0].String() != want {
			t.Errorf("got %v, want %q", got, want)
		}
	}
}

func TestAnAliasIsItsCommandButIsNotListed(t *testing.T) {
	g := dice()
	g.Commands[0].Aliases = []string{"dice throw", "r"}
	g.Commands[2].Aliases = []string{"l"}
	ann := gametest.New(t, g).Join("Ann")

	if got := ann.Run("dice throw red") + ann.Run("r blue"); got != "[red][blue]" {
		t.Errorf("the aliases answered %q", got)
	}
	for line, want := range map[string]string{"r": "Usage: /r <colour>", "l x": "permission"} {
		_, err := ann.Try(line)
		wantError(t, err, want)
	}
	if answer, err := ann.Try("dice"); strings.Contains(fmt.Sprint(answer, err), "throw") {
		t.Errorf("the help lists an alias: %s %v", answer, err)
	}
}
