package rules_test

import (
	"testing"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

func TestEveryTeamFindsItsOpeningPiecesOnce(t *testing.T) {
	g := newTable(t)
	for team := range rules.Colour(rules.Colours) {
		g.must(g.Join("second "+team.String(), team))
		g.holds(&g.Teams[team].Wreck, rules.Items{rules.Settlement: 2, rules.Road: 2})
	}
}

func TestWhereSettlementsMayGo(t *testing.T) {
	g := newTable(t)
	g.refuses(g.Settle("blue", 18), "you need 1 settlement")
	g.settle(blue, 18)
	g.refuses(g.trySettle(red, 18), "already a building")
	g.refuses(g.trySettle(red, 24), "next to another")
	g.refuses(g.trySettle(blue, 23), "next to another")
	g.refuses(g.trySettle(blue, 54), "no such place")
	g.settle(blue, 0)
	g.refuses(g.trySettle(blue, 30), "build a road")
	g.pave(blue, path{18, 23}, path{18, 24, 30})
	g.settle(blue, 30)
}

func TestUpgradingDoesNotReopenTheOpening(t *testing.T) {
	g := newTable(t)
	g.settle(blue, 18, 0)
	g.must(g.tryUpgrade(blue, 18))
	g.must(g.tryUpgrade(blue, 0))
	g.refuses(g.trySettle(blue, 53), "build a road")
}

func TestWhereRoadsMayGo(t *testing.T) {
	g := newTable(t)
	g.refuses(g.tryRoad(blue, 18, 24), "must join")
	g.settle(blue, 18)
	g.settle(red, 30)
	g.pave(blue, path{18, 24})
	g.refuses(g.tryRoad(blue, 24, 30), "first two roads")
	g.refuses(g.tryRoad(red, 18, 24), "already a road")
	g.pave(blue, path{18, 23}, path{24, 30})
	g.refuses(g.tryRoad(blue, 30, 35), "rival's building")
}

func TestATeamWhoseDoorstepsAreTakenCanStillBuildOn(t *testing.T) {
	g := newTable(t)
	g.settle(blue, 0)
	g.settle(red, 1)
	g.pave(blue, path{0, 3})
	g.pave(red, path{1, 5}, path{1, 4, 0})
	g.pave(blue, path{3, 7})
}

// coast is the shore, clockwise from the north-west.
var coast = path{0, 4, 1, 5, 2, 6, 10, 15, 20, 26, 32, 37, 42, 46, 50, 53, 49, 52, 48, 51, 47, 43, 38, 33, 27, 21, 16, 11, 7, 3}

func TestATeamRunsOutOfPieces(t *testing.T) {
	g := newTable(t, toPoints(20))
	g.settle(blue, coast[1], coast[25])
	g.pave(blue, coast[:16])
	g.refuses(g.tryRoad(blue, coast[15], coast[16]), "all 15")
	g.settle(blue, coast[3], coast[5], coast[7])
	g.refuses(g.trySettle(blue, coast[9]), "all 5")
	for i := 1; i <= 7; i += 2 {
		g.must(g.tryUpgrade(blue, coast[i]))
	}
	g.settle(blue, coast[9])
	g.refuses(g.tryUpgrade(blue, coast[9]), "all 4")
	g.refuses(g.tryUpgrade(blue, coast[1]), "already a city")
	g.refuses(g.tryUpgrade(red, coast[9]), "your own settlements")
	if got := g.Points(blue); got != 4*2+2+2 {
		t.Errorf("four cities, two settlements and the longest road score %d", got)
	}
}

func TestChestsComeWithTheToolsOfTheirHexes(t *testing.T) {
	g := newTable(t)
	for i, terrain := range []rules.Terrain{rules.Forest, rules.Pasture, rules.Desert} {
		g.Layout.Tiles[rules.Corner(18).Hexes()[i]].Terrain = terrain
	}
	g.settle(blue, 18)
	g.holds(&g.Buildings[18].Chest, rules.Items{rules.WoodenAxe: 1, rules.DullShears: 1, rules.WoodenSword: 1})
	g.must(g.tryUpgrade(blue, 18))
	g.holds(&g.Buildings[18].Chest, rules.Items{
		rules.WoodenAxe: 1, rules.DullShears: 1, rules.WoodenSword: 2, rules.IronAxe: 1, rules.IronShears: 1, rules.IronSword: 1,
	})
}
