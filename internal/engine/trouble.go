package engine

import (
	"maps"
	"slices"

	"github.com/parlormc/parlor/pkg/game"
)

// Trouble is a room that needs an operator.
type Trouble struct {
	Room game.RoomID
	// SetAside says that it can't be opened. Otherwise it is suspended.
	SetAside bool
	Reason   game.Text
}

// Saved is a room as the store has it.
type Saved struct {
	Record []byte
	Blobs  map[string][]byte
}

// setAsideRoom is a saved room that could not be loaded, and why.
type setAsideRoom struct {
	record []byte
	cause  error
}

// SetAside returns the rooms that are saved but could not be loaded.
func (e *Engine) SetAside() []game.RoomID {
	e.mu.Lock()
	defer e.mu.Unlock()
	return sortedIDs(e.setAside)
}

func (e *Engine) isSetAside(id game.RoomID) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.setAside[id] != nil
}

// Troubles returns the rooms that are set aside or suspended, sorted.
func (e *Engine) Troubles() (troubles []Trouble) {
	e.mu.Lock()
	defer e.mu.Unlock()
	found := map[game.RoomID]Trouble{}
	for id, u := range e.setAside {
		found[id] = Trouble{id, true, game.Plain(sentence(firstLine(u.cause.Error())))}
	}
	for id, r := range e.rooms {
		if r.suspension != nil {
			found[id] = Trouble{id, false, *r.suspension}
		}
	}
	for _, id := range sortedIDs(found) {
		troubles = append(troubles, found[id])
	}
	return troubles
}

// Discard ends a room that is in trouble, once keep has taken a copy. Messages that
// wait for it are returned to their senders. It must be called from a command.
func (e *Engine) Discard(id game.RoomID, keep func(Saved) error) error {
	if !e.isSetAside(id) {
		return e.await(id, func() error {
			return e.transact(id, game.MustExist, func(_ game.Room, t *tx) error {
				if !t.isSuspended() {
					return game.T("<0> is neither set aside nor suspended.", id.String())
				}
				t.Close()
				return keep(e.copyOf(id, t.saved))
			})
		})
	}
	e.mu.Lock()
	u := e.setAside[id]
	e.mu.Unlock()
	if u == nil {
		return game.ErrNoRoom
	}
	if err := keep(e.copyOf(id, u.record)); err != nil {
		return err
	}
	// Return the waiting messages first, since one that arrived after the room was deleted would create it
	// again.
	for _, sender := range e.roomIDs() {
		if err := e.await(sender, func() error { return e.returnMessages(sender, id) }); err != nil {
			return err
		}
	}
	return e.await(id, func() error { return e.deleteSetAside(id) })
}

// copyOf leaves out the blobs that can't be read, which may be why a room is set aside.
func (e *Engine) copyOf(id game.RoomID, record []byte) Saved {
	blobs, _ := e.config.Store.Blobs(id)
	saved := Saved{record, map[string][]byte{}}
	for _, blob := range blobs {
		saved.Blobs[blob], _ = e.config.Store.LoadBlob(id, blob)
	}
	maps.DeleteFunc(saved.Blobs, func(_ string, data []byte) bool { return len(data) == 0 })
	return saved
}

func (e *Engine) returnMessages(sender, to game.RoomID) error {
	r := e.room(sender)
	if r == nil {
		return nil
	}
	for _, msg := range r.record.Outbox {
		if msg.To != to {
			continue
		}
		if err := e.removeFromOutbox(r, msg, !r.record.Closed); err != nil {
			return err
		}
	}
	return nil
}

func (e *Engine) deleteSetAside(id game.RoomID) error {
	if !e.isSetAside(id) {
		return game.ErrNoRoom
	}
	if err := e.config.Store.Delete(id); err != nil {
		return fault{err}
	}
	e.claims.reset(id, nil, nil)
	e.mu.Lock()
	delete(e.setAside, id)
	e.mu.Unlock()
	if slices.Contains(e.standing(), id) {
		return e.open(id)
	}
	return nil
}

// await runs a job in a room's turn, for a command.
func (e *Engine) await(id game.RoomID, job func() error) error {
	done := make(chan error, 1)
	e.turns.post(id, func() { done <- job() })
	return <-done
}
