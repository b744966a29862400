package catan_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// paid runs the errands, and returns the commands among them.
func (tb *table) paid() (commands []string) {
	for _, errand := range tb.RunErrands() {
		if errand.Command != "" {
			commands = append(commands, errand.Command)
		}
	}
	return commands
}

func TestAWinNeedsRealPartAndEndsInASummary(t *testing.T) {
	tb := newMatch(t, settings{"points_to_win": 2, "resource_timer": 100, "victory_commands": []string{"pay {player}"}})
	gone, still, left, early := tb.teammate("Gone"), tb.teammate("Still"), tb.teammate("Left"), tb.teammate("Early")
	tb.emptyChest(early)
	tb.settle(early, north)
	early.Quit()
	gone.Quit()
	left.Run("set.leave")
	tb.hears(left, "counts as a loss")
	tb.Advance(10 * time.Minute)
	tb.emptyChest(tb.ann)
	tb.settle(tb.ann, south)

	tb.hears(tb.ann, "Blue: 2 points (2 from settlements)\nRed: 0 points\nEarly built 1 settlement, and harvested nothing.\n"+
		"You built 1 settlement, and harvested nothing.\nHow often each number came up", " (1.0), 8: ", "the dice paid your team")
	tb.hears(still, "You took too little part")
	tb.Advance(5 * time.Second)
	tb.ann.Run(strings.TrimPrefix(tb.ann.Link("Play again"), "/"))
	tb.says("the status", tb.console("set.status"), "Queue: 1/9 Ann")

	tb.hears(tb.Join("Gone"), "so it counts as a loss")
	tb.Join("Early")
	if got := tb.paid(); !slices.Equal(got, []string{"pay Ann"}) {
		t.Errorf("the rewards are %q", got)
	}
	const want = "1. Ann: 1 won of 1\n2. Bob: 0 won of 1\n3. Early: 0 won of 1\n4. Gone: 0 won of 1\n5. Left: 0 won of 1"
	if got := tb.console("set.top"); got != want {
		t.Errorf("the top list is %q", got)
	}
	tb.says("the record", tb.ann.Run("set.stats"), "Win rate: 100%", "Latest first: won", "points in those: 2.0", "Built in those: 1 settlement")
}

func TestLeavingIsALossHoweverTheMatchEnds(t *testing.T) {
	tb := newMatch(t, nil)
	tb.ann.Run("set.leave")
	tb.bob.Run("set.leave")
	tb.says("the top list", tb.console("set.top"), "Ann: 0 won of 1", "Bob: 0 won of 1")

	tb.startMatch()
	tb.ann.Run("set.leave")
	tb.console("set.toworld Ann settlers_2")
	tb.bob.Run("set.leave")
	tb.ann.Quit()
	tb.Advance(10 * time.Minute)
	tb.says("the top list", tb.console("set.top"), "1. Ann: 0 won of 1", "2. Bob: 0 won of 2")
	tb.says("the record", tb.bob.Run("set.stats"), "Latest first: left, left")
	if errands := tb.RunErrands(); len(errands) > 0 {
		t.Errorf("unfinished matches led to %v", errands)
	}
}

func TestLoggingOutDodgesNoLossButARestartCausesNone(t *testing.T) {
	for want, leave := range map[string]func(*table){
		"1. Bob: 0 won of 1": func(tb *table) {
			tb.ann.Quit()
			tb.bob.Quit()
		},
		"No match has been finished yet. Start one with /set.q.": func(tb *table) { tb.CrashServer(time.Hour) },
	} {
		t.Run(want, func(t *testing.T) {
			tb := newMatch(t, settings{"points_to_win": 3})
			tb.emptyChest(tb.ann)
			tb.settle(tb.ann, north)
			tb.settle(tb.ann, south)
			leave(tb)
			tb.Advance(10 * time.Minute)
			if got := tb.console("set.top"); got != want || len(tb.worlds()) > 0 {
				t.Errorf("the top list is %q, and the worlds are %v", got, tb.worlds())
			}
		})
	}
}

func TestAMatchFromBeforeModesKeepsItsRules(t *testing.T) {
	t.Parallel()
	settlers := catan.New()
	settlers.Commands = append(settlers.Commands, game.Command{Name: "age", Run: func(call game.Call) error {
		return game.Kind[*match.Room]{Name: "settlers-match"}.Update(call, "settlers_1", func(m *match.Room, _ game.Tx) error {
			m.Mode = ""
			return nil
		})
	}})
	server := gametest.Config{Settings: settings{"hex_radius": int(scale), "bots": false, "game_start_countdown": 0, "points_to_win": 1}}.New(t, settlers)
	tb := &table{server, t, server.Join("Ann"), server.Join("Bob")}
	tb.startMatch()
	tb.console("age")
	tb.refused(tb.Join("Di"), "set.join settlers_1", "takes no latecomers")
	tb.bob.Run("set.leave")
	cy := tb.teammate("Cy")
	tb.emptyChest(cy)
	cy.Quit()
	tb.Advance(10 * time.Minute)
	tb.has(tb.Join("Cy"), "settlement", 2)
	tb.settle(cy, middle)

	if got := tb.console("set.top"); got != "1. Ann: 1 won of 1\n2. Cy: 1 won of 1" {
		t.Errorf("the top list is %q", got)
	}
}

