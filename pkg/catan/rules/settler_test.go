package rules_test

import (
	"testing"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

func TestChestsOpenOnlyToTheirTeam(t *testing.T) {
	g := newTable(t)
	g.settle(blue, 18)
	chest := rules.Corner(18).Chest()
	g.refuses(g.Take("red", blue.Chest(), rules.Road, 1), "only to blue")
	g.refuses(g.Take("blue", blue.Chest(), rules.Road, 3), "only 2 roads")
	g.must(g.Take("blue", blue.Chest(), rules.Road, 2))
	g.must(g.Store("blue", chest, rules.Road, 1))
	g.refuses(g.Take("red", chest, rules.Road, 1), "only to blue")
	g.refuses(g.Store("blue", rules.Corner(0).Chest(), rules.Road, 1), "no chest")
	g.hands(blue)[rules.Log] = rules.HandSize - 1
	g.refuses(g.Take("blue", chest, rules.Road, 1), "hands are full")
}

func TestItemsStayWithTheTeamThatASettlerLeaves(t *testing.T) {
	g := newTable(t)
	*g.hands(blue), *g.hands(red) = rules.Items{rules.Log: 1}, rules.Items{rules.Rupee: 1}
	g.must(g.Join("blue", blue))
	g.holds(g.hands(blue), rules.Items{rules.Log: 1})
	g.must(g.Join("blue", white))
	g.must(g.Leave("red"))
	g.holds(g.hands(blue), rules.Items{})
	g.holds(&g.Teams[blue].Wreck, rules.Items{rules.Log: 1, rules.Road: 2, rules.Settlement: 2})
	g.holds(&g.Teams[red].Wreck, rules.Items{rules.Rupee: 1, rules.Road: 2, rules.Settlement: 2})
	g.refuses(g.Take("red", red.Chest(), rules.Rupee, 1), "not playing")
}

func TestDeathDropsRawResourcesForAnybodyToPickUp(t *testing.T) {
	g := newTable(t)
	*g.hands(blue), *g.hands(red) = rules.Items{rules.Log: 3, rules.Wheat: 2, rules.Plank: 4}, rules.Items{rules.Rupee: 30}
	_, err := g.Die("blue", rules.Point{X: 1}, 64)
	g.must(err)
	g.holds(g.hands(blue), rules.Items{rules.Log: 1, rules.Wheat: 1, rules.Plank: 4})
	pile := g.Piles[0].ID
	pickUp := func(id string) error { _, err := g.PickUp(id, pile); return err }
	g.must(pickUp("red"))
	g.holds(g.hands(red), rules.Items{rules.Rupee: 30, rules.Log: 2})
	g.refuses(pickUp("red"), "hands are full")
	g.must(pickUp("white"))
	g.holds(g.hands(white), rules.Items{rules.Wheat: 1})
	g.refuses(pickUp("white"), "no longer there")
}

func TestOnePileTooManySendsTheOldestHome(t *testing.T) {
	g := newTable(t)
	g.hands(red)[rules.City] = 1
	g.must(g.Drop("red", rules.City, 1, rules.Point{}, 64))
	for range rules.MaxPiles {
		g.hands(blue)[rules.Log] = 1
		g.must(g.Drop("blue", rules.Log, 1, rules.Point{}, 64))
	}
	if len(g.Piles) != rules.MaxPiles || g.Teams[red].Wreck[rules.City] != 1 {
		t.Errorf("there are %d piles, and red's wreck holds %v", len(g.Piles), g.Teams[red].Wreck)
	}
}

func TestRawResourcesSlowTheirCarrier(t *testing.T) {
	config := rules.Config{RawSlowdown: 0.125}
	for want, hands := range map[float64]rules.Items{1: {rules.Plank: 9}, 0.75: {rules.Log: 1, rules.Fleece: 1}, 0.25: {rules.Log: 32}} {
		if got := config.Pace(&hands); got != want {
			t.Errorf("with %v: got %v, want %v", hands, got, want)
		}
	}
}

func TestItemsHaveNames(t *testing.T) {
	items := rules.Items{rules.ClayBall: 2, rules.SpunWool: 3, rules.City: 2, rules.Knight: 1, rules.ShepherdsCrook: 1}
	if got := items.String(); got != "2 clay balls, 3 wool, 2 cities, 1 knight card and 1 shepherd's crook" {
		t.Errorf("got %q", got)
	}
	for item := range rules.Item(rules.ItemKinds) {
		var read rules.Item
		if err := read.UnmarshalText([]byte(item.Key())); err != nil || read != item || item.Key() == "" {
			t.Errorf("item %d, %q, reads back as %d: %v", item, item.Key(), read, err)
		}
	}
}
