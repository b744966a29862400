package config_test

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/config"
)

type values struct {
	loaded  bool
	sides   int
	bias    float64
	name    string
	colours []string
}

func defaults() values { return values{true, 6, 0.5, "yes: #1", []string{"red", "no"}} }

func load(into *values) error {
	return config.Load("config.yml", []config.Section{{Name: "empty"}, {Name: "dice", Settings: []game.Setting{
		{Key: "loaded", Doc: strings.Repeat("Whether the dice cheat. ", 4), Value: &into.loaded},
		{Key: "sides", Doc: "Sides.", Value: &into.sides, Min: 2, Max: 20},
		{Key: "bias", Doc: "Bias.", Value: &into.bias, Max: 1},
		{Key: "name", Doc: "Name.", Value: &into.name, Check: func() error {
			if into.name == "root" {
				return errors.New("choose another")
			}
			return nil
		}},
		{Key: "colours", Doc: "Colours.", Value: &into.colours},
	}}})
}

func loadText(t *testing.T, text string) (values, error) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("config.yml", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	got := defaults()
	err := load(&got)
	if after, _ := os.ReadFile("config.yml"); string(after) != text {
		t.Errorf("the owner's file became %q", after)
	}
	return got, err
}

func TestTheFirstStartWritesCommentedDefaultsThatReadBack(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := load(new(defaults())); err != nil {
		t.Fatal(err)
	}

	text, _ := os.ReadFile("config.yml")
	const want = `
dice:
  # Whether the dice cheat. Whether the dice cheat. Whether the dice cheat.
  # Whether the dice cheat.
  loaded: true
  # Sides.
  sides: 6
`
	if !strings.Contains(string(text), want) {
		t.Errorf("wrote\n%s", text)
	}
	var got values
	if err := load(&got); err != nil || !reflect.DeepEqual(got, defaults()) {
		t.Errorf("read back %+v (%v)", got, err)
	}
}

func TestFilesAsOwnersSaveThem(t *testing.T) {
	for text, change := range map[string]func(*values){
		"":                                                      func(*values) {},
		"# nothing\n---\ndice:\n":                               func(*values) {},
		"\uFEFFdice:\r\n  sides: 8 # d8\r\n":                    func(v *values) { v.sides = 8 },
		"dice:\n\u00a0 sides:\u00a08":                           func(v *values) { v.sides = 8 },
		"# caf\xe9\ndice: {sides: 8}":                           func(v *values) { v.sides = 8 },
		"\xff\xfe#\x00\r\x00\n\x00":                             func(*values) {},
		"dice: {loaded: no, bias: 1}":                           func(v *values) { v.loaded, v.bias = false, 1 },
		`dice: {loaded: "false", sides: "8"}`:                   func(v *values) { v.loaded, v.sides = false, 8 },
		"dice: {sides: 010, bias: 00.25}":                       func(v *values) { v.sides, v.bias = 10, 0.25 },
		"dice: {sides: 09, bias: 0}":                            func(v *values) { v.sides, v.bias = 9, 0 },
		"dice: {name: &n '+012', sides: *n}":                    func(v *values) { v.name, v.sides = "+012", 12 },
		"dice:\n  colours:\n  - give {player} a[b={c:1}]":       func(v *values) { v.colours = []string{"give {player} a[b={c:1}]"} },
		"dice:\n  colours: ['say Winner: {player}']":            func(v *values) { v.colours = []string{"say Winner: {player}"} },
		"dice:\n  colours:\n  - a # 1\n  - b #note\n  - 'c' #1": func(v *values) { v.colours = []string{"a", "b", "c"} },
		"dice:\n  name: 007":                                    func(v *values) { v.name = "007" },
		"dice:\n  colours:\n  - blue":                           func(v *values) { v.colours = []string{"blue"} },
	} {
		want := defaults()
		change(&want)
		if got, err := loadText(t, text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v (%v), want %+v", text, got, err, want)
		}
	}
}

