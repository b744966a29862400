package rules_test

import (
	"testing"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

func (g *table) craft(id rules.RecipeID, atWorkbench bool) error {
	_, err := g.Craft("blue", id, atWorkbench, g.random)
	return err
}

func TestWhatRecipesCostAndMake(t *testing.T) {
	type items = rules.Items
	for _, tc := range []struct {
		id         rules.RecipeID
		title      string
		cost, made items
		workbench  bool
	}{
		{rules.MakeRoad, "road", items{rules.Plank: 1, rules.FiredBrick: 1}, items{rules.Road: 1}, false},
		{rules.MakeSettlement, "settlement", items{rules.Plank: 1, rules.FiredBrick: 1, rules.Bread: 1, rules.SpunWool: 1}, items{rules.Settlement: 1}, false},
		{rules.MakeCity, "city", items{rules.Bread: 2, rules.Ingot: 3}, items{rules.City: 1}, true},
		{rules.Refine(rules.Wool), "refine wool", items{rules.Fleece: 6}, items{rules.SpunWool: 1}, true},
		{rules.Sell(rules.Ore), "sell ingot", items{rules.Ingot: 4}, items{rules.Rupee: 2}, false},
		{rules.Buy(rules.Lumber), "buy plank", items{rules.Rupee: 2}, items{rules.Plank: 1}, false},
	} {
		t.Run(tc.title, func(t *testing.T) {
			g := newTable(t)
			g.refuses(g.craft(tc.id, true), "you still need "+tc.cost.String())
			*g.hands(blue) = tc.cost
			if tc.workbench {
				g.refuses(g.craft(tc.id, false), "needs a workbench")
			}
			g.must(g.craft(tc.id, tc.workbench))
			g.holds(g.hands(blue), tc.made)
			if tc.id.String() != tc.title {
				t.Errorf("it is called %q", tc.id)
			}
		})
	}
}

func TestNoRecipeCanOverfillHands(t *testing.T) {
	g := newTable(t, func(c *rules.Config) { c.RefineAmount = 1 })
	g.settle(blue, g.Layout.Ports[1].Edge.Ends()[0])
	for id := range rules.RecipeID(rules.Recipes) {
		if recipe := g.Recipe(blue, id); recipe.Count > recipe.Cost.Total() {
			t.Errorf("%v makes %d from %v", recipe.ID, recipe.Count, recipe.Cost)
		}
	}
}

func TestPortsServeTheirTeamInEveryMatch(t *testing.T) {
	for end := range 2 {
		g := newTable(t)
		general, special := g.Layout.Ports[0], g.Layout.Ports[3]
		other := (special.Resource + 1) % rules.Resources
		g.settle(blue, special.Edge.Ends()[end])
		got := [5]int{g.Rate(blue, special.Resource), g.Rate(blue, other)}
		g.settle(blue, general.Edge.Ends()[end])
		got[2], got[3], got[4] = g.Rate(blue, special.Resource), g.Rate(blue, other), g.Rate(red, other)
		if got != [5]int{2, 4, 2, 3, 4} {
			t.Errorf("the rates were %v", got)
		}
		g.hands(blue)[other.Refined()] = 3
		g.must(g.craft(rules.Sell(other), false))
		g.holds(g.hands(blue), rules.Items{rules.Rupee: 2})
	}
}

func TestTheDeckIsDrawnOnce(t *testing.T) {
	g := newTable(t)
	for drawn := range 26 {
		h := g.hands(blue)
		h[rules.Ingot], h[rules.Bread], h[rules.SpunWool] = 1, 1, 1
		if drawn < 25 {
			g.must(g.craft(rules.MakeCard, false))
		}
	}
	g.refuses(g.craft(rules.MakeCard, false), "has been drawn")
	g.holds(g.hands(blue), rules.Items{
		rules.Knight: 14, rules.RoadBuilding: 2, rules.YearOfPlenty: 2, rules.Monopoly: 2, rules.VictoryPoint: 5,
		rules.Ingot: 1, rules.Bread: 1, rules.SpunWool: 1,
	})
}