func TestOnlyRewardsForBeatingBotsAreLimited(t *testing.T) {
	tb := newMatch(t, settings{"points_to_win": 2, "bot_rewards": 1, "victory_commands": []string{"pay {player}"}})
	for i, c := range []struct {
		bobPlays bool
		rewards  int
	}{{false, 1}, {false, 0}, {true, 1}} {
		if i > 0 {
			tb.startMatch()
		}
		if c.bobPlays {
			tb.emptyChest(tb.bob)
			tb.settle(tb.bob, 0)
		}
		tb.emptyChest(tb.ann)
		tb.settle(tb.ann, north)
		tb.settle(tb.ann, south)
		tb.Advance(5 * time.Second)
		if got := tb.paid(); len(got) != c.rewards {
			t.Errorf("win %d brought %q, want %d rewards", i+1, got, c.rewards)
		}
	}
}

func TestResultsOfTheFirstReleaseCountAsTheyDid(t *testing.T) {
	const saved = `{"world":"settlers_1","seconds":9,"winner":"red","points":[2,10,0,0],` +
		`"players":[{"id":"1","name":"Ann","team":"blue"},{"id":"2","name":"Bob","team":"red"}]}`
	var result match.Result
	if err := json.Unmarshal([]byte(saved), &result); err != nil {
		t.Fatal(err)
	}
	want := standings.Summary{Venue: "settlers_1", Entrants: []standings.Entrant{
		{Player: game.Player{ID: "1", Name: "Ann"}, Outcome: standings.Lost},
		{Player: game.Player{ID: "2", Name: "Bob"}, Outcome: standings.Won},
	}}
	if got := match.Results().Summarize(result); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAReplayGivesTheFinalBoard(t *testing.T) {
	t.Parallel()
	var result match.Result
	var final rules.Match
	settlers := catan.New()
	settlers.Commands = append(settlers.Commands, game.Command{Name: "look", Run: func(call game.Call) error {
		if g, over := match.Results().In(call).Game(1); over {
			result = g.Result
		}
		return game.Kind[*match.Room]{Name: "settlers-match"}.Read(call, "settlers_1", func(m *match.Room, _ game.RoomView) error {
			final = *m.Game
			return nil
		})
	}})
	server := gametest.Config{Settings: settings{"hex_radius": int(scale), "points_to_win": 5, "starting_resources": 6, "resource_timer": 10}}.New(t, settlers)
	tb := &table{Server: server, t: t, ann: server.Join("Ann")}
	tb.ann.Run("set.solo easy")
	for steps := 0; result.Replay == nil && steps < 2000; steps++ {
		tb.Advance(4 * time.Second)
		tb.console("look")
	}
	events, err := result.Replay.Log.Events()
	if err != nil {
		t.Fatal(err)
	}

	board := rules.Match{Robber: final.Layout.Desert()}
	var points [rules.Colours]int
	var dice [13]int
	for _, e := range events {
		switch e.Kind {
		case match.RoadBuilt:
			board.Roads[e.Value] = &e.Team
		case match.SettlementBuilt, match.CityBuilt:
			board.Buildings[e.Value] = &rules.Building{Team: e.Team, City: e.Kind == match.CityBuilt}
			board.Buildings[e.Value].Chest = final.Buildings[e.Value].Chest
		case match.DiceRolled:
			dice[e.Value]++
			board.Rolls++
		case match.PointsChanged:
			points[e.Team] = e.Value
		case match.RobberMoved:
			board.Robber = rules.Hex(e.Value)
		case match.LongestRoadPassed:
			if board.LongestRoad = nil; e.Value > 0 {
				board.LongestRoad = &e.Team
			}
		case match.ItemUsed, match.LargestArmyPassed:
		}
	}
	if !reflect.DeepEqual(board.Roads, final.Roads) || !reflect.DeepEqual(board.Buildings, final.Buildings) || result.Replay.Layout != final.Layout {
		t.Errorf("%q does not give the final board", result.Replay.Log)
	}
	if board.Robber != final.Robber || !reflect.DeepEqual(board.LongestRoad, final.LongestRoad) {
		t.Errorf("%q does not give the robber's hex and the longest road", result.Replay.Log)
	}
	if points != result.Points || dice != result.Replay.Dice || board.Rolls != final.Rolls || final.Rolls == 0 {
		t.Errorf("%q does not give the points %v and the %d rolls %v", result.Replay.Log, result.Points, final.Rolls, result.Replay.Dice)
	}
	if !slices.IsSortedFunc(events, func(a, b match.Event) int { return a.Second - b.Second }) || events[len(events)-1].Second != result.Seconds {
		t.Errorf("%q does not run in order up to second %d", result.Replay.Log, result.Seconds)
	}
	tb.says("the record", tb.ann.Run("set.stats"), "none that are ranked", "Against easy bots, not ranked: 0 won of 1")
	tb.hears(tb.ann, " from settlements", "You built nothing")
}
