package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"slices"

	"github.com/parlormc/parlor/pkg/game"
)

// transact applies a change to a room, saves it, and then publishes it. It must
// be called in the room's turn.
func (e *Engine) transact(id game.RoomID, entry game.Entry, change func(game.Room, *tx) error) error {
	r := e.room(id)
	exists := r != nil && !r.record.Closed
	switch {
	case e.isSetAside(id):
		return errSetAside(id)
	case exists && entry == game.MustBeNew:
		return game.ErrRoomExists
	case !exists && entry == game.MustExist:
		return game.ErrNoRoom
	case !game.IsRoomName(id.Name):
		return game.ErrRoomName
	case !exists && r != nil:
		return e.reopen(r, change)
	case r == nil:
		var err error
		if r, err = e.newRoom(id); err != nil {
			return err
		}
	}
	return e.run(r, change)
}

func errSetAside(id game.RoomID) error {
	return game.T("<0> An operator can discard it with /parlor rooms discard <1>.",
		game.T("The saved state of <0> can't be opened. The sidecar's log says why.", id.Name), id.String())
}

// reopen creates a room in place of a closed one of the same name, which is still kept for its outbox.
func (e *Engine) reopen(r *room, change func(game.Room, *tx) error) error {
	elapsed, _ := e.playtime.read()
	r.clockOffset = -elapsed
	return e.run(r, func(_ game.Room, t *tx) error {
		r.state, t.next.Closed = r.kind.New(), false
		return change(r.state, t)
	})
}

func (e *Engine) run(r *room, change func(game.Room, *tx) error) error {
	t := e.begin(r)
	var changed *scene
	err := CatchPanic(func() (err error) {
		if err := r.ensureState(); err != nil {
			return err
		}
		if err := change(r.state, t); err != nil {
			return err
		}
		changed, err = t.commit()
		return err
	})
	e.claims.reset(r.id, r.record.Players, r.record.Regions)
	r.newBlobs = nil
	if err != nil {
		r.state = nil
		if errors.As(err, new(fault)) {
			e.config.Log.Error("An input was rejected", "room", r.id, "cause", err)
		}
		return err
	}
	if changed != nil {
		e.mu.Lock()
		e.rooms[r.id], r.outbox, r.closed, r.suspension = r, r.record.Outbox, r.record.Closed, r.record.Suspended
		e.mu.Unlock()
		e.publish(t, changed)
	}
	for _, player := range t.interrupted {
		e.windows.close(player)
	}
	e.config.Output.Emit(t.effects...)
	e.startJobs(r, t.jobs)
	if changed != nil {
		e.config.Website.RoomChanged(r.id)
		e.runPending(r)
	}
	for _, msg := range t.removed {
		e.runPendingLater(msg.To)
	}
	return nil
}

// publish shows a saved scene, and makes the room's any ground that is new in it.
func (e *Engine) publish(t *tx, changed *scene) {
	r, ground, worlds, wasHidden := t.room, t.ground, t.worlds, t.hidden
	e.show(changed)
	if wasHidden && !r.hidden {
		e.resume(r.id)
	}
	gained := slices.DeleteFunc(slices.Clone(r.ground), func(g Ground) bool {
		return !t.takesGround && slices.ContainsFunc(ground, func(old Ground) bool { return old.Region == g.Region })
	})
	switch {
	case r.hidden || len(gained) == 0 && slices.Equal(worlds, r.worlds):
	case t.stale:
		e.RecheckGround(r.id)
	default:
		e.takeGround(r, gained, ground, t.takesGround)
	}
}

// commit saves the transaction and returns the room's new scene, or nil if nothing changed.
func (t *tx) commit() (*scene, error) {
	r := t.room
	if err := t.refuseEscape(nil); err != nil {
		return nil, err
	}
	changed, err := t.finishRecord()
	if err != nil || !changed && slices.Equal(t.next.Received, t.record.Received) {
		return nil, err
	}
	// Describing comes before saving, so that a state that can't be shown is never kept.
	last := r.groups
	if t.redescribes {
		last = nil
	}
	described := t.engine.describe(r, t.next, last)
	if err := t.refuseEscape(described.parts); err != nil {
		return nil, err
	}
	deferred := t.defersSave && t.mayDeferSave(described)
	// A message that did nothing may be handled again after a crash, so its key can wait for the next save.
	saves := !deferred && (changed || len(t.effects)+len(t.jobs)+len(t.interrupted) > 0)
	if saves {
		t.next.Outbox = slices.DeleteFunc(t.next.Outbox, r.isAcked)
	}
	t.next.Clock = t.clock
	encoded, err := t.next.encode()
	if err != nil {
		return nil, fault{err}
	}
	t.next.State = encoded[len(statePrefix):][:len(t.next.State)]
	if saves {
		if err := r.store.Save(r.id, encoded, t.newBlobs); err != nil {
			return nil, fault{errors.Join(errNotSaved, err)}
		}
		t.removed, r.acked = r.acked, nil
	}
	r.record, r.saved, r.saveDeferred = t.next, encoded, deferred || r.saveDeferred && !saves
	return described, nil
}

// mayDeferSave reports whether a transaction shows nothing new but menus, is heard only as sounds, and
// leaves the record as it was apart from the state. A crash that undoes it then takes back no promise.
func (t *tx) mayDeferSave(described *scene) bool {
	for _, effect := range t.effects {
		if _, isSound := effect.(game.Sound); !isSound {
			return false
		}
	}
	if t.takesGround || len(t.jobs) > 0 || !described.changesOnlyMenus() {
		return false
	}
	rest := t.next
	rest.State = t.record.State
	return reflect.DeepEqual(rest, t.record)
}

// finishRecord fills in the next record, and reports whether it differs from the saved one. It leaves
// out the keys of messages, and the clock, since the passing of time alone is not worth a write.
func (t *tx) finishRecord() (changed bool, err error) {
	t.scratch.Reset()
	if err := json.NewEncoder(&t.scratch).Encode(t.state); err != nil {
		return false, fault{err}
	}
	t.next.State = bytes.TrimSpace(t.scratch.Bytes())
	if t.random != nil {
		if t.next.Random, err = t.random.MarshalBinary(); err != nil {
			return false, fault{err}
		}
	}
	if t.next.Closed {
		t.next.Timers, t.next.Players, t.next.Regions = nil, nil, nil
		t.next.Worlds, t.next.Terrain, t.next.Suspended = nil, nil, nil
	}
	if t.takesGround || !bytes.Equal(t.next.State, t.record.State) {
		return true, nil
	}
	next := t.next
	next.Received = t.record.Received
	encoded, err := next.encode()
	if err != nil {
		return false, fault{err}
	}
	return !bytes.Equal(encoded, t.saved), nil
}

func (e *Engine) runPendingLater(id game.RoomID) { e.inTurn(id, e.runPending) }

// runPending arms a room's next timer and delivers its outbox. A closed room is deleted once its
// outbox is empty and no message that it received can come again.
func (e *Engine) runPending(r *room) {
	e.armTimer(r)
	switch {
	case len(r.record.Outbox) > 0:
		e.deliver(r)
	case r.record.Closed && !slices.ContainsFunc(r.record.Received, e.mayRepeat):
		if err := e.config.Store.Delete(r.id); err != nil {
			e.config.Log.Warn("A closed room is still on disk, until the next start", "room", r.id, "cause", err)
		}
		e.mu.Lock()
		delete(e.rooms, r.id)
		e.mu.Unlock()
	}
}
