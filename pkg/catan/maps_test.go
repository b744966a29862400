package catan_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestTheMatchSeesNamesInTheirTeamsColours(t *testing.T) {
	tb := newMatch(t, nil)
	tb.Join("Out")
	tb.Join("Sue").Run("set.spectate")
	tb.console("set.toteam Bob brown")

	names := gametest.Parts[game.NameColors](tb.Server)[0]
	if want := map[string]string{"Ann": "blue", "Bob": "gold"}; len(names.Players) != 3 || !maps.Equal(names.Colors, want) {
		t.Errorf("%v see %v, want three to see %v", names.Players, names.Colors, want)
	}
	for _, chart := range gametest.Parts[game.Map](tb.Server) {
		if !chart.ShowOthers || len(chart.Players) != 1 {
			t.Errorf("the map of %v shows its others: %v", chart.Players, chart.ShowOthers)
		}
	}
}

func TestAMapIsOfWhereverItsPlayerIs(t *testing.T) {
	tb := newMatch(t, nil)
	sue := tb.Join("Sue")

	sue.Run("set.givemap")
	tb.hears(sue, "You have a map of the land around you")
	tb.says("the answer", tb.console("set.givemap Sue"), "Sent Sue a map")

	tb.says("the answer", tb.ann.Run("set.givemap"), "You have a map of the island")
	if heard := tb.ann.Heard(); strings.Contains(heard, "land around you") {
		t.Errorf("Ann was lent a second map: %q", heard)
	}

	sue.Run("set.spectate")
	tb.refused(sue, "set.givemap", "Spectators can't hold a map")
}

func TestASpectatorsWordsReachNoPlayer(t *testing.T) {
	tb := newMatch(t, nil)
	sue, tom := tb.Join("Sue"), tb.Join("Tom")
	sue.Run("set.spectate")
	tom.Run("set.spectate")

	sue.Run("set.all take the clay")
	tb.refused(sue, "set.team take the clay", "not playing")
	tb.hears(tom, "take the clay")
	if heard := tb.ann.Heard(); strings.Contains(heard, "take the clay") {
		t.Errorf("Ann heard %q", heard)
	}
}
