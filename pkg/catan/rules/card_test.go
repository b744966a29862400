package rules_test

import (
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

func TestCardsThatGiveOverflowToTheWreck(t *testing.T) {
	g := newTable(t)
	g.Teams[blue].Wreck, *g.hands(blue) = rules.Items{}, rules.Items{rules.Log: 27}
	g.play(blue, rules.Play{Card: rules.RoadBuilding})
	g.play(blue, rules.Play{Card: rules.YearOfPlenty})
	g.holds(g.hands(blue), rules.Items{rules.Log: 27, rules.Road: 2, rules.Rupee: 3})
	g.holds(&g.Teams[blue].Wreck, rules.Items{rules.Rupee: 1})
}

func TestABrickMonopolyRobsRivalsHandsAndChestsButNotTheirRoads(t *testing.T) {
	g := newTable(t)
	g.settle(red, 18)
	g.must(g.Join("friend", blue))
	g.Settler("friend").Hands = rules.Items{rules.FiredBrick: 1}
	*g.hands(red) = rules.Items{rules.FiredBrick: 2, rules.Road: 1, rules.ClayBall: 1}
	g.Buildings[18].Chest[rules.FiredBrick], g.Teams[white].Wreck[rules.FiredBrick], g.Teams[blue].Wreck[rules.FiredBrick] = 3, 4, 5
	g.play(blue, rules.Play{Card: rules.Monopoly, Resource: rules.Brick})
	g.holds(g.hands(blue), rules.Items{rules.FiredBrick: 9})
	g.holds(g.hands(red), rules.Items{rules.Road: 1, rules.ClayBall: 1})
	g.holds(&g.Teams[white].Wreck, rules.Items{rules.Road: 2, rules.Settlement: 2})
	if news := heard[rules.Played](g); news[0].Robbed != [...]int{0, 5, 0, 4} {
		t.Errorf("the teams lost %v", news[0].Robbed)
	}
}

func TestATeamSharesACooldownThatPointsIgnore(t *testing.T) {
	g := newTable(t)
	g.must(g.Join("friend", blue))
	g.Settler("friend").Hands = rules.Items{rules.Knight: 1, rules.VictoryPoint: 1}
	g.knights(blue, 1)
	elsewhere := rules.Play{Card: rules.Knight, Hex: (g.Robber + 1) % rules.Hexes}
	g.refuses(g.Play("friend", elsewhere, g.now+10*time.Second), "wait 20 s")
	if g.Points(blue) != 0 {
		t.Error("a card in hand scored")
	}
	g.must(g.Play("friend", rules.Play{Card: rules.VictoryPoint}, g.now+10*time.Second))
	g.refuses(g.Play("friend", rules.Play{Card: rules.Knight, Hex: g.Robber}, g.now+30*time.Second), "already here")
	g.must(g.Play("friend", elsewhere, g.now+30*time.Second))
	if g.Points(blue) != 1 || g.Robber != elsewhere.Hex {
		t.Errorf("blue has %d points, and the robber is on hex %d", g.Points(blue), g.Robber)
	}
}
