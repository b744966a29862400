package rules_test

import (
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

func TestOpeningPiecesStayWithTheirTeamUntilTheyArePlaced(t *testing.T) {
	g := newTable(t)
	g.must(g.Propose("blue", "red"))
	partWith := func(piece rules.Item) []error {
		var one rules.Items
		one[piece], g.hands(blue)[piece] = 1, 1
		g.now += time.Minute
		return []error{
			g.Offer("blue", one, g.now), g.PostOffer("blue", one, rules.Items{rules.Plank: 1}, g.now), g.Drop("blue", piece, 1, rules.Point{}, 64),
		}
	}
	for _, c := range []rules.Corner{18, 35} {
		for _, err := range append(partWith(rules.Settlement), partWith(rules.Road)...) {
			g.refuses(err, "opening pieces")
		}
		*g.hands(red) = rules.Items{rules.Plank: 1}
		g.must(g.PostOffer("red", *g.hands(red), rules.Items{rules.Road: 1}, g.now))
		g.refuses(g.TakeOffer("blue", g.LastOffer), "opening pieces")
		g.settle(blue, c)
		g.pave(blue, path{c, c.Neighbours()[0]})
	}
	for _, err := range append(partWith(rules.Settlement), partWith(rules.Road)...) {
		g.must(err)
	}
}

func TestATeammateRecallsOpeningPiecesThatAreKeptTooLong(t *testing.T) {
	g := newTable(t)
	g.must(g.Join("friend", blue))
	wait, chest := g.Config.Scale().OpeningTime(), blue.Chest()
	g.must(g.Take("blue", chest, rules.Settlement, 2))
	g.hands(blue)[rules.Plank] = 1
	g.RecallOpeningPieces("friend", chest, wait-1)
	g.RecallOpeningPieces("red", red.Chest(), wait)
	g.RecallOpeningPieces("blue", chest, wait)
	g.holds(g.hands(blue), rules.Items{rules.Settlement: 2, rules.Plank: 1})

	g.RecallOpeningPieces("friend", chest, wait)
	g.holds(g.hands(blue), rules.Items{rules.Plank: 1})
	g.must(g.Take("friend", chest, rules.Settlement, 2))
	g.RecallOpeningPieces("blue", chest, 2*wait-1)
	g.holds(&g.Settler("friend").Hands, rules.Items{rules.Settlement: 2})
}
