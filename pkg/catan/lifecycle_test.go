package catan_test

import (
	"maps"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestACityWinsAndRewardsArePaidOnce(t *testing.T) {
	tb := newMatch(t, settings{"starting_resources": 3, "points_to_win": 2, "victory_commands": []string{"/give {player} {team}_wool"}})
	tb.emptyChest(tb.ann)
	tb.settle(tb.ann, middle)
	tb.useWorkbench(tb.ann, "")
	tb.ann.Choose("City")
	tb.ann.Dismiss()
	tb.useWorkbench(tb.ann, "city")
	tb.hears(tb.bob, "Ann built a city", "Team Blue wins with 2 points")

	tb.Crash(time.Minute)
	errands := tb.RunErrands()
	data := map[string]string{"world": "settlers_1", "team": "blue", "players": "Ann", "uuids": string(tb.ann.ID)}
	if len(errands) != 2 || errands[0].Event != "settlers.victory" || !maps.Equal(errands[0].Data, data) ||
		errands[1].Command != "give Ann blue_wool" || errands[1].Player != tb.ann.ID {
		t.Errorf("the errands are %v", errands)
	}
	tb.Advance(5 * time.Second)
	tb.Crash(time.Minute)

	if again := tb.RunErrands(); len(again) > 0 || len(tb.worlds()) > 0 || tb.ann.Location.World != gametest.World {
		t.Errorf("left over: the errands %v, the worlds %v, and Ann in %s", again, tb.worlds(), tb.ann.Location.World)
	}
	tb.says("the top list", tb.console("set.top"), "1. Ann: 1 won of 1\n2. Bob: 0 won of 1")
	tb.ann.Run("set.q")
}

func TestAnOddNameNeverReachesARewardCommand(t *testing.T) {
	tb := newTable(t, game.Server{}, settings{"players_to_start": 1, "points_to_win": 1, "victory_commands": []string{"op {player}"}})
	tb.ann = tb.Join("@a")
	tb.ann.Run("set.q")
	tb.emptyChest(tb.ann)
	tb.settle(tb.ann, middle)
	if got := tb.RunErrands()[1].Command; got != "op "+string(tb.ann.ID) {
		t.Errorf("the command is %q", got)
	}
}

func TestAMatchSurvivesACrashAndADisconnect(t *testing.T) {
	tb := newMatch(t, nil)
	tb.emptyChest(tb.ann)
	tb.settle(tb.ann, north)
	chest := tb.nearest("chest", tb.ann.Location.Block(), 6)
	tb.ann.Quit()
	tb.Crash(time.Hour)
	tb.Join("Ann")

	tb.hears(tb.ann, "Your match goes on. You are on team Blue")
	if tb.block(chest) != "chest" {
		t.Error("the hut is gone")
	}
	tb.settle(tb.ann, south)
	tb.says("the sidebar", tb.sidebar(tb.ann), "Blue: 2/10")
}

func TestAnEmptyMatchPausesAndIsAbandoned(t *testing.T) {
	tb := newMatch(t, settings{"resource_timer": 60, "abandon_after": 600})
	tb.Advance(30 * time.Second)
	tb.ann.Quit()
	tb.bob.Quit()
	tb.Advance(599 * time.Second)
	tb.says("the status", tb.console("set.status"), "paused")

	tb.Join("Ann")
	tb.Advance(29 * time.Second)
	tb.says("the sidebar", tb.sidebar(tb.ann), "none yet")
	tb.Advance(time.Second)
	tb.hears(tb.ann, "The dice show")

	tb.ann.Quit()
	tb.Advance(600 * time.Second)
	tb.says("the status", tb.console("set.status"), "Matches: 0/3")
	if tb.Join("Ann").Location.World != gametest.World || len(tb.worlds()) > 0 {
		t.Error("the abandoned world is still there")
	}
	tb.says("the top list", tb.console("set.top"), "No match has been finished")
}

func TestOperatorsMovePlayersBetweenTeamsAndWorlds(t *testing.T) {
	tb := newMatch(t, settings{"bots": true})
	tb.emptyChest(tb.bob)
	tb.console("set.tolobby Bob")
	tb.says("the status", tb.console("set.status"), "(red_bot)")
	if tb.bob.Location.World != gametest.World || tb.bob.Has("settlement") > 0 {
		t.Errorf("Bob is in %s with %d settlements", tb.bob.Location.World, tb.bob.Has("settlement"))
	}

	tb.console("set.toworld Bob settlers_1")
	tb.emptyChest(tb.bob)
	tb.has(tb.bob, "settlement", 2)

	cy := tb.Join("Cy")
	tb.console("set.toteam Cy blue")
	tb.console("set.toteam Bob white")
	tb.says("the status", tb.console("set.status"), "(Ann, Cy)", "White: 0 points (Bob)", "(red_bot)")
	if cy.Location != tb.ann.Location {
		t.Errorf("Cy landed at %v, and Ann at %v", cy.Location, tb.ann.Location)
	}
}

func TestASpectatorWatchesAndChangesNothing(t *testing.T) {
	tb := newMatch(t, nil)
	cy := tb.Join("Cy")
	cy.Run("set.spectate")
	if visit, _ := cy.Visit(); !visit.Spectate || cy.Location.World != "settlers_1" {
		t.Errorf("Cy is in %s on the visit %v", cy.Location.World, visit)
	}
	tb.says("the sidebar", tb.sidebar(cy), "Blue: 0/10")
	tb.refused(cy, "set.craft", "not playing")
	tb.refused(tb.ann, "set.trade Cy", "one of these: Bob")

	tb.ann.Run("set.leave")
	tb.bob.Run("set.leave")
	if cy.Location.World != gametest.World {
		t.Error("a spectator alone keeps a match going")
	}
}

func TestChatReachesItsAudienceAsText(t *testing.T) {
	tb := newMatch(t, nil)
	outsider, mate := tb.Join("Cy"), tb.Join("Di")
	tb.console("set.toteam Di blue")
	tb.ann.Run("set.team <red>psst")
	tb.ann.Run("set.all good luck")
	tb.hears(mate, "[team] Ann: <red>psst", "[all] Ann: good luck")
	if bob, cy := tb.bob.Heard(), outsider.Heard(); bob != "[all] Ann: good luck" || cy != "" {
		t.Errorf("Bob heard %q, and Cy %q", bob, cy)
	}
}

func TestUnstuckStepsOntoALaneButNotTwiceAtOnce(t *testing.T) {
	tb := newMatch(t, nil)
	tb.ann.WalkTo(ground(scale.Hex(9)).Up(-2))
	tb.ann.Run("set.unstuck")
	if under := tb.block(tb.ann.Location.Block().Up(-1)); under != "emerald_block" {
		t.Errorf("Ann stands on %s", under)
	}
	tb.refused(tb.ann, "set.unstuck", "Wait 30 s before")
}
