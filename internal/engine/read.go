package engine

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/parlormc/parlor/pkg/game"
)

// readRoom shows look a room's committed state. It must be called in the room's turn.
func (e *Engine) readRoom(id game.RoomID, look func(game.Room, game.RoomView) error) error {
	r := e.room(id)
	switch {
	case e.isSetAside(id):
		return errSetAside(id)
	case r == nil || r.record.Closed:
		return game.ErrNoRoom
	}
	err := CatchPanic(func() error {
		if err := r.ensureState(); err != nil {
			return err
		}
		var before []byte
		if e.config.Strict {
			before = mustMarshal(r.state)
		}
		// The wrapper hides the methods of a transaction that will never be committed.
		err := look(r.state, struct{ game.RoomView }{e.begin(r)})
		if e.config.Strict && !bytes.Equal(before, mustMarshal(r.state)) {
			return fault{fmt.Errorf("a command changed %v while reading it; use Update", id)}
		}
		return err
	})
	if errors.As(err, new(fault)) {
		r.state = nil
		e.config.Log.Error("Reading a room failed", "room", id, "cause", err)
	}
	return err
}
