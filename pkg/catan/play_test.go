package catan_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

func TestANewcomerIsLedThroughTheOpening(t *testing.T) {
	tb := newMatch(t, nil)
	tb.says("the advice", tb.banner(tb.ann), "chest at your wreck")
	tb.emptyChest(tb.ann)
	tb.says("the advice", tb.banner(tb.ann), "diamond block")

	tb.ann.Use(tb.ann.Location.Block().Up(-1), "settlement")
	tb.hears(tb.ann, "goes on a diamond block")
	tb.settle(tb.ann, north)
	tb.settle(tb.ann, south)
	tb.hears(tb.ann, "You built a settlement")
	tb.hears(tb.bob, "Ann built a settlement")
	tb.says("the advice", tb.banner(tb.ann), "emerald block")
	if closed := ground(scale.Corner(south.Neighbours()[0])); tb.block(closed) == "diamond_block" {
		t.Error("a corner beside a settlement still has its diamond")
	}

	for _, c := range []rules.Corner{north, south} {
		tb.ann.Use(ground(scale.Edge(c.Edges()[0])), "road")
	}
	tb.has(tb.ann, "road", 0)
	tb.says("the advice", tb.banner(tb.ann), "Take 1 wooden axe from the chest in your hut")
	tb.follow(tb.ann)
	tb.says("the advice", tb.banner(tb.ann), "For a road, harvest", "logs in the forest")
	tb.says("the sidebar", tb.sidebar(tb.bob), "Blue: 2/10", "Red: 0/10", "Last roll: none yet", "Next roll in")
}

func TestAHutIsForItsTeamOnly(t *testing.T) {
	tb := newMatch(t, nil)
	tb.emptyChest(tb.ann)
	tb.settle(tb.ann, middle)
	inside := tb.ann.Location.Block()
	door := tb.nearest("iron_door", inside, 6)

	tb.bob.Location = tb.ann.Location
	tb.openChest(tb.bob)
	tb.useWorkbench(tb.bob, "")
	if _, open := tb.bob.Menu(); open {
		t.Error("Bob opened something of Ann's")
	}
	tb.bob.Use(door, "")
	outside := tb.bob.Location.Block()
	tb.bob.Use(door, "")
	tb.hears(tb.bob, "workbench is for team Blue only", "door opens for team Blue only")
	if outside == inside || tb.bob.Location.Block() != outside {
		t.Errorf("Bob should be let out and not back in, and is at %v", tb.bob.Location)
	}

	tb.ann.Use(door, "")
	tb.ann.Use(door, "")
	if tb.ann.Location.Block() != inside {
		t.Errorf("Ann went out and in, and is at %v", tb.ann.Location)
	}
}

func (tb *table) harvest(p *gametest.Player, block, token string, count int) (last voxel.Pos) {
	tb.t.Helper()
	for range 20 * count {
		if p.Has(token) == count {
			return last
		}
		last = tb.nearest(block, ground(rules.Point{}), 70)
		tb.Advance(rules.AttemptInterval)
		p.Break(last, "")
	}
	tb.t.Fatalf("%s never had %d %s: %s", p.Name, count, token, p.Heard())
	return last
}

func TestHarvestingRefiningAndRegrowth(t *testing.T) {
	tb := newMatch(t, settings{"clay_difficulty": 0, "refine_amount": 2, "regrow_time": 20})
	tb.emptyChest(tb.ann)
	tb.settle(tb.ann, middle)

	dug := tb.harvest(tb.ann, "clay", "clay_ball", 2)
	tb.hears(tb.ann, "+1 clay ball")
	tb.Advance(time.Second)
	tb.ann.Break(dug, "")
	tb.has(tb.ann, "clay_ball", 2)
	if tb.block(dug) == "clay" || tb.speed(tb.ann) >= tb.speed(tb.bob) {
		t.Errorf("after the harvest the block is %s, and Ann's speed %v", tb.block(dug), tb.speed(tb.ann))
	}

	tb.ann.Run("set.craft")
	tb.says("the menu", menu(tb.ann), "Refine brick | Costs 2 clay balls | Gives 1 brick | Needs the workbench", "Missing 1 plank and 1 brick")
	tb.ann.Choose("Refine brick")
	tb.has(tb.ann, "brick", 0)
	tb.useWorkbench(tb.ann, "")
	tb.ann.Choose("Refine brick")
	tb.has(tb.ann, "brick", 1)

	tb.Advance(21 * time.Second)
	if tb.block(dug) != "clay" {
		t.Errorf("the clay grew back as %s", tb.block(dug))
	}
}

