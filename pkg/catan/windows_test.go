package catan_test

import (
	"testing"
	"time"
)

func TestOpeningAndClosingAMenuNeedsNoDisk(t *testing.T) {
	tb := newMatch(t, nil)
	tb.emptyChest(tb.ann)
	check := func(what string, open func()) {
		t.Helper()
		writes := tb.Writes()
		tb.Advance(time.Second)
		open()
		opened := menu(tb.ann) != ""
		tb.ann.Dismiss()
		if left := menu(tb.ann); !opened || left != "" || tb.Writes() != writes {
			t.Errorf("%s: opened %v, left %q, and took %d writes", what, opened, left, tb.Writes()-writes)
		}
	}
	check("the chest", func() { tb.openChest(tb.ann) })
	check("the book", func() { tb.ann.Wave("book") })
	check("the command", func() { tb.ann.Run("set.craft") })
	check("the offers", func() { tb.ann.Run("set.trade") })
	check("a draft", func() { tb.ann.Run("set.trade"); tb.ann.Choose("Make an offer") })
	tb.settle(tb.ann, 20)
	check("the workbench", func() { tb.useWorkbench(tb.ann, "") })
}

func TestATradeThatClosingItsMenuCalledOffStaysOff(t *testing.T) {
	tb := newMatch(t, settings{"bots": true})
	for name, leave := range map[string]func(){"closing": tb.ann.Dismiss, "another menu": func() { tb.ann.Wave("book") }} {
		tb.ann.Run("set.trade brown_bot")
		leave()
		tb.Crash(time.Second)
		if tb.ann.Run("set.trade"); menu(tb.ann) != "Make an offer to everybody | To trade with one player, type /set.trade and their name" {
			t.Errorf("after %s and a crash, /set.trade shows %q", name, menu(tb.ann))
		}
	}
}
