package gametest

import (
	"reflect"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
)

// Lag holds back the clicks that the player makes in act, as a slow connection
// would, until deliver is called. A click whose target, menu or entity has changed
// by then is refused as stale, as it is on a server:
//
//	deliver := ann.Lag(func() { ann.Click(square) })
//	bob.Click(other)
//	deliver()
func (p *Player) Lag(act func()) (deliver func()) {
	var held []engine.Input
	p.held = &held
	defer func() { p.held = nil }()
	act()
	return func() {
		for _, input := range held {
			p.server.engine.Submit(input)
		}
	}
}

// submit sends an event about a part, which stays fresh while the part is as it is now.
func (p *Player) submit(room game.RoomID, key string, event game.Event) {
	part := func() game.Part { return p.server.bridge.scenes[room][key] }
	seen := part()
	input := engine.Input{Room: room, Player: p.ID, Event: event, Fresh: func() bool { return reflect.DeepEqual(part(), seen) }}
	if p.held != nil {
		*p.held = append(*p.held, input)
		return
	}
	p.server.engine.Submit(input)
}
