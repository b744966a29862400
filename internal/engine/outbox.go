package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/parlormc/parlor/pkg/game"
)

// letter is a message that stays in its sender's record until its receiver has
// saved what came of it. A crash between the two repeats it, and the receiver
// knows the repeat by its postmark.
type letter struct {
	Seq   uint64          `json:"seq"`
	To    game.RoomID     `json:"to"`
	Topic string          `json:"topic"`
	Body  json.RawMessage `json:"body"`
}

type postmark struct {
	From  game.RoomID `json:"from"`
	Birth uint64      `json:"birth"`
	Seq   uint64      `json:"seq"`
}

// maxArrived is how many letters that have arrived may wait to be struck off together.
const maxArrived = 8

// maxWaitingMail is how much a room keeps, in bytes, for rooms that are set aside.
// It has room for about a hundred results.
const maxWaitingMail = 64 << 10

// deliver sends a room's oldest letter, unless one is already under way. Letters to a room
// that is set aside wait for a sidecar that can open it, and once too many do, new ones are returned.
func (e *Engine) deliver(from *room) {
	l, found := e.nextLetter(from)
	if from.delivering || !found {
		return
	}
	from.delivering = true
	e.turns.post(l.To, func() {
		err := e.receive(l, postmark{from.id, from.birth, l.Seq}, l.Seq <= from.sentEarlier)
		e.turns.post(from.id, func() { e.delivered(from, l, err) })
	})
}

func (e *Engine) nextLetter(from *room) (letter, bool) {
	const envelope = 100
	waiting := 0
	for _, l := range from.record.Outbox {
		if !from.hasArrived(l) {
			if waiting += len(l.Body) + envelope; !e.isSetAside(l.To) || waiting > maxWaitingMail {
				return l, true
			}
		}
	}
	return letter{}, false
}

func (r *room) hasArrived(l letter) bool {
	return slices.ContainsFunc(r.arrived, func(each letter) bool { return each.Seq == l.Seq })
}

func (e *Engine) receive(l letter, mark postmark, stale bool) error {
	if l.To == (game.RoomID{}) {
		// A room from a backup counts its letters again, so the id also tells results apart.
		id := fmt.Sprintf("%x-%d-%x", mark.Birth, mark.Seq, crc32.ChecksumIEEE(l.Body))
		if err := e.config.Store.AddResult(l.Topic, id, l.Body); err != nil {
			return errors.Join(errNotSaved, err)
		}
		return nil
	}
	if r := e.room(l.To); r != nil && slices.Contains(r.record.Heard, mark) {
		return nil
	}
	return e.transact(l.To, game.MayBeNew, func(state game.Room, t *tx) error {
		t.stale = stale
		t.next.Heard = append(slices.DeleteFunc(t.next.Heard, func(old postmark) bool { return !e.mayRepeat(old) }), mark)
		return state.Handle(t, game.Message{From: mark.From, Topic: l.Topic, Body: l.Body})
	})
}

// mayRepeat reports whether a letter may still be in its sender's outbox.
func (e *Engine) mayRepeat(mark postmark) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	sender := e.rooms[mark.From]
	return e.setAside[mark.From] != nil || sender != nil && sender.birth == mark.Birth &&
		slices.ContainsFunc(sender.outbox, func(l letter) bool { return l.Seq == mark.Seq })
}

// delivered strikes off several letters in one write.
func (e *Engine) delivered(from *room, l letter, err error) {
	switch {
	case errors.Is(err, errNotSaved):
	case err != nil:
		e.config.Log.Warn("A room refused a message", "from", from.id, "to", l.To, "topic", l.Topic, "cause", err)
		err = e.strikeOff(from, l, !from.record.Closed)
	default:
		from.arrived = append(from.arrived, l)
		if _, more := e.nextLetter(from); !more || len(from.arrived) >= maxArrived {
			err = e.strikeOff(from, l, false)
		}
	}
	next := func() {
		from.delivering = false
		e.deliver(from)
	}
	if err == nil {
		next()
		return
	}
	e.config.Clock.AfterFunc(retryDelay, func() { e.turns.post(from.id, next) })
}

// strikeOff takes a letter out of its sender's outbox, with those that have arrived, even if the sender fails on having it returned.
func (e *Engine) strikeOff(from *room, l letter, returned bool) error {
	struck := append(from.arrived, l) //nolint:gocritic // The field is emptied.
	// If this fails they are sent again, and known for repeats.
	from.arrived = nil
	err := e.run(from, func(state game.Room, t *tx) error {
		t.next.Outbox = slices.DeleteFunc(t.next.Outbox, func(each letter) bool {
			return slices.ContainsFunc(struck, func(gone letter) bool { return gone.Seq == each.Seq })
		})
		if returned {
			return state.Handle(t, game.Returned{To: l.To, Topic: l.Topic, Body: l.Body})
		}
		return nil
	})
	if returned && err != nil && !errors.Is(err, errNotSaved) {
		return e.strikeOff(from, l, false)
	}
	for _, each := range struck {
		e.followLater(each.To)
	}
	return err
}