func TestEverySwingShowsProgressOrGain(t *testing.T) {
	tb := newMatch(t, settings{"clay_difficulty": 79, "ore_difficulty": 100})
	clay := tb.nearest("clay", ground(rules.Point{}), 70)
	for _, shown := range []string{"Clay ball 70% (quicker with a wooden shovel)", "Clay ball 90%", "+1 clay ball"} {
		if tb.block(clay) != "clay" {
			t.Error("the block was used up early")
		}
		tb.Advance(rules.AttemptInterval)
		tb.ann.Break(clay, "")
		tb.hears(tb.ann, shown)
	}
	tb.Advance(rules.AttemptInterval)
	tb.ann.Break(tb.nearest("iron_ore", ground(rules.Point{}), 70), "")
	tb.hears(tb.ann, "can't be harvested by hand", "A hut beside the mountains has a wooden pickaxe")
}

func TestOnlyListedBlocksBreakAndNeverUnderMarkers(t *testing.T) {
	tb := newMatch(t, settings{"blocks_breakable": []string{"leaves", "diamond_block", "dirt", "stone"}})
	marker := ground(scale.Corner(middle))
	for _, pos := range []voxel.Pos{marker, marker.Up(-1), ground(scale.Edge(30)).Up(-1), tb.nearest("farmland", marker, 70)} {
		before := tb.block(pos)
		tb.ann.Break(pos, "")
		tb.hears(tb.ann, "can't be broken")
		if tb.block(pos) != before {
			t.Errorf("the %s at %v was broken", before, pos)
		}
	}
	broken := 0
	for pos, state := range tb.Blocks(game.Region{World: "settlers_1", Box: voxel.Span(voxel.Pos{X: -60, Y: 67, Z: -60}, voxel.Pos{X: 60, Y: 69, Z: 60})}).All() {
		if pos = pos.Add(voxel.Pos{X: -60, Y: 67, Z: -60}); strings.HasSuffix(state.Name(), "_leaves") && broken == 0 {
			if tb.ann.Break(pos, ""); tb.block(pos) == "air" {
				broken++
			}
		}
	}
	if broken == 0 {
		t.Error("no leaves could be broken")
	}
}

func TestSheepNeedShearsAndGrowBack(t *testing.T) {
	tb := newMatch(t, settings{"fleece_difficulty": 0, "regrow_time": 20})
	shorn := func() int {
		return len(slices.DeleteFunc(tb.entities("sheep"), func(e game.Entity) bool { return !e.Sheared }))
	}
	tb.ann.Touch(is("sheep"), "")
	tb.hears(tb.ann, "Sheep need shears")

	sheep, corner := tb.entities("sheep")[0].At, rules.Corner(0)
	for c := range rules.Corner(rules.Corners) {
		if at := (rules.Point{X: sheep.X, Z: sheep.Z}); scale.Corner(c).Distance(at) < scale.Corner(corner).Distance(at) {
			corner = c
		}
	}
	tb.emptyChest(tb.ann)
	tb.settle(tb.ann, corner)
	tb.emptyChest(tb.ann)
	for range 5 {
		tb.Advance(time.Second)
		tb.ann.Touch(is("sheep"), "dull_shears")
	}
	tb.has(tb.ann, "fleece", 1)
	if shorn() != 1 {
		t.Errorf("%d sheep are shorn", shorn())
	}
	if tb.Advance(21 * time.Second); shorn() != 0 {
		t.Error("the fleece did not grow back")
	}
}