func TestMistakesNameTheFileLineAndKey(t *testing.T) {
	for text, want := range map[string]string{
		"dice:\n  sides: 21":                            `config.yml:2: dice.sides: "21" is not allowed; write a whole number from 2 to 20`,
		"dice:\n  sides: 6.5":                           `config.yml:2: dice.sides: "6.5" is not allowed`,
		"dice:\n  sides:":                               `config.yml:2: dice.sides: "" is not allowed`,
		"dice:\n  bias: .nan":                           `config.yml:2: dice.bias: ".nan" is not allowed; write a number from 0 to 1`,
		"dice:\n\n  loaded: maybe":                      `config.yml:3: dice.loaded: "maybe" is not allowed; write true or false`,
		"dice:\n  name: root":                           `config.yml:2: dice.name: "root" is not allowed; choose another`,
		"dice:\n  colours: red":                         `config.yml:2: dice.colours: "red" is not allowed; write a list`,
		"dice:\n  Side: 4":                              "config.yml:2: dice.Side: there is no such key; did you mean sides?",
		`dice: {"a\nb\e": 4}`:                           "config.yml:1: dice.a?b?: there is no such key",
		"dice: !!null {sides: 1}":                       `config.yml:1: dice.sides: "1" is not allowed`,
		"dice:\nsides: 4":                               "config.yml:2: sides: there is no such key",
		"dice:\n  sides: 4\n  sides: 8":                 "config.yml:3: dice.sides: it is already set on line 2",
		"dice:\n  sides:4":                              `config.yml:2: dice: expected lines of "key: value"`,
		"dice:\n\tsides: 4":                             `config.yml:2: near "sides: 4"`,
		"dice:\n  sides: 1\n  bias: 2\n":                "to 20\nconfig.yml:3: dice.bias",
		"#\ndice:\n  bias: 1\n  name: \"a\"\n sides: 4": `config.yml:5: near "sides: 4"`,
		"```yaml\ndice:":                                "config.yml:1: near \"```yaml\"",
		"dice:\n  name: caf\xe9":                        "config.yml:2: this line has a character that can't be read; save it as UTF-8",
	} {
		if _, err := loadText(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestTextThatYAMLTakesForMoreIsSaidToNeedQuotes(t *testing.T) {
	for text, line := range map[string]string{
		"dice:\n  colours: [give {player} diamond]\n  sides: 4":           ":2:",
		"dice:\n  colours: [give {player} sword[damage=1]] # two":         ":2:",
		"dice:\n  colours: [\n    red,\n    give {player} diamond,\n  ]":  ":4:",
		"dice:\n  colours:\n  - red\n  - say Winner: {player}":            ":4:",
		"dice:\n  colours:\n  - say Winner: {player} again":               ":3:",
		"dice:\n  colours:\n  - {player} wins\n  - {player} wins":         ":3:",
		"dice:\n  colours:\n  - %player% wins":                            ":3:",
		"dice:\n  colours: [say well done, {player}]":                     ":2:",
		`dice:` + "\n" + `  colours: ["tellraw @a {"text":"Well done"}"]`: ":2:",
		"dice:\n  colours:\n  - say {player} is #1":                       ":3:",
		"dice:\n  colours:\n  - clear {player} #minecraft:logs":           ":3:",
		"dice:\n  name: Chess: the club":                                  ":2:",
		"dice:\n  name: [Chess]":                                          ":2:",
	} {
		_, err := loadText(t, text)
		if err == nil || !strings.HasPrefix(err.Error(), "config.yml"+line) || !strings.Contains(err.Error(), "needs a pair of single quotes") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestBadIndentationIsNotBlamedOnQuotes(t *testing.T) {
	for _, text := range []string{
		"dice:\n  colours:\n\t- give {player} diamond",
		"dice:\n  sides: 4\n colours: ['give {player} diamond']",
		"dice:\n  sides: 4\n    colours: [give {player} diamond]",
		"dice:\n  sides: 4\n  - give {player} diamond",
	} {
		if _, err := loadText(t, text); err == nil || !strings.Contains(err.Error(), "indented alike") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestANumberWithoutBoundsMustBeFinite(t *testing.T) {
	for _, value := range []string{".nan", ".inf", "-.inf"} {
		sections := []config.Section{{Name: "dice", Settings: []game.Setting{{Key: "weight", Value: new(1.0)}}}}
		if _, err := config.Override([]string{"PARLOR_DICE_WEIGHT=" + value}, sections); err == nil || !strings.HasSuffix(err.Error(), "write a number") {
			t.Errorf("%s: got %v", value, err)
		}
	}
}
