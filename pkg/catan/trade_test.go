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
