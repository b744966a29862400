package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/sidecar/internal/config"
)

func runSimulate(args ...string) (string, error) {
	var out strings.Builder
	cmd := settlersCommand()
	cmd.SilenceErrors, cmd.SilenceUsage = true, true
	cmd.SetOut(&out)
	cmd.SetArgs(append([]string{"simulate"}, args...))
	err := cmd.Execute()
	return out.String(), err
}

func simulated(t *testing.T, args ...string) string {
	t.Helper()
	out, err := runSimulate(args...)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func configHolding(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "config.yml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheSeedDecidesTheSimulation(t *testing.T) {
	first := simulated(t, "--games", "3", "--seed", "7", "--json")
	if again := simulated(t, "--games", "4", "--seed", "7", "--json"); !strings.HasPrefix(again, first) {
		t.Error("the same seed gave other matches")
	}
	if other := simulated(t, "--games", "3", "--seed", "8", "--json"); other == first {
		t.Error("another seed gave the same matches")
	}
}

func TestEachSimulatedLineAddsUp(t *testing.T) {
	out := simulated(t, "--games", "20", "--json")
	if strings.Count(out, "\n") != 20 {
		t.Fatalf("printed %d lines", strings.Count(out, "\n"))
	}
	for text := range strings.Lines(out) {
		var line struct {
			Winner  string
			Road    string `json:"longest_road_holder"`
			Army    string `json:"largest_army_holder"`
			Minutes float64
			Dice    map[string]int
			Edges   [][2]int
			Teams   map[string]struct {
				Points, Knights     int
				Settlements, Cities []int
				Roads               [][2]int
				LongestRoad         int `json:"longest_road"`
				PointCards          int `json:"point_cards"`
			}
		}
		if err := json.Unmarshal([]byte(text), &line); err != nil {
			t.Fatal(err)
		}
		rolls := 0
		for _, n := range line.Dice {
			rolls += n
		}
		if due := int(line.Minutes * 60 / 40); len(line.Edges) != 72 || len(line.Teams) != 4 || line.Teams[line.Winner].Points < 10 || rolls != due {
			t.Fatalf("with %d rolls due: %s", due, text)
		}
		for colour, team := range line.Teams {
			points := len(team.Settlements) + 2*len(team.Cities) + team.PointCards
			if line.Road == colour && team.LongestRoad >= 5 {
				points += 2
			}
			if line.Army == colour && team.Knights >= 3 {
				points += 2
			}
			if points != team.Points || team.LongestRoad > len(team.Roads) || team.Cities == nil || team.Settlements == nil {
				t.Fatalf("%s doesn't add up: %s", colour, text)
			}
		}
	}
}

func TestTheSummarySaysWhatTheDiceAndTheCornersAreWorth(t *testing.T) {
	out := simulated(t, "--games", "2", "--config", configHolding(t, "settlers: {resource_timer: 86400, points_to_win: 5}"))
	for _, want := range []string{"Income   0.0% of refined resources came from the dice", "Sold     plank ", "% of 2 matches between two teams"} {
		if !strings.Contains(out, want) {
			t.Errorf("%q is not in:\n%s", want, out)
		}
	}
}

func TestTheQuickModeTakesAboutTenMinutes(t *testing.T) {
	_, figures, _ := strings.Cut(simulated(t, "--games", "30", "--mode", "quick"), "median ")
	median, _, _ := strings.Cut(figures, ";")
	if minutes, err := strconv.ParseFloat(median, 64); err != nil || minutes < 8.5 || minutes > 11.5 {
		t.Errorf("the median is %q", median)
	}
}

func TestSimulateReadsOnlyTheSettlersSection(t *testing.T) {
	path := configHolding(t, "chess:\n  anything: 1\nsettlers:\n  enabled: false\n  points_to_win: 4\n  bot_strength: Hard\n")
	if out := simulated(t, "--games", "5", "--config", path); !strings.Contains(out, "5 between hard bots, to 4 points") {
		t.Errorf("printed:\n%s", out)
	}
}

func TestTheConfigThatTheSidecarWritesSimulatesAsTheDefaults(t *testing.T) {
	path := filepath.Join(t.TempDir(), "config.yml")
	if err := config.Load(path, []config.Section{{Name: "settlers", Settings: catan.DefaultSettings().Declare()}}); err != nil {
		t.Fatal(err)
	}
	if simulated(t, "--games", "2", "--json", "--config", path) != simulated(t, "--games", "2", "--json") {
		t.Error("the written defaults gave other matches")
	}
}

func TestSimulateShowsWhatCannotBeHarvested(t *testing.T) {
	path := configHolding(t, "settlers: {tree_difficulty: 100}")
	if out := simulated(t, "--games", "1", "--config", path); !strings.Contains(strings.Join(strings.Fields(out), " "), "plank never") {
		t.Errorf("printed:\n%s", out)
	}
}

func TestSimulateRefusesBadInput(t *testing.T) {
	file := func(text string) []string { return []string{"--config", configHolding(t, text)} }
	for want, args := range map[string][]string{
		"write one of: classic, quick, pvp":  {"--mode", "slow"},
		"write 1 or more":                    {"--games", "0"},
		"give --config the path of a config": {"--config", filepath.Join(t.TempDir(), "absent.yml")},
		`config.yml:2: settlers.hex_radius: "15" is not allowed; write a whole number from 16 to 100`: file("settlers:\n  hex_radius: 15"),
		"write easy, normal or hard":       file("settlers:\n  bot_strength: brutal"),
		"did you mean points_to_win?":      file("settlers:\n  point_to_win: 5"),
		"did you mean settlers?":           file("setlers:\n  points_to_win: 5"),
		"config.yml:1: points_to_win: the": file("points_to_win: 5"),
		"spaces and not tabs":              file("settlers:\n\tpvp: true"),
	} {
		if _, err := runSimulate(args...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
