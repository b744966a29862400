package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

// outboxMessage is a message that stays in its sender's record until its receiver has saved the
// outcome. A crash in between sends it again, and the receiver drops the repeat by its [dedupKey].
type outboxMessage struct {
	Seq   uint64          `json:"seq"`
	To    game.RoomID     `json:"to"`
	Topic string          `json:"topic"`
	Body  json.RawMessage `json:"body"`
}

type dedupKey struct {
	From        game.RoomID `json:"from"`
	Incarnation uint64      `json:"birth"`
	Seq         uint64      `json:"seq"`
}

// maxAcked is how many delivered messages may wait to be removed from the outbox in one write.
const maxAcked = 8

// ackPatience is how far off a room's next save may be, for delivered messages to wait for it.
const ackPatience = 15 * time.Second

// maxWaitingBytes is how much a room keeps, in bytes, for rooms that are set aside.
// It has room for about a hundred results.
const maxWaitingBytes = 64 << 10

// deliver sends a room's oldest message, unless one is already under way. Messages to a room that is
// set aside wait for a sidecar that can open it. Beyond maxWaitingBytes, new ones are returned.
func (e *Engine) deliver(from *room) {
	msg, found := e.nextMessage(from)
	if from.delivering || !found {
		return
	}
	from.delivering = true
	e.turns.post(msg.To, func() {
		err := e.receive(msg, dedupKey{from.id, from.incarnation, msg.Seq}, msg.Seq <= from.sentEarlier)
		e.turns.post(from.id, func() { e.delivered(from, msg, err) })
	})
}

func (e *Engine) nextMessage(from *room) (outboxMessage, bool) {
	const envelope = 100
	waiting := 0
	for _, msg := range from.record.Outbox {
		if !from.isAcked(msg) {
			if waiting += len(msg.Body) + envelope; !e.isSetAside(msg.To) || waiting > maxWaitingBytes {
				return msg, true
			}
		}
	}
	return outboxMessage{}, false
}

func (r *room) isAcked(msg outboxMessage) bool {
	return slices.ContainsFunc(r.acked, func(each outboxMessage) bool { return each.Seq == msg.Seq })
}

func (e *Engine) receive(msg outboxMessage, key dedupKey, stale bool) error {
	if msg.To == (game.RoomID{}) {
		// A room restored from a backup reuses its sequence numbers, so the id includes a checksum of the
		// result.
		id := fmt.Sprintf("%x-%d-%x", key.Incarnation, key.Seq, crc32.ChecksumIEEE(msg.Body))
		if err := e.config.Store.AddResult(msg.Topic, id, msg.Body); err != nil {
			return errors.Join(errNotSaved, err)
		}
		if !stale {
			e.config.Website.Recorded(msg.Topic, id)
		}
		return nil
	}
	if r := e.room(msg.To); r != nil && slices.Contains(r.record.Received, key) {
		return nil
	}
	return e.transact(msg.To, game.MayBeNew, func(state game.Room, t *tx) error {
		t.stale = stale
		t.next.Received = append(slices.DeleteFunc(t.next.Received, func(old dedupKey) bool { return !e.mayRepeat(old) }), key)
		return state.Handle(t, game.Message{From: key.From, Topic: msg.Topic, Body: msg.Body})
	})
}

// mayRepeat reports whether a message may still be in its sender's outbox, and so could come again.
func (e *Engine) mayRepeat(key dedupKey) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	sender := e.rooms[key.From]
	return e.setAside[key.From] != nil || sender != nil && sender.incarnation == key.Incarnation &&
		slices.ContainsFunc(sender.outbox, func(msg outboxMessage) bool { return msg.Seq == key.Seq })
}

// delivered handles the outcome of one delivery, and starts the next. It removes delivered messages in
// batches, to save writes.
func (e *Engine) delivered(from *room, msg outboxMessage, err error) {
	switch {
	case errors.Is(err, errNotSaved):
	case err != nil:
		e.config.Log.Warn("A room refused a message", "from", from.id, "to", msg.To, "topic", msg.Topic, "cause", err)
		err = e.removeFromOutbox(from, msg, !from.record.Closed)
	default:
		from.acked = append(from.acked, msg)
		if _, more := e.nextMessage(from); !more && !e.acksCanWait(from) || len(from.acked) >= maxAcked {
			err = e.removeFromOutbox(from, msg, false)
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

// acksCanWait reports whether a room has recorded a result, and has a timer that will soon save it anyway.
// Other messages leave at once, since a receiver that has closed is not deleted until they do.
func (e *Engine) acksCanWait(r *room) bool {
	_, due, found := r.nextTimer()
	elapsed, _ := e.playtime.read()
	return found && due-elapsed-r.clockOffset <= ackPatience &&
		slices.ContainsFunc(r.acked, func(msg outboxMessage) bool { return msg.To == game.RoomID{} })
}

// removeFromOutbox removes a message, and all acked ones, from the sender's outbox. If returned is
// set, the sender hears [game.Returned]; the message is removed even if the sender fails on that.
func (e *Engine) removeFromOutbox(from *room, msg outboxMessage, returned bool) error {
	removed := append(from.acked, msg) //nolint:gocritic // The field is emptied.
	// If the write fails they are sent again, and their receivers drop the repeats.
	from.acked = nil
	rest := slices.DeleteFunc(slices.Clone(from.record.Outbox), func(each outboxMessage) bool {
		return slices.ContainsFunc(removed, func(gone outboxMessage) bool { return gone.Seq == each.Seq })
	})
	var err error
	if returned {
		err = e.run(from, func(state game.Room, t *tx) error {
			t.next.Outbox = rest
			return state.Handle(t, game.Returned{To: msg.To, Topic: msg.Topic, Body: msg.Body})
		})
	} else {
		err = e.saveOutbox(from, rest)
	}
	if returned && err != nil && !errors.Is(err, errNotSaved) {
		return e.removeFromOutbox(from, msg, false)
	}
	for _, each := range removed {
		e.runPendingLater(each.To)
	}
	return err
}

// saveOutbox needs no transaction, since neither the room's state nor its scene changes.
func (e *Engine) saveOutbox(r *room, outbox []outboxMessage) error {
	next := r.record
	next.Outbox = outbox
	encoded, err := next.encode()
	if err == nil {
		err = r.store.Save(r.id, encoded, nil)
	}
	if err != nil {
		e.config.Log.Error("A room's outbox was not saved", "room", r.id, "cause", err)
		return fault{errors.Join(errNotSaved, err)}
	}
	r.record, r.saved, r.saveDeferred = next, encoded, false
	e.mu.Lock()
	r.outbox = outbox
	e.mu.Unlock()
	e.runPending(r)
	return nil
}
