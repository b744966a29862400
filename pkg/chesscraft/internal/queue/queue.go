// Package queue finds a board or a table for those who want to play, and keeps them in order while none is free.
// It imports neither boards nor tables.
package queue

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
)

// The topics of the queue's messages.
const (
	bookTopic   = "book"
	cancelTopic = "cancel"
	seatedTopic = "seated"
)

// maxWaiting keeps the queue's record within its limit. A tournament's games are let in beyond it.
const maxWaiting = 200

// Kind returns the kind of the queue's one room.
func Kind() game.Kind[*Room] {
	return game.Kind[*Room]{Name: venue.QueueKind, Version: 1, New: func() *Room { return new(Room) }}
}

// ID returns the id of the queue's room, which exists only while somebody waits.
func ID() game.RoomID { return Kind().ID("main") }

// Room is the bookings that wait for a board, the earliest first. It claims nobody, so they can watch meanwhile.
type Room struct {
	Waiting []entry `json:"waiting"`
}

type entry struct {
	Booking
	Key uint64 `json:"key"`
	// Called is when, by the room's clock, a tournament's game first had a board but not its players.
	Called *time.Duration `json:"called,omitempty"`
}

// Book has a tournament's game started at the next free board. The pairing's origin hears what becomes of it.
func Book(tx game.Tx, p match.Pairing) { tx.Send(ID(), bookTopic, p) }

// Cancel drops the bookings of a transaction's room that are still waiting.
func Cancel(tx game.Tx) { tx.Send(ID(), cancelTopic, nil) }

// Handle implements [game.Room].
func (q *Room) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Message:
		if err := q.receive(tx, event); err != nil {
			return err
		}
		q.carryOn(tx)
	case game.Timer:
		q.search(tx)
	case game.Finished:
		found, _ := event.Result.([]absence)
		q.handleAbsences(tx, found)
		q.carryOn(tx)
	case game.Resumed:
		q.carryOn(tx)
	}
	return nil
}

// Describe implements [game.Room].
func (*Room) Describe(game.Scene) {}

func (q *Room) receive(tx game.Tx, message game.Message) error {
	switch message.Topic {
	case bookTopic:
		b := Booking{Pairing: new(match.Pairing)}
		if err := json.Unmarshal(message.Body, b.Pairing); err != nil {
			return err
		}
		for _, player := range b.people() {
			q.takeOut(tx, player)
		}
		q.Waiting = append(q.Waiting, entry{Booking: b, Key: tx.Rand().Uint64()})
	case cancelTopic:
		q.Waiting = slices.DeleteFunc(q.Waiting, func(e entry) bool { return e.isTournaments() && e.Pairing.Origin.Room == message.From })
	case seatedTopic:
		var key uint64
		if err := json.Unmarshal(message.Body, &key); err != nil {
			return err
		}
		q.drop(key)
	}
	return nil
}

func (q *Room) drop(key uint64) {
	q.Waiting = slices.DeleteFunc(q.Waiting, func(e entry) bool { return e.Key == key })
}

// add queues a booking. One who was waiting alone keeps their place.
func (q *Room) add(tx game.Tx, b Booking) error {
	for _, player := range b.people() {
		if slices.ContainsFunc(q.Waiting, func(e entry) bool { return e.isTournaments() && e.has(player.ID) }) {
			return game.T("You or your opponent have a tournament game waiting for a board, which comes first.")
		}
	}
	place := slices.IndexFunc(q.Waiting, func(e entry) bool { return e.Pairing == nil && b.Pairing == nil && e.Player.ID == b.Player.ID })
	if place < 0 {
		for _, player := range b.people() {
			q.remove(tx, player)
		}
		if place = len(q.Waiting); place >= maxWaiting {
			return game.T("Every board is in use, and the queue is full. Try again later.")
		}
		q.Waiting = append(q.Waiting, entry{Key: tx.Rand().Uint64()})
	}
	q.Waiting[place].Booking = b
	for _, player := range b.people() {
		tx.Tell(player.ID, game.T("<yellow>No board is free. You are number <0> in the queue, and will be brought to the next one. <1> <2>",
			place+1, chat.Button(game.T("Watch a game"), "watch"), chat.Button(game.T("Leave the queue"), "leave")))
	}
	if len(q.Waiting) == 1 {
		q.carryOn(tx)
	}
	return nil
}

// remove is takeOut for a player who has chosen to go, which the room that booked their game hears of.
func (q *Room) remove(tx game.Tx, player game.Player) bool {
	b, found := q.takeOut(tx, player)
	if found && b.Pairing != nil {
		b.reportAbsent(tx, player)
	}
	return found
}

// takeOut drops a player's booking, unless it is a tournament's.
func (q *Room) takeOut(tx game.Tx, player game.Player) (b Booking, found bool) {
	i := slices.IndexFunc(q.Waiting, func(e entry) bool { return !e.isTournaments() && e.has(player.ID) })
	if i < 0 {
		return b, false
	}
	b = q.Waiting[i].Booking
	for _, each := range b.people() {
		if each.ID == player.ID {
			tx.Tell(each.ID, game.T("You have left the queue for a board."))
		} else {
			tx.Tell(each.ID, game.T("<yellow><0> has left the queue, so you are no longer waiting for a board.", player.Name))
		}
	}
	q.Waiting = slices.Delete(q.Waiting, i, i+1)
	return b, true
}

// carryOn has the next search made, or closes the room if nobody waits.
func (q *Room) carryOn(tx game.Tx) {
	if len(q.Waiting) == 0 {
		tx.Close()
		return
	}
	tx.After(searching, searchGap)
}
