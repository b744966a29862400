package rules_test

import (
	"testing"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

func TestAKnightStealsOneResourceFromARivalOnItsHex(t *testing.T) {
	type items = rules.Items
	for _, tc := range []struct {
		name     string
		revision int
		chosen   *rules.Colour
		luck     uint32
		want     items
	}{
		{"from the leader, unless told", 1, nil, 0, items{rules.Plank: 1}},
		{"from hands as from chests", 1, nil, 3, items{rules.Bread: 1}},
		{"from the one chosen", 1, new(brown), 0, items{rules.Ingot: 1}},
		{"never from one who is not there", 1, new(white), 0, items{rules.Plank: 1}},
		{"never from its own team", 1, new(blue), 0, items{rules.Plank: 1}},
		{"nothing in an older match", 0, nil, 0, items{}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			g := newTable(t, func(c *rules.Config) { c.Revision = tc.revision })
			g.settle(brown, 18)
			g.settle(red, 30, 0)
			g.settle(blue, 29)
			g.Robber, g.Buildings[0].Chest, *g.hands(red) = 0, items{rules.Plank: 1}, items{rules.Bread: 1, rules.Rupee: 5}
			*g.hands(brown), *g.hands(white), g.Buildings[29].Chest = items{rules.Ingot: 1}, items{rules.SpunWool: 1}, items{rules.SpunWool: 1}
			before := g.census()
			g.play(blue, rules.Play{Card: rules.Knight, Hex: middle, Victim: tc.chosen, Luck: tc.luck})
			g.holds(g.hands(blue), tc.want)
			if after := g.census(); after.Refined() != before.Refined() {
				t.Errorf("there was %v, and is %v", before, after)
			}
		})
	}
}

func TestNoveltyWeaponsWorkOnTheRobberOnce(t *testing.T) {
	g := newTable(t)
	desert := g.Robber
	*g.hands(blue) = rules.Items{rules.WetFish: 1, rules.SoupBone: 2, rules.ShepherdsCrook: 1, rules.IronSword: 1}
	g.refuses(g.Wield("blue", rules.ShepherdsCrook, desert), "already in the desert")
	g.knights(red, 1)
	g.refuses(g.Wield("blue", rules.WetFish, desert), "where he stands")
	g.refuses(g.Wield("blue", rules.IronSword, g.Robber), "not afraid")
	g.must(g.Wield("blue", rules.WetFish, g.Robber))
	g.must(g.Wield("blue", rules.SoupBone, g.Robber))
	g.refuses(g.Wield("blue", rules.SoupBone, g.Robber), "already away")
	g.must(g.Wield("blue", rules.ShepherdsCrook, g.Robber))
	g.holds(g.hands(blue), rules.Items{rules.Rupee: 2, rules.SoupBone: 1, rules.IronSword: 1})
	if g.Robber != desert || g.Unguarded {
		t.Errorf("the robber is on hex %d, and unguarded: %v", g.Robber, g.Unguarded)
	}
}
