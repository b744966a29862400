package catan_test

import (
	"testing"
	"time"
)

func TestATradeNeedsBothToAcceptTheSameOffers(t *testing.T) {
	tb := newMatch(t, settings{"starting_resources": 2})
	tb.emptyChest(tb.ann)
	tb.emptyChest(tb.bob)
	tb.ann.Run("set.trade bob")
	tb.hears(tb.bob, "Ann wants to trade")
	if _, forced := tb.bob.Menu(); forced {
		t.Error("Ann put a window in front of Bob")
	}
	tb.bob.Run("set.trade")
	tb.ann.Choose("2 planks")
	tb.bob.Choose("2 wool")
	tb.Advance(2 * time.Second)
	tb.ann.Choose("Accept")
	tb.says("Bob's menu", menu(tb.bob), "Ann gives (accepted)", "1 plank | You would get this", "1 wool | Click to take one back")

	tb.bob.Choose("2 bricks")
	tb.says("Bob's menu", menu(tb.bob), "Ann gives (not accepted)")
	tb.ann.Choose("Accept")
	tb.bob.Choose("Accept")
	tb.has(tb.ann, "plank", 2)

	tb.Advance(2 * time.Second)
	tb.ann.Choose("Accept")
	tb.hears(tb.ann, "You traded 1 plank to Bob for 1 brick and 1 wool")
	tb.has(tb.ann, "wool", 3)
	tb.has(tb.bob, "plank", 3)
	if menu(tb.ann)+menu(tb.bob) != "" {
		t.Error("a window is still open")
	}
}

func TestClosingTheWindowCallsOffATrade(t *testing.T) {
	tb := newMatch(t, nil)
	tb.refused(tb.ann, "set.trade Ann", "one of these: Bob")
	tb.ann.Run("set.trade Bob")
	tb.bob.Run("set.trade Ann")
	tb.ann.Dismiss()
	tb.hears(tb.bob, "Ann called off the trade")
	if menu(tb.bob) != "" {
		t.Error("Bob's window is still open")
	}
}

func TestABotAnswersAnOffer(t *testing.T) {
	tb := newMatch(t, settings{"bots": true, "starting_resources": 3})
	tb.emptyChest(tb.ann)
	tb.Advance(10 * time.Second)
	tb.ann.Touch(is("villager"), "")
	tb.hears(tb.ann, "brown_bot: Show me what you have")
	tb.ann.Choose("3 planks")
	tb.hears(tb.ann, "brown_bot: ")
}

func TestATradeCanAskForWhatItWants(t *testing.T) {
	tb := newMatch(t, settings{"starting_resources": 2})
	tb.emptyChest(tb.ann)
	tb.emptyChest(tb.bob)
	tb.ann.Run("set.trade Bob")
	tb.ann.Choose("2 planks")
	tb.ann.Choose("Ask for: ingot")
	tb.ann.Choose("Ask for: ingot")
	tb.bob.Run("set.trade")
	tb.bob.Choose("Ann asks for 2 ingots")
	tb.Advance(2 * time.Second)
	tb.ann.Choose("Accept")
	tb.bob.Choose("Accept")
	tb.hears(tb.ann, "You traded 1 plank to Bob for 2 ingots")
}

func TestAnOfferIsPutToEverybodyAndTeammatesHearOfTheTrade(t *testing.T) {
	tb := newMatch(t, settings{"starting_resources": 2})
	cat := tb.Join("Cat")
	tb.console("set.toteam Cat blue settlers_1")
	tb.emptyChest(tb.ann)
	tb.emptyChest(tb.bob)
	offer := func(planks string) {
		tb.ann.Run("set.trade all")
		tb.ann.Choose("2 settlements")
		tb.ann.Choose(planks)
		tb.ann.Choose("Put it to everybody")
		tb.hears(tb.ann, "needs its opening pieces", "something that you ask for")
		tb.ann.Choose("Ask for: wool")
		tb.ann.Choose("Put it to everybody")
	}
	offer("2 planks")
	tb.hears(tb.bob, "Ann offers 1 plank for 1 wool. [Accept]")
	tb.refused(cat, "set.trade #1", "need 1 wool")
	tb.refused(tb.bob, "set.trade #one", "no longer open")
	tb.bob.Run("set.trade #1")
	tb.hears(cat, "Ann traded 1 plank to Bob for 1 wool")

	tb.Advance(10 * time.Second)
	offer("1 plank")
	tb.bob.Run("set.trade")
	tb.bob.Choose("Ann offers 1 plank for 1 wool")
	tb.hears(tb.bob, "has just changed")
	tb.Advance(time.Second)
	tb.bob.Choose("Ann offers 1 plank for 1 wool")
	tb.has(tb.ann, "wool", 4)
	tb.has(tb.bob, "plank", 4)
}

func TestOpeningPiecesCannotBeLostToATeam(t *testing.T) {
	tb := newMatch(t, nil)
	cat := tb.Join("Cat")
	tb.console("set.toteam Cat blue settlers_1")
	tb.emptyChest(tb.ann)
	tb.ann.Drop("settlement")
	tb.hears(tb.ann, "needs its opening pieces")
	tb.ann.Run("set.trade Bob")
	tb.ann.Choose("2 roads")
	tb.hears(tb.ann, "needs its opening pieces")
	tb.ann.Dismiss()

	// Ann keeps them, and stays busy.
	for range 12 {
		tb.Advance(10 * time.Second)
		tb.ann.Wave("book")
		tb.ann.Dismiss()
	}
	tb.has(tb.ann, "settlement", 2)
	tb.emptyChest(cat)
	tb.has(cat, "settlement", 2)
	tb.has(cat, "road", 2)
	tb.hears(tb.ann, "You had not placed 2 roads and 2 settlements")
}
