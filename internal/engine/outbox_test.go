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
func atEveryWrite(t *testing.T, writes int, play, check func(*fixture)) {
	for sound := 1; sound <= writes; sound++ {
		for _, crash := range []bool{true, false} {
			t.Run(fmt.Sprintf("writes=%d,crash=%t", sound, crash), func(t *testing.T) {
				fx := newFixture(t, gametest.Config{AllowFaults: true})
				fx.FailWritesAfter(sound)
				play(fx)
				fx.FailWritesAfter(-1)
				if crash {
					fx.Crash(time.Minute)
				}
				fx.Advance(time.Minute)
				check(fx)
			})
		}
	}
}

func TestMessagesArriveOnceAndInOrder(t *testing.T) {
	atEveryWrite(t, 9, func(fx *fixture) {
		fx.do("a", func(_ *pad, tx game.Tx) {
			tx.Send(fx.pads.ID("b"), "one", nil)
			tx.Send(fx.pads.ID("c"), "aside", nil)
			tx.Send(fx.pads.ID("b"), "two", nil)
			tx.Send(fx.pads.ID("b"), "three", nil)
			tx.Close()
		})
	}, func(fx *fixture) {
		fx.wantNotes("b", "one two three")
		fx.wantNotes("c", "aside")
		fx.wantRooms("b", "c")
	})
}

func TestAMessageThatClosesItsRoomArrivesOnce(t *testing.T) {
	atEveryWrite(t, 5, func(fx *fixture) {
		fx.react = func(tx game.Tx, _ game.Event) error {
			if tx.Room().Name == "match" {
				tx.Tell(fx.ann.ID, game.T("Here is your prize"))
				tx.Close()
			}
			return nil
		}
		fx.do("lobby", func(_ *pad, tx game.Tx) { tx.Send(fx.pads.ID("match"), "finish", nil) })
	}, func(fx *fixture) {
		if heard := fx.ann.Heard(); heard != "Here is your prize" {
			fx.t.Errorf("Ann heard %q", heard)
		}
		fx.wantRooms("lobby")
	})
}

func TestAMessageCarriesItsSenderAndBody(t *testing.T) {
	fx := newFixture(t, gametest.Config{})
	var got game.Message
	fx.react = func(_ game.Tx, event game.Event) error { got = event.(game.Message); return nil }

	fx.do("a", func(_ *pad, tx game.Tx) { tx.Send(fx.pads.ID("a"), "score", []int{1, 0}) })

	if got.From != fx.pads.ID("a") || string(got.Body) != "[1,0]" {
		t.Errorf("got %+v", got)
	}
}

func TestARefusedMessageMakesNoRoomAndHoldsUpNoOther(t *testing.T) {
	fx := newFixture(t, gametest.Config{})
	fx.react = func(tx game.Tx, _ game.Event) error {
		if tx.Room().Name == "picky" {
			return errRefused
		}
		return nil
	}

	fx.do("a", func(_ *pad, tx game.Tx) {
		tx.Send(fx.pads.ID("picky"), "one", nil)
		tx.Send(fx.pads.ID("b"), "two", nil)
	})

	fx.wantRooms("a", "b")
	fx.wantNotes("a", "one<picky")
}

func TestASenderThatRefusesItsReturnedMessageSendsTheNext(t *testing.T) {
	fx := newFixture(t, gametest.Config{})
	fx.react = func(tx game.Tx, _ game.Event) error {
		if tx.Room().Name != "b" {
			return errRefused
		}
		return nil
	}

	fx.do("a", func(_ *pad, tx game.Tx) {
		tx.Send(fx.pads.ID("picky"), "one", nil)
		tx.Send(fx.pads.ID("b"), "two", nil)
	})

	fx.wantNotes("a", "")
	fx.wantNotes("b", "two")
}

func TestANewRoomIsNotTakenForAnOldOneOfItsName(t *testing.T) {
	fx := newFixture(t, gametest.Config{})
	for range 2 {
		fx.do("a", func(_ *pad, tx game.Tx) { tx.Send(fx.pads.ID("b"), "result", nil); tx.Close() })
	}
	fx.wantNotes("b", "result result")
}

func TestAMessageWaitsForARoomThatCannotBeOpened(t *testing.T) {
	fx := newFixture(t, gametest.Config{AllowFaults: true})
	ledgers := fx.pads
	ledgers.Name = "ledger"
	fx.Crash(0, fx.game(fx.pads, ledgers))
	fx.do("a", func(_ *pad, tx game.Tx) { tx.Send(ledgers.ID("ratings"), "one", nil) })
	broken := ledgers
	broken.Version, broken.Migrate = 2, func(int, json.RawMessage) (json.RawMessage, error) { return nil, errRefused }
	fx.Crash(0, fx.game(fx.pads, broken))

	fx.do("a", func(_ *pad, tx game.Tx) {
		tx.Send(ledgers.ID("ratings"), "two", nil)
		tx.Send(fx.pads.ID("b"), "aside", nil)
		tx.Send(ledgers.ID("ratings"), "three", nil)
	})

	fx.wantNotes("b", "aside")
	fx.Crash(0, fx.game(fx.pads, ledgers))
	fx.wantNotes("ratings", "one two three")
	fx.wantNotes("b", "aside")
}

