package catan_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestAFullQueueCountsDownToAMatch(t *testing.T) {
	tb := newTable(t, game.Server{}, settings{"game_start_countdown": 10})
	tb.ann.Run("set.q")
	tb.says("the sidebar", tb.sidebar(tb.ann), "Queue: 1/2", "Waiting for players")
	tb.bob.Run("set.enqueue")
	tb.hears(tb.ann, "starts in 10 seconds")

	tb.Advance(9 * time.Second)
	tb.Crash(time.Hour)
	if len(tb.worlds()) > 0 {
		t.Fatal("the match started early")
	}
	tb.Advance(10 * time.Second)

	if tb.ann.Location.World != "settlers_1" || tb.bob.Location.World != "settlers_1" {
		t.Errorf("Ann is in %s and Bob in %s", tb.ann.Location.World, tb.bob.Location.World)
	}
	tb.refused(tb.ann, "set.q", "must finish or leave it first")
}

func TestLeavingTheQueueStopsTheCountdown(t *testing.T) {
	for name, leave := range map[string]func(*gametest.Player){
		"set.dq":          func(p *gametest.Player) { p.Run("set.dq") },
		"by one's name":   func(p *gametest.Player) { p.Run("set.dequeue bob") },
		"set.leave":       func(p *gametest.Player) { p.Run("set.leave") },
		"quitting counts": (*gametest.Player).Quit,
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, game.Server{}, settings{"game_start_countdown": 10})
			tb.ann.Run("set.q")
			tb.bob.Run("set.q")
			leave(tb.bob)
			tb.Advance(time.Hour)
			tb.says("the status", tb.console("set.status"), "Queue: 1/2 Ann", "Matches: 0/3")
		})
	}
}

func TestOnePersonGetsAMatchAgainstBots(t *testing.T) {
	tb := newTable(t, game.Server{}, settings{"bots": true, "queue_wait": 30, "resource_timer": 45})
	tb.ann.Run("set.q")
	tb.Advance(30 * time.Second)
	if bots := tb.entities("villager"); len(bots) != 3 {
		t.Fatalf("%d bots can be seen", len(bots))
	}

	for range 180 {
		if tb.Advance(time.Minute); len(tb.worlds()) == 0 {
			break
		}
	}

	tb.hears(tb.ann, "_bot built a settlement", "_bot built a road", "wins with")
	tb.says("the top list", tb.console("set.top"), "Ann: 0 won of 1")
}

func TestTeamsAreBalancedOverAllFourColours(t *testing.T) {
	tb := newTable(t, game.Server{}, settings{"players_to_start": 10})
	for i := range 10 {
		tb.Join(fmt.Sprint("P", i)).Run("set.q")
	}
	sizes := map[string]int{}
	for _, visit := range gametest.Parts[game.Visit](tb.Server) {
		sizes[visit.Team]++
	}
	for _, team := range []string{"blue", "red", "brown", "white"} {
		if sizes[team] < 2 || sizes[team] > 3 {
			t.Errorf("the teams are %v", sizes)
		}
	}
}

func TestAQueueWaitsForAFreeWorld(t *testing.T) {
	tb := newTable(t, game.Server{Worlds: []string{"settlers_2"}}, settings{"players_to_start": 1, "max_worlds": 2})
	cy := tb.Join("Cy")
	for _, p := range []*gametest.Player{tb.ann, tb.bob, cy} {
		p.Run("set.q")
	}
	tb.hears(cy, "Every island is in use")
	if _, err := tb.Console("set.start"); err == nil {
		t.Error("set.start went beyond max_worlds")
	}

	tb.console("set.stop settlers_1")

	if want := []string{"settlers_3", "settlers_4"}; !slices.Equal(tb.worlds(), want) {
		t.Errorf("the worlds are %v, want %v, passing over the owner's own", tb.worlds(), want)
	}
}

func TestWhereThereIsALobby(t *testing.T) {
	for name, c := range map[string]struct {
		server    game.Server
		dedicated bool
		home      string
		made      []string
	}{
		"an ordinary server": {game.Server{}, false, gametest.World, nil},
		"the main world":     {game.Server{MainWorld: "settlers_lobby"}, false, "settlers_lobby", nil},
		"a dedicated server": {game.Server{}, true, "settlers_lobby", []string{"settlers_lobby"}},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, c.server, settings{"dedicated": c.dedicated, "players_to_start": 1})
			if tb.ann.Location.World != c.home || !slices.Equal(tb.worlds(), c.made) {
				t.Errorf("Ann arrived in %s, and the worlds %v were made", tb.ann.Location.World, tb.worlds())
			}
			tb.ann.Location.X = 77
			tb.ann.Run("set.q")
			tb.ann.Run("set.leave")
			if at := tb.ann.Location; at.World != c.home || (at.X == 77) != (c.home == gametest.World) {
				t.Errorf("Ann came back to %v", at)
			}
		})
	}
}

