package rules_test

import (
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

// newOffer has blue offering everybody two planks for an ingot, a second ago.
func newOffer(t *testing.T) *table {
	g := newTable(t)
	*g.hands(blue), *g.hands(red), *g.hands(white) = rules.Items{rules.Plank: 4}, rules.Items{rules.Ingot: 1}, rules.Items{rules.Ingot: 1}
	g.must(g.PostOffer("blue", rules.Items{rules.Plank: 2}, rules.Items{rules.Ingot: 1}, 0))
	g.now = time.Second
	return g
}

func TestTheFirstToTakeAnOpenOfferGetsIt(t *testing.T) {
	g := newOffer(t)
	g.refuses(g.TakeOffer("blue", 1), "your own")
	g.refuses(g.TakeOffer("brown", 1), "you need 1 ingot")
	g.must(g.TakeOffer("red", 1))
	g.refuses(g.TakeOffer("white", 1), "no longer open")
	g.holds(g.hands(blue), rules.Items{rules.Plank: 2, rules.Ingot: 1})
	g.holds(g.hands(red), rules.Items{rules.Plank: 2})
}

func TestHowAnOpenOfferEnds(t *testing.T) {
	for name, end := range map[string]func(*table){
		"withdrawn": func(g *table) { g.WithdrawOffer("blue") },
		"spent":     func(g *table) { g.must(g.Store("blue", blue.Chest(), rules.Plank, 3)) },
		"left":      func(g *table) { g.must(g.Leave("blue")) },
		"lapsed":    func(g *table) { g.Roll(rules.OfferLife, g.random) },
		"replaced": func(g *table) {
			g.must(g.PostOffer("blue", rules.Items{rules.Plank: 1}, rules.Items{rules.Ingot: 1}, time.Minute))
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := newOffer(t)
			end(g)
			g.refuses(g.TakeOffer("red", 1), "no longer open")
		})
	}
}

func TestOffersThatAreRefused(t *testing.T) {
	g, plank := newOffer(t), rules.Items{rules.Plank: 1}
	g.refuses(g.PostOffer("blue", plank, plank, g.now), "wait 9 s")
	g.refuses(g.PostOffer("red", plank, plank, g.now), "you need 1 plank")
	g.refuses(g.PostOffer("red", rules.Items{}, plank, g.now), "something that you give")
	g.refuses(g.PostOffer("red", *g.hands(red), rules.Items{rules.Plank: -1}, g.now), "at least one")
	g.refuses(g.PostOffer("red", *g.hands(red), rules.Items{rules.Plank: 33}, g.now), "ask for less")
	g.hands(red)[rules.Log] = rules.HandSize - 1
	g.refuses(g.TakeOffer("red", 1), "hands are full")
}
