package main

import (
	"encoding/json"
	"slices"
	"sync/atomic"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/web"
)

// fuse, while it is lit, has a game panic over a player's input, after the input has changed its room.
type fuse struct{ lit *atomic.Bool }

func (f fuse) blow() {
	if f.lit.Load() {
		panic("a game's bug")
	}
}

func (f fuse) wire(g game.Game) game.Game {
	for i, each := range g.Rooms {
		kind := each.Untyped()
		fresh := kind.New
		kind.New = func() game.Room { return f.wrap(fresh()) }
		g.Rooms[i] = kind
	}
	for i, command := range g.Commands {
		// The others only look, and the run needs them to see what has happened.
		risky := slices.Contains([]string{
			"chess move", "chess resign", "chess accept", "chess tournament join", "set.craft", "set.trade", "set.party accept",
		}, command.Name)
		g.Commands[i].Run = func(c game.Call) error { return command.Run(call{c, f, risky}) }
		if command.Complete != nil {
			g.Commands[i].Complete = func(c game.Call) []string { return command.Complete(call{c, f, false}) }
		}
		if command.Guess != nil {
			g.Commands[i].Guess = func(c game.Call) string { return command.Guess(call{c, f, false}) }
		}
	}
	if queues := g.Queues; queues != nil {
		g.Queues = func(c game.Call) map[string][]game.PlayerID { return queues(call{c, f, false}) }
	}
	if waiting := g.Waiting; waiting != nil {
		g.Waiting = func(c game.Call) []game.PlayerID { return waiting(call{c, f, false}) }
	}
	// Their calls would need unwrapping too, and the run puts up no mark and reads only the list of games in progress.
	g.Marks = nil
	if pages, ok := g.Pages.(web.Pages); ok {
		playing := pages.Playing
		pages.Playing = func(r web.Request) ([]web.Card, error) { return playing(request{r}) }
		pages.Routes, pages.Tournaments = nil, nil
		g.Pages = pages
	}
	return g
}

func (f fuse) wrap(own game.Room) game.Room {
	wrapped := &room{own, f}
	if recognizer, ok := own.(game.Recognizer); ok {
		return &recognizingRoom{wrapped, recognizer}
	}
	return wrapped
}

// recognizingRoom lets the engine see that the room inside knows its own blocks.
type recognizingRoom struct {
	*room
	game.Recognizer
}

// room is saved just as the one that it wraps.
type room struct {
	game.Room
	fuse fuse
}

func (r *room) Handle(tx game.Tx, event game.Event) error {
	err := r.Room.Handle(transaction{tx, r.fuse}, event)
	switch event.(type) {
	case game.Attempt, game.Choice:
		r.fuse.blow()
	}
	return err
}

func (r *room) unwrap() game.Room { return r.Room }

func unwrap(wrapped game.Room) game.Room { return wrapped.(interface{ unwrap() game.Room }).unwrap() }

func (r *room) MarshalJSON() ([]byte, error) { return json.Marshal(r.Room) }

func (r *room) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, r.Room) }

// call hands a command its game's own rooms.
type call struct {
	game.Call
	fuse  fuse
	risky bool
}

func (c call) Read(id game.RoomID, look func(game.Room, game.RoomView) error) error {
	return c.Call.Read(id, func(r game.Room, view game.RoomView) error { return look(unwrap(r), view) })
}

func (c call) Enter(id game.RoomID, entry game.Entry, change func(game.Room, game.Tx) error) error {
	return c.Call.Enter(id, entry, func(r game.Room, tx game.Tx) error {
		err := change(unwrap(r), transaction{tx, c.fuse})
		if c.risky {
			c.fuse.blow()
		}
		return err
	})
}

// Open hands a window's actions their game's own rooms too.
func (c call) Open(window game.Menu, actions map[int]func(game.Call) error) error {
	wrapped := map[int]func(game.Call) error{}
	for slot, action := range actions {
		wrapped[slot] = func(click game.Call) error { return action(call{click, c.fuse, false}) }
	}
	return c.Call.Open(window, wrapped)
}

// request hands a page its game's own rooms.
type request struct{ web.Request }

func (r request) Read(id game.RoomID, look func(game.Room, game.RoomView) error) error {
	return call{Call: r.Request}.Read(id, look)
}

// transaction hands a room's slow work its game's own rooms.
type transaction struct {
	game.Tx
	fuse fuse
}

func (t transaction) GoCall(name string, work func(game.Call) any) {
	t.Tx.GoCall(name, func(c game.Call) any { return work(call{c, t.fuse, false}) })
}
