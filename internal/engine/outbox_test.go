package engine_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

// atEveryWrite has the disk fail after each number of writes in turn, and recovers in both ways.
func atEveryWrite(t *testing.T, writes int, play, check func(*table)) {
	for sound := 1; sound <= writes; sound++ {
		for _, crash := range []bool{true, false} {
			t.Run(fmt.Sprintf("writes=%d,crash=%t", sound, crash), func(t *testing.T) {
				tb := newTable(t, gametest.Config{AllowFaults: true})
				tb.FailWritesAfter(sound)
				play(tb)
				tb.FailWritesAfter(-1)
				if crash {
					tb.Crash(time.Minute)
				}
				tb.Advance(time.Minute)
				check(tb)
			})
		}
	}
}

func TestMessagesArriveOnceAndInOrder(t *testing.T) {
	atEveryWrite(t, 9, func(tb *table) {
		tb.do("a", func(_ *pad, tx game.Tx) {
			tx.Send(tb.pads.ID("b"), "one", nil)
			tx.Send(tb.pads.ID("c"), "aside", nil)
			tx.Send(tb.pads.ID("b"), "two", nil)
			tx.Send(tb.pads.ID("b"), "three", nil)
			tx.Close()
		})
	}, func(tb *table) {
		tb.wantNotes("b", "one two three")
		tb.wantNotes("c", "aside")
		tb.wantRooms("b", "c")
	})
}

func TestAMessageThatClosesItsRoomArrivesOnce(t *testing.T) {
	atEveryWrite(t, 5, func(tb *table) {
		tb.react = func(tx game.Tx, _ game.Event) error {
			if tx.Room().Name == "match" {
				tx.Tell(tb.ann.ID, game.T("Here is your prize"))
				tx.Close()
			}
			return nil
		}
		tb.do("lobby", func(_ *pad, tx game.Tx) { tx.Send(tb.pads.ID("match"), "finish", nil) })
	}, func(tb *table) {
		if heard := tb.ann.Heard(); heard != "Here is your prize" {
			tb.t.Errorf("Ann heard %q", heard)
		}
		tb.wantRooms("lobby")
	})
}

func TestAMessageCarriesItsSenderAndBody(t *testing.T) {
	tb := newTable(t, gametest.Config{})
	var got game.Message
	tb.react = func(_ game.Tx, event game.Event) error { got = event.(game.Message); return nil }

	tb.do("a", func(_ *pad, tx game.Tx) { tx.Send(tb.pads.ID("a"), "score", []int{1, 0}) })

	if got.From != tb.pads.ID("a") || string(got.Body) != "[1,0]" {
		t.Errorf("got %+v", got)
	}
}

func TestARefusedMessageMakesNoRoomAndHoldsUpNoOther(t *testing.T) {
	tb := newTable(t, gametest.Config{})
	tb.react = func(tx game.Tx, _ game.Event) error {
		if tx.Room().Name == "picky" {
			return errRefused
		}
		return nil
	}

	tb.do("a", func(_ *pad, tx game.Tx) {
		tx.Send(tb.pads.ID("picky"), "one", nil)
		tx.Send(tb.pads.ID("b"), "two", nil)
	})

	tb.wantRooms("a", "b")
	tb.wantNotes("a", "one<picky")
}

func TestASenderThatRefusesItsReturnedMessageSendsTheNext(t *testing.T) {
	tb := newTable(t, gametest.Config{})
	tb.react = func(tx game.Tx, _ game.Event) error {
		if tx.Room().Name != "b" {
			return errRefused
		}
		return nil
	}

	tb.do("a", func(_ *pad, tx game.Tx) {
		tx.Send(tb.pads.ID("picky"), "one", nil)
		tx.Send(tb.pads.ID("b"), "two", nil)
	})

	tb.wantNotes("a", "")
	tb.wantNotes("b", "two")
}