func TestOwnRoadsAreFasterByPerk(t *testing.T) {
	tb := newMatch(t, nil)
	tb.emptyChest(tb.ann)
	tb.settle(tb.ann, middle)
	road := ground(scale.Edge(middle.Edges()[0]))
	tb.ann.Use(road, "road")
	check := func(p *gametest.Player, at voxel.Pos, want float64) {
		t.Helper()
		if p.WalkTo(at); tb.speed(p) != want {
			t.Errorf("%s's speed at %v is %v, want %v", p.Name, at, tb.speed(p), want)
		}
	}
	check(tb.ann, road.Up(1), 0.32)
	check(tb.bob, road.Up(1), 0.2)
	check(tb.ann, ground(scale.Hex(0)).Up(1), 0.2)
	tb.ann.Granted = []string{"settlers.speed2"}
	check(tb.ann, road.Up(1), 0.39)
}

func TestTheMapIsRevealedToTheTeamThatExplores(t *testing.T) {
	tb := newMatch(t, nil)
	before := gametest.Parts[game.Map](tb.Server)
	tb.ann.WalkTo(ground(scale.Hex(9)).Up(1))
	after := gametest.Parts[game.Map](tb.Server)
	for i := range after {
		if changed := !slices.Equal(before[i].Pixels, after[i].Pixels); changed != slices.Contains(after[i].Players, tb.ann.ID) {
			t.Errorf("the map of %v changed: %v", after[i].Players, changed)
		}
	}
	tb.ann.Drop("map")
	tb.has(tb.ann, "map", 0)
	tb.ann.Run("set.givemap")
	tb.has(tb.ann, "map", 1)
}

func TestWhatIsDroppedOrLostInDeathCanBePickedUp(t *testing.T) {
	tb := newMatch(t, settings{"clay_difficulty": 0})
	tb.harvest(tb.ann, "clay", "clay_ball", 5)
	spot := ground(scale.Edge(30)).Up(1)
	tb.ann.WalkTo(spot)
	tb.ann.Drop("clay_ball")
	tb.ann.WalkTo(spot)
	tb.has(tb.ann, "clay_ball", 4)

	tb.ann.Die()
	tb.has(tb.ann, "clay_ball", 2)
	tb.bob.WalkTo(spot)

	tb.has(tb.bob, "clay_ball", 3)
	if piles := tb.entities("item"); len(piles) > 0 {
		t.Errorf("%v still lie there", piles)
	}
}

func TestDicePayAndTheRobbersMobsAreBounded(t *testing.T) {
	tb := newMatch(t, settings{"resource_timer": 10, "robber_mobs": 3})
	tb.emptyChest(tb.ann)
	tb.settle(tb.ann, middle)
	tb.Advance(600 * time.Second)
	tb.hears(tb.ann, "Your chests gain", "The dice show 7! The robber moves to")
	tb.Slay(is("husk"))
	if mobs := len(tb.entities("husk")); mobs != 2 {
		t.Errorf("%d mobs are left of 3", mobs)
	}
	tb.Advance(20 * time.Second)
	if mobs := len(tb.entities("husk")); mobs != 3 {
		t.Errorf("%d mobs are there after two more rolls", mobs)
	}
}

