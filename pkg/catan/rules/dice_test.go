package rules_test

import (
	"math"
	"testing"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

func TestTheDiceAreTrue(t *testing.T) {
	for _, config := range []rules.Config{{TileNumbers: true}, {}, {TileNumbers: true, BalancedDice: true}, {BalancedDice: true}} {
		numbers := config.TileNumbers
		const rolls = 36000
		m, g := rules.NewMatch(config, rules.Layout{}), newTable(t)
		var counts [13]int
		for range rolls {
			m.Roll(0, g.random)
			m.News()
			counts[m.LastRoll]++
		}
		for total := 2; total <= 12; total++ {
			want := rolls / 11.0
			if numbers {
				want = rolls * (6 - math.Abs(float64(total-7))) / 36
			}
			if math.Abs(float64(counts[total])-want) > 4*math.Sqrt(want) {
				t.Errorf("with numbers %v, %d came up %d times, want about %.0f", numbers, total, counts[total], want)
			}
		}
	}
}

func TestARollPaysIntoChestsUnlessTheRobberIsThere(t *testing.T) {
	g := newTable(t)
	g.Layout.Tiles, g.Robber = [rules.Hexes]rules.Tile{middle: {Terrain: rules.Fields, Number: 9}}, 0
	g.settle(blue, 18)
	g.settle(red, 35, 0)
	g.must(g.tryUpgrade(red, 35))
	g.roll(9)
	g.roll(5)
	g.Robber = middle
	g.roll(9)
	if got := [...]int{g.Buildings[18].Chest[rules.Bread], g.Buildings[35].Chest[rules.Bread], g.Buildings[0].Chest[rules.Bread]}; got != [...]int{1, 2, 0} {
		t.Errorf("the chests hold %v bread", got)
	}
	if news := heard[rules.Rolled](g); news[0].Paid[red] != (rules.Items{rules.Bread: 2}) || news[0].Blocked || !news[2].Blocked {
		t.Errorf("the news was %v", news)
	}
}

func TestWhatASevenTakes(t *testing.T) {
	type items = rules.Items
	for _, tc := range []struct {
		name         string
		share        float64
		start, chest items
		hands        items
	}{
		{"a single item in a chest", 0.5, items{rules.Plank: 1}, items{rules.Plank: 1}, items{rules.Plank: 1}},
		{"a hand of seven", 0.5, items{rules.Plank: 7}, items{rules.Plank: 4}, items{rules.Plank: 7}},
		{"a hand of nine", 0.5, items{rules.Plank: 4, rules.Ingot: 5}, items{rules.Plank: 2, rules.Ingot: 3}, items{rules.Plank: 2, rules.Ingot: 3}},
		{"raw items and rupees", 1, items{rules.Log: 9, rules.Rupee: 9}, items{rules.Log: 9, rules.Rupee: 9}, items{rules.Log: 9, rules.Rupee: 9}},
		{"no share", 0, items{rules.Bread: 9}, items{rules.Bread: 9}, items{rules.Bread: 9}},
		{"a share that floats round badly", 0.28, items{rules.Bread: 25}, items{rules.Bread: 18}, items{rules.Bread: 18}},
		{"everything", 1, items{rules.Bread: 9}, items{}, items{}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			g := newTable(t, func(c *rules.Config) { c.SevenLossShare = tc.share })
			g.settle(blue, 18)
			g.Buildings[18].Chest, g.Teams[red].Wreck, *g.hands(blue) = tc.start, tc.start, tc.start
			was := g.Robber
			g.roll(7)
			g.holds(&g.Buildings[18].Chest, tc.chest)
			g.holds(&g.Teams[red].Wreck, tc.chest)
			g.holds(g.hands(blue), tc.hands)
			if g.Robber == was {
				t.Error("the robber stayed")
			}
		})
	}
}

func TestASevenTakesHalfOfATeamsChestsAsAWhole(t *testing.T) {
	for revision, want := range []int{5, 2} {
		g := newTable(t, func(c *rules.Config) { c.Revision = revision })
		g.settle(blue, 18, 35)
		g.Buildings[18].Chest, g.Buildings[35].Chest = rules.Items{rules.Plank: 1, rules.Bread: 1}, rules.Items{rules.Plank: 1, rules.Ingot: 1}
		g.Teams[blue].Wreck = rules.Items{rules.SpunWool: 1}
		g.roll(7)
		if lost, left := heard[rules.RolledSeven](g)[0].Chests[blue], g.Stock(blue); lost.Total() != want || left.Total() != 5-want {
			t.Errorf("in revision %d five lone items lost %v, and %v is left", revision, lost, left)
		}
	}
}

func TestBalancedDiceDealFromADeck(t *testing.T) {
	g := newTable(t, func(c *rules.Config) { c.BalancedDice = true })
	for range 50 {
		var counts [13]float64
		for range 24 {
			g.Roll(0, g.random)
			if counts[g.LastRoll]++; counts[g.LastRoll] > 6-math.Abs(float64(g.LastRoll-7)) {
				t.Fatalf("one deck dealt %v", counts)
			}
		}
	}
}

func TestTheFirstRollsCanBeKeptFromSevens(t *testing.T) {
	for _, balanced := range []bool{false, true} {
		g := newTable(t, func(c *rules.Config) { c.BalancedDice, c.RollsWithoutSeven = balanced, 100 })
		for _, sevens := range []bool{false, true} {
			for range 100 {
				g.Roll(0, g.random)
			}
			if got := len(heard[rules.RolledSeven](g)); sevens != (got > 0) {
				t.Errorf("the 100 rolls up to number %d had %d sevens", g.Rolls, got)
			}
		}
	}
}
