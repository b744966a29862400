package config_test

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/config"
)

func stockSets() []game.Preset {
	return []game.Preset{{Name: "plain", Values: map[string]any{}}, {Name: "big", Values: map[string]any{"sides": 20, "colours": []string{"red"}}}}
}

func diceWithSets(sets *[]game.Preset) []config.Section {
	keys := func() []game.Setting {
		return []game.Setting{{Key: "sides", Value: new(6), Min: 2, Max: 20}, {Key: "colours", Value: new([]string)}}
	}
	return []config.Section{{Name: "dice", Settings: append(keys(),
		game.Setting{Key: "tables", Value: new(1)}, game.Setting{Key: "sets", Doc: "Sets.", Value: sets, PresetKeys: keys})}}
}

func loadSets(t *testing.T, text string) ([]game.Preset, error) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("config.yml", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	sets := stockSets()
	err := config.Load("config.yml", diceWithSets(&sets))
	return sets, err
}

func TestPresetsAreWrittenNestedAndReadBack(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := config.Load("config.yml", diceWithSets(new(stockSets()))); err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile("config.yml")
	if !strings.HasSuffix(string(text), "  # Sets.\n  sets:\n    plain:\n    big:\n      sides: 20\n      colours: [red]\n") {
		t.Errorf("wrote\n%s", text)
	}
	var got []game.Preset
	if err := config.Load("config.yml", diceWithSets(&got)); err != nil || !reflect.DeepEqual(got, stockSets()) {
		t.Errorf("read back %v (%v)", got, err)
	}
}

func TestAFilesPresetsReplaceTheStockOnes(t *testing.T) {
	for text, want := range map[string]string{
		"dice:\n  sides: 8": fmt.Sprint(stockSets()),
		"dice:\n  sets:":    "[]",
		"dice:\n  sets:\n    b: &b {sides: '4'}\n    a: *b\n    sides:": "[{b map[sides:4]} {a map[sides:4]} {sides map[]}]",
	} {
		if got, err := loadSets(t, text); err != nil || fmt.Sprint(got) != want {
			t.Errorf("%q: got %v (%v), want %s", text, got, err, want)
		}
	}
}

func TestMistakesInPresetsNameTheLineAndTheRemedy(t *testing.T) {
	var many string
	for i := range 19 {
		many += fmt.Sprintf("    s%d:\n", i)
	}
	for text, want := range map[string]string{
		"    a:\n      sides: 21": `config.yml:4: dice.sets.a.sides: "21" is not allowed; write a whole number from 2 to 20`,
		"    a:\n      side: 4":   "config.yml:4: dice.sets.a.side: there is no such key; did you mean sides?",
		"    a:\n      tables: 2": "config.yml:4: dice.sets.a.tables: this key can't be overridden; set it directly under dice",
		"    a:\n    sides: 4":    "config.yml:4: dice.sets.sides: this is a setting, where a name belongs; indent it",
		"    a:\n    a:":          "config.yml:4: dice.sets.a: it is already set on line 3",
		"    Big Dice:":           "config.yml:3: dice.sets.Big Dice: this name is not allowed; write 1 to 15 lower-case",
		"    a: true":             `config.yml:3: dice.sets.a: expected lines of "key: value"`,
		"    !!null [a]":          `config.yml:3: dice.sets: expected lines of "name:"`,
		"    a: !!null [b]":       `config.yml:3: dice.sets.a: expected lines of "key: value"`,
		"    - a":                 `config.yml:3: dice.sets: expected lines of "name:"`,
		many:                      "config.yml:21: dice.sets.s18: there can be at most 18",
	} {
		if _, err := loadSets(t, "dice:\n  sets:\n"+text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestPresetsFromTheEnvironment(t *testing.T) {
	sets := stockSets()
	if _, err := config.Override([]string{"PARLOR_DICE_SETS={a: {sides: 4}}"}, diceWithSets(&sets)); err != nil || fmt.Sprint(sets) != "[{a map[sides:4]}]" {
		t.Errorf("got %v (%v)", sets, err)
	}
	_, err := config.Override([]string{"PARLOR_DICE_SETS={a: {sides: 1}}"}, diceWithSets(&sets))
	if err == nil || !strings.Contains(err.Error(), `PARLOR_DICE_SETS:1: sets.a.sides: "1" is not allowed`) {
		t.Errorf("got %v", err)
	}
}
