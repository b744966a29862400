package catan_test

import (
	"slices"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

// withoutModes is the game as it is after an owner has deleted every mode.
func withoutModes(t *testing.T) game.Game {
	settlers := catan.New()
	for _, s := range settlers.Settings {
		if modes, nested := s.Value.(*[]game.Preset); nested {
			*modes = nil
		}
	}
	if err := settlers.Start(game.Env{}); err != nil {
		t.Fatal(err)
	}
	return settlers
}

func TestAModeOverridesOnlyItsOwnCopyOfTheSettings(t *testing.T) {
	base := catan.DefaultSettings()
	for _, mode := range base.Modes {
		for key := range mode.Values {
			keys := base.Declare()
			if !slices.ContainsFunc(keys[len(keys)-1].PresetKeys(), func(s game.Setting) bool { return s.Key == key }) {
				t.Errorf("%s overrides %s, which an owner's mode could not", mode.Name, key)
			}
		}
	}
	changed, err := base.With(game.Preset{Values: map[string]any{"blocks_breakable": []string{"glass"}, "points_to_win": 5}})
	if err != nil || changed.Rules.PointsToWin != 5 || changed.Breakable("dirt") || !changed.Breakable("glass") {
		t.Errorf("got %+v (%v)", changed, err)
	}
	if base.Rules.PointsToWin != 10 || !base.Breakable("cobblestone") {
		t.Errorf("the section's own settings became %+v", base)
	}
}

func TestAMatchKeepsItsModeEvenIfTheModeIsRemoved(t *testing.T) {
	tb := newTable(t, game.Server{}, settings{"modes": []game.Preset{
		{Name: "duel", Values: map[string]any{"pvp": true, "points_to_win": 5}},
	}})
	cy, di := tb.Join("Cy"), tb.Join("Di")
	cy.Run("set.q")
	tb.ann.Run("set.q Duel")
	tb.says("the status", tb.console("set.status"), "Queue: 1/2 Cy", "Queue for duel: 1/2 Ann")
	tb.console("set.q Bob duel")
	tb.hears(tb.ann, "first team to 5 points")
	di.Run("set.q duel")

	tb.Crash(time.Minute, withoutModes(t))

	if worlds := gametest.Parts[game.World](tb.Server); len(worlds) != 1 || !worlds[0].PvP {
		t.Errorf("there are %d worlds, or no PvP", len(worlds))
	}
	tb.hears(di, "The mode duel has been removed")
	tb.refused(di, "set.q duel", "There is no mode named duel. The modes are: classic.")
	di.Run("set.q")
	tb.says("the status", tb.console("set.status"), "Queue: 2/8 Cy, Di")
}

func TestAModeWithItsOwnSizeOfHexDoesNotUseTheTemplate(t *testing.T) {
	tb := newTable(t, game.Server{Worlds: []string{"settlers_template"}}, nil)
	tb.ann.Run("set.q quick")
	tb.console("set.start")
	if world := gametest.Parts[game.World](tb.Server)[0]; world.Template != "" {
		t.Errorf("the template is %q", world.Template)
	}
}

func TestAPlayerNamedLikeAModeCanBeQueuedAndCapturesNobodysCommand(t *testing.T) {
	tb := newTable(t, game.Server{}, settings{"players_to_start": 9})
	tb.Join("Quick")
	tb.ann.Operator = true
	tb.ann.Run("set.q quick")
	tb.bob.Run("set.q Quick")
	tb.console("set.q quick")
	tb.says("the status", tb.console("set.status"), "Queue: 1/9 Quick", "Queue for quick: 2/9 Ann, Bob")
	tb.ann.Run("set.q Quick pvp")
	tb.says("the status", tb.console("set.status"), "Queue for pvp: 1/9 Quick")
	tb.refused(tb.bob, "set.q quick", "You are already in the queue")
	tb.refused(tb.bob, "set.q quick green", "green is not a colour")
	tb.refused(tb.bob, "set.q quick pvp", "only one mode")
}

func TestQueuesShareTheWorldsInTheOrderInWhichTheyWereReady(t *testing.T) {
	tb := newTable(t, game.Server{}, settings{"players_to_start": 1, "max_worlds": 1, "game_start_countdown": 10})
	cy := tb.Join("Cy")
	tb.ann.Run("set.q quick")
	tb.bob.Run("set.q pvp")
	cy.Run("set.q")
	tb.says("Bob's sidebar", tb.sidebar(tb.bob), "Mode: pvp", "Every island is in use", "The next one is yours")
	tb.says("Cy's sidebar", tb.sidebar(cy), "Queues ahead of yours: 1")

	tb.ann.Run("set.dq")
	tb.Crash(time.Minute)
	tb.Advance(time.Minute)

	if len(tb.worlds()) != 1 || tb.bob.Location.World != "settlers_1" {
		t.Errorf("the worlds are %v, and Bob is in %s", tb.worlds(), tb.bob.Location.World)
	}
	tb.says("Cy's sidebar", tb.sidebar(cy), "The next one is yours")
}

func TestALonePlayerStartsAtOnceButLeavesAnIslandForTheQueue(t *testing.T) {
	tb := newTable(t, game.Server{}, settings{"bots": true, "max_worlds": 2, "game_start_countdown": 60})
	tb.ann.Hindrance = game.Fighting
	tb.refused(tb.ann, "set.solo", "10 seconds")
	tb.ann.Hindrance = ""
	tb.refused(tb.ann, "set.solo classic brutal", "brutal is not a strength")
	tb.ann.Run("set.q")
	tb.ann.Run("set.solo hard brown")
	if teamOfPlayer(tb.ann) != "brown" || len(tb.entities("villager")) != 3 {
		t.Fatalf("the match is %s", tb.console("set.status"))
	}
	tb.refused(tb.ann, "set.solo", "You are in a game at settlers_1")
	tb.refused(tb.bob, "set.solo anyway", "No island can be spared")

	tb.ann.Run("set.leave")
	tb.refused(tb.ann, "set.solo", "less than a minute ago")
}

func TestThereIsNoPlayingAloneWithoutBots(t *testing.T) {
	tb := newTable(t, game.Server{}, nil)
	tb.refused(tb.ann, "set.solo", "no bots in classic")
}

func TestARewardIsTheModesOwnAndThereIsNoneAgainstWeakerBots(t *testing.T) {
	for line, want := range map[string][]string{
		"set.solo normal": {"pay Ann 9"}, "set.solo cheap hard": {"pay Ann 1"}, "set.solo easy": nil,
	} {
		t.Run(line, func(t *testing.T) {
			tb := newTable(t, game.Server{}, settings{
				"bots": true, "points_to_win": 1, "victory_commands": []string{"pay {player} 9"},
				"modes": []game.Preset{{Name: "cheap", Values: map[string]any{"victory_commands": []string{"pay {player} 1"}}}},
			})
			tb.ann.Run(line)
			tb.emptyChest(tb.ann)
			tb.settle(tb.ann, middle)
			tb.hears(tb.ann, "wins with")
			var got []string
			for _, errand := range tb.RunErrands() {
				if errand.Command != "" {
					got = append(got, errand.Command)
				}
			}
			if !slices.Equal(got, want) {
				t.Errorf("the commands are %q, want %q", got, want)
			}
		})
	}
}

func TestAJoinSignShowsItsQueueAndJoinsIt(t *testing.T) {
	tb := newTable(t, game.Server{}, settings{"game_start_countdown": 30})
	at := voxel.Pos{X: 3, Y: 64}
	shows := func(want ...string) {
		t.Helper()
		if got := tb.Sign(at); !slices.Equal(got, want) {
			t.Errorf("the sign says %q, want %q", got, want)
		}
	}
	tb.ann.Operator = true
	for p, reason := range map[*gametest.Player]string{tb.bob: "settlers.admin_commands", tb.ann: "The modes are: classic, quick, pvp"} {
		if _, err := p.WriteSign(at, "[settlers]", "slow", "", ""); err == nil {
			t.Errorf("%s put up a sign", p.Name)
		} else {
			tb.says("the refusal", err.Error(), reason)
		}
	}
	if _, err := tb.ann.WriteSign(at, "[settlers]", " Quick", "", ""); err != nil {
		t.Fatal(err)
	}
	shows("Settlers", "quick", "0/2 queued", "Click to join")

	tb.bob.Use(at, "")
	tb.bob.Break(at, "")
	tb.hears(tb.bob, "You are already in the queue")
	shows("Settlers", "quick", "1/2 queued", "Click to join")
	tb.ann.Use(at, "")
	shows("Settlers", "quick", "2/2 queued", "Starts in 0:30")

	tb.Crash(0, withoutModes(t))
	shows("Settlers", "quick", "Closed")
	tb.ann.Break(at, "")
	shows()
}

func TestTheMenuNeedsNoTyping(t *testing.T) {
	tb := newTable(t, game.Server{}, settings{"bots": true, "players_to_start": 9})
	click := func(p *gametest.Player, buttons ...string) {
		t.Helper()
		p.Run("set.menu")
		for _, name := range buttons {
			p.Choose(name)
		}
	}
	click(tb.ann, "Party", "Invite Bob")
	click(tb.bob, "Party", "Accept the invitation from Ann")
	click(tb.ann, "Colour: any", "Red", "Play pvp")
	tb.says("the sidebar", tb.sidebar(tb.ann), "Mode: pvp", "Queue: 2/9", "Colour: red")
	click(tb.ann, "Colour: red", "White")
	tb.says("the menu", menu(tb.ann), "Players can fight | In the queue: 2/9 | You are in this queue.", "Colour: white")
	tb.says("the sidebar", tb.sidebar(tb.ann), "Colour: white")
	tb.ann.Choose("Leave the queue")

	click(tb.bob, "Colour", "Blue", "Play alone", "Play classic alone", "Hard bots")
	if teamOfPlayer(tb.bob) != "blue" {
		t.Fatalf("Bob heard %s", tb.bob.Heard())
	}
	click(tb.ann, "Watch settlers_1")
	click(tb.ann, "Stop watching")
	click(tb.bob, "Leave the match", "Yes, leave")
	tb.says("the status", tb.console("set.status"), "Queue for pvp: 0/9", "Matches: 0/3")
}