func TestATemplateIsTheBaseWithTheConfiguredSpawns(t *testing.T) {
	tb := newTable(t, game.Server{Worlds: []string{"settlers_template"}}, settings{"players_to_start": 9, "blueX": -150})
	tb.startMatch()
	if world := gametest.Parts[game.World](tb.Server)[0]; world.Template != "settlers_template" {
		t.Errorf("the template is %q", world.Template)
	}
	if at := tb.ann.Location.Block(); at.X != -150 || at.Z != 46 {
		t.Errorf("Ann landed at %v", at)
	}
	tb.emptyChest(tb.ann)
	tb.has(tb.ann, "settlement", 2)
}

func TestAdminCommandsRefuseOrdinaryPlayers(t *testing.T) {
	tb := newMatch(t, nil)
	for _, line := range []string{
		"set.start", "set.stop", "set.tolobby", "set.tolobby Bob", "set.toworld Bob settlers_1", "set.toteam Ann red",
		"set.q Bob", "set.dq Bob", "set.givemap Bob",
	} {
		tb.refused(tb.ann, line, "settlers.admin_commands")
	}
}

func TestMistakenCommandsSayWhatIsWrong(t *testing.T) {
	tb := newTable(t, game.Server{}, nil)
	tb.ann.Operator = true
	for line, reason := range map[string]string{
		"set.start":              "Nobody is in the queue",
		"set.dq":                 "not in the queue",
		"set.q Zed":              "Nobody named Zed",
		"set.q @p":               "matches no player",
		"set.craft":              "not in a match",
		"set.spectate":           "No match is running",
		"set.stop nowhere":       "No match is running in nowhere",
		"set.toteam Bob green":   "not a team",
		"set.toteam Bob red":     "neither playing nor in the queue",
		"set.toworld Bob":        "Usage: /set.toworld <player> <world>",
		"set.tolobby Bob":        "no lobby",
		"set.toworld Bob ../etc": "No match is running",
	} {
		tb.refused(tb.ann, line, reason)
	}
}

// brokenMatch stands for a match whose start fails, for whatever reason.
type brokenMatch struct{}

func (*brokenMatch) Handle(game.Tx, game.Event) error { return errors.New("no island") }
func (*brokenMatch) Describe(game.Scene)              {}

func TestAMatchThatFailsToStartFreesItsWorld(t *testing.T) {
	settlers := catan.New()
	settlers.Rooms[1] = game.Kind[*brokenMatch]{Name: settlers.Rooms[1].Untyped().Name, New: func() *brokenMatch { return &brokenMatch{} }}
	server := gametest.Config{Settings: settings{"players_to_start": 1, "game_start_countdown": 0, "max_worlds": 1}}.New(t, settlers)
	tb := &table{Server: server, t: t, ann: server.Join("Ann")}

	for range 2 {
		tb.console("set.q Ann")
		tb.hears(tb.ann, "Your match could not start")
		tb.says("the status", tb.console("set.status"), "Queue: 0/1", "Matches: 0/1")
	}
}

func TestAMatchThatIsSetAsideGivesUpItsSlot(t *testing.T) {
	config := gametest.Config{AllowFaults: true, Settings: settings{"hex_radius": int(scale), "max_worlds": 1, "game_start_countdown": 0}}
	settlers := catan.New()
	server := config.New(t, settlers)
	tb := &table{server, t, server.Join("Ann"), server.Join("Bob")}
	tb.startMatch()
	for i, kind := range settlers.Rooms {
		if later := kind.Untyped(); later.Name == "settlers-match" {
			later.Version++
			later.Migrate = nil
			settlers.Rooms[i] = later
		}
	}

	tb.Crash(0, settlers)

	tb.ann.Run("set.q")
	tb.console("set.start")
	if world := tb.ann.Location.World; world != "settlers_2" {
		t.Errorf("Ann is in %s", world)
	}
}

func TestSomebodyInDangerMayQueueButNotWatchAndNobodyJoinsFromTheWrongWorld(t *testing.T) {
	tb := newMatch(t, nil)
	cat := tb.Join("Cat")
	cat.Hindrance = game.WrongWorld
	tb.refused(cat, "set.q", "from this world")
	cat.Hindrance = game.Fighting
	tb.refused(cat, "set.spectate", "10 seconds")
	cat.Run("set.q")
}