func TestMessagesThatWaitCannotMakeTheirSenderGrowWithoutEnd(t *testing.T) {
	fx := newFixture(t, gametest.Config{AllowFaults: true})
	ledgers := fx.pads
	ledgers.Name = "ledger"
	fx.Crash(0, fx.game(fx.pads, ledgers))
	fx.do("a", func(_ *pad, tx game.Tx) { tx.Send(ledgers.ID("ratings"), "one", nil) })
	fx.Crash(0, fx.game(fx.pads))

	for _, topic := range []string{"two", "three", "four", "five"} {
		fx.do("a", func(_ *pad, tx game.Tx) { tx.Send(ledgers.ID("ratings"), topic, strings.Repeat("x", 30<<10)) })
	}

	fx.wantNotes("a", "four<ratings five<ratings")
	fx.Crash(0, fx.game(fx.pads, ledgers))
	fx.wantNotes("ratings", "one two three")
}

func TestRoomsThatCloseWithMessagesForEachOtherBothGo(t *testing.T) {
	fx := newFixture(t, gametest.Config{})
	fx.react = func(tx game.Tx, event game.Event) error {
		message := event.(game.Message)
		if message.Topic == "goodbye" {
			tx.Send(message.From, "farewell", nil)
		}
		tx.Tell(fx.ann.ID, game.Plain(message.Topic))
		tx.Close()
		return nil
	}

	fx.do("a", func(_ *pad, tx game.Tx) {
		tx.Send(fx.pads.ID("b"), "goodbye", nil)
		tx.Send(fx.pads.ID("b"), "postscript", nil)
		tx.Close()
	})
	fx.Advance(time.Minute)

	if heard := fx.ann.Heard(); heard != "goodbye\nfarewell\npostscript" && heard != "goodbye\npostscript\nfarewell" {
		t.Errorf("Ann heard %q", heard)
	}
	fx.wantRooms()
}

func TestAClosedRoomsNameIsFreeWhileItsMessagesAreUnderWay(t *testing.T) {
	fx := newFixture(t, gametest.Config{AllowFaults: true})
	fx.FailWritesAfter(1)
	fx.do("a", func(p *pad, tx game.Tx) { p.note("old"); tx.Send(fx.pads.ID("b"), "result", nil); tx.Close() })
	fx.FailWritesAfter(-1)
	fx.wantListed()

	fx.write("a", "new")
	fx.Advance(time.Minute)

	fx.wantNotes("a", "new")
	fx.wantNotes("b", "result")
}

func TestAMessageThatDoesNothingCostsItsReceiverNoWrite(t *testing.T) {
	fx := newFixture(t, gametest.Config{})
	fx.write("b", "kept")
	before := fx.Writes()

	fx.do("a", func(_ *pad, tx game.Tx) { tx.Send(fx.pads.ID("b"), undoTopic, nil) })

	if writes := fx.Writes() - before; writes != 2 {
		t.Errorf("it took %d writes, want only the sender's two", writes)
	}
}

func TestAMessageThatDidNothingDoesNotComeAgainAfterALaterOne(t *testing.T) {
	atEveryWrite(t, 5, func(fx *fixture) {
		fx.write("b", "kept")
		if fx.try("a", func(_ *pad, tx game.Tx) error {
			tx.Send(fx.pads.ID("b"), undoTopic, nil)
			tx.Send(fx.pads.ID("b"), "draft", nil)
			return nil
		}) != nil {
			fx.FailWritesAfter(-1)
			fx.write("b", "draft")
		}
	}, func(fx *fixture) { fx.wantNotes("b", "kept draft") })
}

func TestAMessageThatOnlySpeaksIsHeardOnce(t *testing.T) {
	atEveryWrite(t, 3, func(fx *fixture) {
		fx.react = func(tx game.Tx, event game.Event) error {
			if _, ok := event.(game.Message); ok {
				tx.Tell(fx.ann.ID, game.T("Hello"))
			}
			return nil
		}
		fx.do("a", func(_ *pad, tx game.Tx) { tx.Send(tx.Room(), undoTopic, nil) })
	}, func(fx *fixture) {
		if heard := fx.ann.Heard(); heard != "Hello" {
			fx.t.Errorf("Ann heard %q", heard)
		}
	})
}
