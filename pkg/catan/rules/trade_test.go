package rules_test

import (
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

// newMarket has blue offering two planks for red's ingot, a second ago.
func newMarket(t *testing.T) *table {
	g := newTable(t)
	*g.hands(blue), *g.hands(red) = rules.Items{rules.Plank: 3}, rules.Items{rules.Ingot: 2}
	g.must(g.Propose("blue", "red"))
	g.must(g.Offer("blue", rules.Items{rules.Plank: 2}, 0))
	g.must(g.Offer("red", rules.Items{rules.Ingot: 1}, 0))
	g.now = time.Second
	return g
}

func TestATradeSwapsWhenBothAccept(t *testing.T) {
	g := newMarket(t)
	g.must(g.Accept("red", g.now))
	g.holds(g.hands(red), rules.Items{rules.Ingot: 2})
	g.must(g.Accept("blue", g.now))
	g.holds(g.hands(blue), rules.Items{rules.Plank: 1, rules.Ingot: 1})
	g.holds(g.hands(red), rules.Items{rules.Plank: 2, rules.Ingot: 1})
	g.refuses(g.Accept("blue", g.now), "not trading")
}

func TestAChangeWithdrawsConsentAndCannotCatchAClick(t *testing.T) {
	g := newMarket(t)
	g.must(g.Accept("red", g.now))
	g.must(g.Offer("blue", rules.Items{rules.Plank: 1}, g.now))
	g.must(g.Accept("blue", g.now))
	g.refuses(g.Accept("red", g.now+time.Second-1), "just changed")
	g.holds(g.hands(red), rules.Items{rules.Ingot: 2})
	g.must(g.Offer("blue", rules.Items{rules.Plank: 3}, g.now))
	g.must(g.Accept("red", g.now+time.Second))
	g.holds(g.hands(red), rules.Items{rules.Ingot: 2})
}

func TestWhatIsGoneCannotBeTraded(t *testing.T) {
	g := newMarket(t)
	g.refuses(g.Offer("blue", rules.Items{rules.Plank: 4}, g.now), "you need 4 planks")
	g.refuses(g.Offer("blue", rules.Items{rules.Ingot: -1}, g.now), "at least one")
	g.must(g.Accept("blue", g.now))
	g.must(g.Store("blue", blue.Chest(), rules.Plank, 2))
	g.refuses(g.Accept("red", g.now), "they no longer have 1 plank")
	g.refuses(g.Accept("blue", g.now), "you no longer have 1 plank")
	g.must(g.Offer("blue", rules.Items{rules.Plank: 2}, g.now))
	own, _ := g.TradeOf("blue")
	g.holds(&own.Offer, rules.Items{rules.Plank: 1})
}

func TestFullHandsRefuseATrade(t *testing.T) {
	g := newMarket(t)
	g.hands(red)[rules.Log] = rules.HandSize - 2
	g.refuses(g.Accept("red", g.now), "your hands are full")
	g.refuses(g.Accept("blue", g.now), "their hands")
}

func TestWhoMayTrade(t *testing.T) {
	g := newMarket(t)
	g.must(g.Propose("red", "blue"))
	g.refuses(g.Propose("white", "white"), "yourself")
	g.refuses(g.Propose("white", "stranger"), "not playing")
	g.refuses(g.Propose("white", "red"), "somebody else")
	g.refuses(g.Propose("red", "white"), "already trading")
	g.must(g.Leave("blue"))
	g.must(g.Propose("red", "white"))
	g.refuses(g.Accept("white", g.now), "nothing is on offer")
	g.must(g.Cancel("white"))
	if news := heard[rules.TradeCancelled](g); len(news) != 2 || len(g.Trades) != 0 {
		t.Errorf("the news was %v, and %d trades are open", news, len(g.Trades))
	}
}