func TestANewRoomIsNotTakenForAnOldOneOfItsName(t *testing.T) {
	tb := newTable(t, gametest.Config{})
	for range 2 {
		tb.do("a", func(_ *pad, tx game.Tx) { tx.Send(tb.pads.ID("b"), "result", nil); tx.Close() })
	}
	tb.wantNotes("b", "result result")
}

func TestAMessageWaitsForARoomThatCannotBeOpened(t *testing.T) {
	tb := newTable(t, gametest.Config{AllowFaults: true})
	ledgers := tb.pads
	ledgers.Name = "ledger"
	tb.Crash(0, tb.game(tb.pads, ledgers))
	tb.do("a", func(_ *pad, tx game.Tx) { tx.Send(ledgers.ID("ratings"), "one", nil) })
	broken := ledgers
	broken.Version, broken.Migrate = 2, func(int, json.RawMessage) (json.RawMessage, error) { return nil, errRefused }
	tb.Crash(0, tb.game(tb.pads, broken))

	tb.do("a", func(_ *pad, tx game.Tx) {
		tx.Send(ledgers.ID("ratings"), "two", nil)
		tx.Send(tb.pads.ID("b"), "aside", nil)
		tx.Send(ledgers.ID("ratings"), "three", nil)
	})

	tb.wantNotes("b", "aside")
	tb.Crash(0, tb.game(tb.pads, ledgers))
	tb.wantNotes("ratings", "one two three")
	tb.wantNotes("b", "aside")
}

func TestMessagesThatWaitCannotMakeTheirSenderGrowWithoutEnd(t *testing.T) {
	tb := newTable(t, gametest.Config{AllowFaults: true})
	ledgers := tb.pads
	ledgers.Name = "ledger"
	tb.Crash(0, tb.game(tb.pads, ledgers))
	tb.do("a", func(_ *pad, tx game.Tx) { tx.Send(ledgers.ID("ratings"), "one", nil) })
	tb.Crash(0, tb.game(tb.pads))

	for _, topic := range []string{"two", "three", "four", "five"} {
		tb.do("a", func(_ *pad, tx game.Tx) { tx.Send(ledgers.ID("ratings"), topic, strings.Repeat("x", 30<<10)) })
	}

	tb.wantNotes("a", "four<ratings five<ratings")
	tb.Crash(0, tb.game(tb.pads, ledgers))
	tb.wantNotes("ratings", "one two three")
}

func TestRoomsThatCloseWithMessagesForEachOtherBothGo(t *testing.T) {
	tb := newTable(t, gametest.Config{})
	tb.react = func(tx game.Tx, event game.Event) error {
		message := event.(game.Message)
		if message.Topic == "goodbye" {
			tx.Send(message.From, "farewell", nil)
		}
		tx.Tell(tb.ann.ID, game.Plain(message.Topic))
		tx.Close()
		return nil
	}

	tb.do("a", func(_ *pad, tx game.Tx) {
		tx.Send(tb.pads.ID("b"), "goodbye", nil)
		tx.Send(tb.pads.ID("b"), "postscript", nil)
		tx.Close()
	})
	tb.Advance(time.Minute)

	if heard := tb.ann.Heard(); heard != "goodbye\nfarewell\npostscript" && heard != "goodbye\npostscript\nfarewell" {
		t.Errorf("Ann heard %q", heard)
	}
	tb.wantRooms()
}

func TestAClosedRoomsNameIsFreeWhileItsMessagesAreUnderWay(t *testing.T) {
	tb := newTable(t, gametest.Config{AllowFaults: true})
	tb.FailWritesAfter(1)
	tb.do("a", func(p *pad, tx game.Tx) { p.note("old"); tx.Send(tb.pads.ID("b"), "result", nil); tx.Close() })
	tb.FailWritesAfter(-1)
	tb.wantListed()

	tb.write("a", "new")
	tb.Advance(time.Minute)

	tb.wantNotes("a", "new")
	tb.wantNotes("b", "result")
}
