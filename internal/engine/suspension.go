package engine

import (
	"maps"
	"reflect"

	"github.com/parlormc/parlor/pkg/game"
)

// suspend takes a room out of the world, and stops its clock.
func (e *Engine) suspend(r *room, cause error) {
	reason := sentenceOf(cause)
	if reflect.DeepEqual(r.record.Suspended, &reason) {
		return
	}
	err := e.run(r, func(_ game.Room, t *tx) error {
		if !t.isSuspended() {
			for _, player := range t.next.Players {
				t.Tell(player, game.T("<yellow>Your game at <0> is suspended until an operator has seen to its ground.", r.id.Name))
			}
		}
		t.next.Suspended = &reason
		return nil
	})
	if err == nil {
		e.jobs.cancel(func(key jobKey) bool { return key.room == r.id })
		e.warnOfSuspension(r)
	}
}

func (e *Engine) warnOfSuspension(r *room) {
	e.config.Log.Warn("A room is suspended, and draws and guards nothing; see /parlor rooms", "room", r.id, "cause", r.record.Suspended.String())
}

// unsuspend ends any suspension, and notes which worlds the room is in.
func (e *Engine) unsuspend(r *room) error {
	ids, loaded := map[string]string{}, e.serverInfo().Loaded
	for _, name := range r.worlds {
		if id := loaded[name]; id != "" {
			ids[name] = id
		} else if id := r.record.Worlds[name]; id != "" {
			ids[name] = id
		}
	}
	if r.record.Suspended == nil && maps.Equal(ids, r.record.Worlds) {
		return nil
	}
	return e.run(r, func(_ game.Room, t *tx) error {
		t.next.Suspended, t.next.Worlds = nil, ids
		return nil
	})
}

func (t *tx) isSuspended() bool { return t.next.Suspended != nil }

func (t *tx) Suspended() error {
	if !t.isSuspended() {
		return nil
	}
	return *t.next.Suspended
}

func (t *tx) TakeGround() { t.next.Suspended, t.takesGround = nil, true }
