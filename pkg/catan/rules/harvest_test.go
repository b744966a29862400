package rules_test

import (
	"errors"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

func (g *table) harvest(r rules.Resource, held rules.Item) (rules.Attempt, error) {
	g.now += rules.AttemptInterval
	return g.Harvest("blue", r, held, g.now, g.random)
}

func TestTheOriginalDifficultiesGiveTheOriginalOdds(t *testing.T) {
	config := rules.Config{Difficulty: [...]int{94, 90, 70, 99, 98}}
	for r, odds := range [][4]int{{5, 32, 32, 41}, {9, 24, 35, 43}, {29, 49, 49, 56}, {0, 2, 5, 8}, {0, 8, 19, 32}} {
		for tier, want := range odds {
			if tool := rules.Terrain(r).Tool(rules.Tier(tier)); config.Odds(rules.Resource(r), tool) != want {
				t.Errorf("%v with %v: got %d, want %d", rules.Terrain(r), tool, config.Odds(rules.Resource(r), tool), want)
			}
		}
	}
	if got := config.Odds(rules.Lumber, rules.IronPickaxe); got != 5 {
		t.Errorf("a pickaxe fells a tree %d%% of the time", got)
	}
}

func TestARefinedResourceTakesUnderAMinuteWithAWoodenTool(t *testing.T) {
	config := rules.DefaultConfig()
	for r, factor := range []float64{1.4, 1.2, 1.4, 1.02, 1.07} {
		r, successes := rules.Resource(r), 0
		for draw := range 100 {
			if float64(draw)*factor > float64(config.Difficulty[r])+1e-9 {
				successes++
			}
		}
		tool := r.Terrain().Tool(rules.Wooden)
		each := r.AttemptTime(tool)*100/time.Duration(successes) + r.SearchTime()
		if told, _ := config.HarvestTime(r, tool); told != each || each*time.Duration(config.RefineAmount) > 50*time.Second {
			t.Errorf("%v: one takes %v by the formula, and %v by the rules", r.Raw(), each, told)
		}
	}
}

func TestHarvestsAndFindsComeAtTheirOdds(t *testing.T) {
	g := newTable(t, func(c *rules.Config) { c.Difficulty[rules.Ore], c.ToolDropChance = 20, 6 })
	g.must(g.SetPerks("blue", rules.Perks{StoneTools: true}))
	const attempts = 100000
	var got rules.Items
	for range attempts {
		*g.hands(blue) = rules.Items{rules.WoodenPickaxe: 1}
		_, err := g.harvest(rules.Ore, rules.WoodenPickaxe)
		g.must(err)
		for item, n := range g.hands(blue).All() {
			got[item] += n
		}
	}
	near := func(item rules.Item, want float64) {
		if math.Abs(float64(got[item])-want) > 4*math.Sqrt(want) {
			t.Errorf("got %s, want about %.0f", item.Count(got[item]), want)
		}
	}
	near(rules.RawOre, 0.85*attempts)
	for tool := rules.StoneAxe; tool <= rules.StoneSword; tool++ {
		near(tool, 0.85*attempts*0.06/6)
	}
	for rare := rules.IronHelmet; rare <= rules.ShepherdsCrook; rare++ {
		near(rare, 0.85*attempts*0.01/7)
	}
}

func TestFindsNeedThePerkAndOverflowToTheWreck(t *testing.T) {
	g := newTable(t, func(c *rules.Config) { c.ToolDropChance, c.RareDropChance = 100, 0 })
	succeed := func() (a rules.Attempt) {
		*g.hands(blue) = rules.Items{rules.Rupee: rules.HandSize - 1}
		for err := error(nil); !a.Success; g.must(err) {
			a, err = g.harvest(rules.Ore, rules.NoItem)
		}
		return a
	}
	if a := succeed(); len(a.Finds) > 0 {
		t.Errorf("without the perk they found %v", a.Finds)
	}
	g.must(g.SetPerks("blue", rules.Perks{StoneTools: true}))
	if a := succeed(); len(a.Finds) != 1 || !a.Finds[0].Overflow || g.Teams[blue].Wreck[a.Finds[0].Item] != 1 {
		t.Errorf("they found %v, and the wreck holds %v", a.Finds, g.Teams[blue].Wreck)
	}
}

func TestHarvestsThatAreRefused(t *testing.T) {
	g := newTable(t)
	*g.hands(blue) = rules.Items{rules.IronAxe: 1}
	_, err := g.harvest(rules.Wool, rules.IronAxe)
	g.refuses(err, "need shears")
	_, err = g.harvest(rules.Wool, rules.IronShears)
	g.refuses(err, "you need 1 iron shears")
	_, err = g.harvest(rules.Grain, rules.NoItem)
	g.must(err)
	if _, err = g.Harvest("blue", rules.Grain, rules.NoItem, g.now+rules.AttemptInterval-1, g.random); !errors.Is(err, rules.ErrTooSoon) {
		t.Errorf("a second click at once gave %v", err)
	}
	*g.hands(blue) = rules.Items{rules.Log: rules.HandSize}
	_, err = g.harvest(rules.Lumber, rules.NoItem)
	g.refuses(err, "hands are full")
}

func TestSuccessesAreEvenlySpacedAtExactlyTheirOdds(t *testing.T) {
	for revision, steady := range []bool{false, true} {
		g := newTable(t, func(c *rules.Config) { c.Revision, c.Difficulty[rules.Grain] = revision, 92 })
		dry, longest := 0, 0
		for range 1000 {
			*g.hands(blue) = rules.Items{}
			before := g.Settler("blue").Progress[rules.Grain]
			a, err := g.harvest(rules.Grain, rules.NoItem)
			g.must(err)
			if dry++; a.Success {
				dry, longest = 0, max(longest, dry)
			} else if steady != (a.Progress > before) {
				t.Fatalf("in revision %d a swing took progress from %d to %d", revision, before, a.Progress)
			}
		}
		if got := len(heard[rules.Harvested](g)); steady && got != 70 || steady != (longest <= 15) {
			t.Errorf("in revision %d, 7%% of 1000 swings gave %d wheat, and one took %d", revision, got, longest)
		}
	}
}

// Selling costs three or four for one, away from the resource's own port.
func TestNoResourceIsQuickerToBuyThanToHarvestWithALikeTool(t *testing.T) {
	config := rules.DefaultConfig()
	for tier := rules.Wooden; tier <= rules.Iron; tier++ {
		var times []time.Duration
		for r := range rules.Resource(rules.Resources) {
			each, _ := config.HarvestTime(r, r.Terrain().Tool(tier))
			times = append(times, each)
		}
		if 3*slices.Min(times) < slices.Max(times) {
			t.Errorf("with tools of tier %d they take %v", tier, times)
		}
	}
}
