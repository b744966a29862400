package engine

import (
	"errors"
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

// retryDelay is how long a timer or a message waits after the store refused a write.
const retryDelay = time.Second

func (e *Engine) armTimer(r *room) {
	r.stopTimer()
	_, due, found := r.nextTimer()
	if elapsed, running := e.playtime.read(); found && running {
		e.wakeAfter(r, due-elapsed-r.clockOffset)
	}
}

func (e *Engine) wakeAfter(r *room, delay time.Duration) {
	r.stopTimer = e.config.Clock.AfterFunc(delay, func() {
		e.turns.post(r.id, func() { e.fireTimer(r) })
	})
}

// fireTimer may be woken for a timer that has since been moved or cancelled.
func (e *Engine) fireTimer(r *room) {
	name, due, found := r.nextTimer()
	if elapsed, running := e.playtime.read(); !found || !running || due > elapsed+r.clockOffset {
		e.armTimer(r)
		return
	}
	err := e.run(r, func(state game.Room, t *tx) error {
		t.Cancel(name)
		return state.Handle(t, game.Timer{Name: name})
	})
	if err != nil && !errors.Is(err, errNotSaved) {
		e.config.Log.Warn("A room refused its timer, which is dropped", "room", r.id, "timer", name, "cause", err)
		err = e.run(r, func(_ game.Room, t *tx) error {
			t.Cancel(name)
			return nil
		})
	}
	if err != nil {
		e.wakeAfter(r, retryDelay)
	} else {
		e.armTimer(r)
	}
}

func (r *room) nextTimer() (name string, due time.Duration, found bool) {
	for each, at := range r.record.Timers {
		if !found || at < due || at == due && each < name {
			name, due, found = each, at, true
		}
	}
	return name, due, found && r.record.Suspended == nil
}