func TestEveryCardCanBePlayed(t *testing.T) {
	tb := newMatch(t, settings{"starting_resources": 40, "development_card_cooldown": 0, "points_to_win": 20})
	played := map[string]int{}
	for range 25 {
		tb.openChest(tb.ann)
		for _, cost := range []string{"ingots", "wool", "bread"} {
			tb.ann.Choose(cost)
		}
		tb.ann.Choose("Take all")
		tb.ann.Wave("book")
		tb.ann.Choose("card")
		tb.ann.Dismiss()
		for _, card := range []string{"knight", "road_building", "year_of_plenty", "monopoly", "victory_point"} {
			if tb.ann.Has(card) == 0 {
				continue
			}
			played[card]++
			tb.ann.Use(ground(scale.Hex(rules.Hex(played[card]%2))), card)
			if card == "monopoly" {
				tb.ann.Choose("Plank")
			}
			tb.has(tb.ann, card, 0)
		}
		tb.openChest(tb.ann)
		tb.ann.Choose("Store all")
		tb.ann.Dismiss()
	}
	tb.hears(tb.bob, "played a knight", "takes the largest army", "Your team loses 40 planks", "and gains 2 roads", "and gains 4 rupees")
	tb.says("the sidebar", tb.sidebar(tb.ann), "Blue: 7/20", "Largest army: Blue")
}

func TestAKnightAsksWhomToRob(t *testing.T) {
	tb := newMatch(t, settings{"starting_resources": 12, "development_card_cooldown": 0})
	cat := tb.Join("Cat")
	tb.console("set.toteam Cat white settlers_1")
	// The robber may begin on the middle hex, and then can't be sent there.
	hex := rules.Hex(9)
	if tb.block(ground(scale.Hex(hex)).Add(voxel.Pos{Y: 1, Z: 5})) == "black_wool" {
		hex++
	}
	for i, rival := range []*gametest.Player{tb.bob, cat} {
		tb.emptyChest(rival)
		tb.settle(rival, hex.Corners()[2*i])
	}
	for range 12 {
		if tb.ann.Has("knight") == 0 {
			tb.openChest(tb.ann)
			for _, cost := range []string{"ingot", "wool", "bread"} {
				tb.ann.Choose(cost)
			}
			tb.ann.Wave("book")
			tb.ann.Choose("card")
		}
	}
	tb.ann.Use(ground(scale.Hex(hex)), "knight")
	tb.ann.Choose("Team White")
	tb.hears(tb.ann, "The knight steals 1 ", "from team White")
	tb.hears(cat, "Your team loses 1 ")
	if heard := tb.bob.Heard(); !strings.Contains(heard, "played a knight") || strings.Contains(heard, "loses") {
		t.Errorf("Bob heard %q", heard)
	}
}

func TestASoupBoneKeepsTheHusksAway(t *testing.T) {
	tb := newMatch(t, settings{"wheat_difficulty": 0, "rare_drop_chance": 100.0, "regrow_time": 1, "resource_timer": 5, "rolls_without_seven": 1000})
	crop := tb.nearest("wheat", ground(rules.Point{}), 70)
	for range 100 {
		if tb.ann.Has("soup_bone") == 0 {
			tb.Advance(2 * time.Second)
			tb.ann.Break(crop, "")
			tb.openChest(tb.ann)
			tb.ann.Choose("Store all")
			tb.ann.Dismiss()
		}
	}
	tb.Advance(5 * time.Second)
	tb.ann.Wave("soup_bone")
	tb.hears(tb.ann, "use it on the hex where he stands")
	tb.ann.WalkTo(tb.entities("husk")[0].At.Block())
	tb.ann.Wave("soup_bone")
	tb.hears(tb.bob, "Ann lured the robber's husks away")
	if tb.Advance(10 * time.Second); len(tb.entities("husk")) > 0 {
		t.Error("the husks are there after two rolls")
	}
}

func TestBotsBuildAndMakeOffers(t *testing.T) {
	tb := newMatch(t, settings{"bots": true, "resource_timer": 10, "points_to_win": 20})
	var heard string
	for range 60 {
		if !strings.Contains(heard, "_bot offers 1 ") {
			tb.Advance(10 * time.Second)
			tb.ann.Wave("book")
			tb.ann.Dismiss()
			heard += tb.ann.Heard()
		}
	}
	tb.says("what Ann heard", heard, "_bot built a settlement", "_bot offers 1 ")
}
