// Package store is what the two stores have in common: local keeps one server's
// state in SQLite, and shared keeps a network's in JetStream. Neither knows what
// a record holds, and neither may import a game.
package store

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/klauspost/compress/s2"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	// Format is the version of both stores. Release 0.1.0 wrote version 1.
	Format = 2
	// maxRecord leaves a NATS message of 1 MiB room for its headers. Both stores keep to it, so that games can move between them.
	maxRecord = 1000 << 10
	// maxBatch keeps a commit well within the 1,000 messages of JetStream's atomic batch.
	maxBatch = 128
)

var (
	// ErrInDoubt marks the failure of a write that may have landed, or may still.
	// The same write can be made again, and lands once.
	ErrInDoubt = errors.New("the write is in doubt")
	// ErrNoBlob is final, where another failure to read may pass.
	ErrNoBlob = errors.New("it is missing or damaged")
	// ErrUnused says that no sidecar has ever served a server's id from a store.
	ErrUnused = errors.New("no sidecar has saved anything")
)

// Store is one server's rooms and all results. [Store.Load] must come before any write.
type Store interface {
	engine.Store
	// Close ends the store, once nobody uses it any more.
	Close()
}

// Room is a record and blobs. In a write, one with no record is deleted.
type Room struct {
	ID     game.RoomID
	Record []byte
	Blobs  map[string][]byte
}

// Source is all that a store or a backup holds for one server. It is read a piece at a time.
type Source interface {
	// EachRoom visits the rooms as they all were at one moment, so that a message between two is neither lost nor doubled.
	EachRoom(visit func(Room) error) error
	// EachResult visits the results of all servers, oldest first. Call it second, so that it has every result that the rooms have sent.
	EachResult(visit func(results.Result) error) error
}

// Compress returns a record or a blob as it is stored.
func Compress(value []byte) []byte { return s2.Encode(nil, value) }

// Expand undoes [Compress]. A value that is not sound comes back marked, so that no engine can read it.
func Expand(stored []byte, sound bool) ([]byte, bool) {
	if sound {
		if value, err := s2.Decode(nil, stored); err == nil {
			return value, true
		}
	}
	return slices.Concat([]byte(engine.DamageMark), stored), false
}

// Writer has the writes that queue up during one commit share the next.
type Writer struct {
	// Commit makes some writes, all or none. Their values are compressed.
	Commit func([]Room) error

	committing, mu sync.Mutex
	next           *batch
}

type batch struct {
	rooms []Room
	once  sync.Once
	err   error
}

// Save returns once a room's record and its new blobs are on disk.
func (w *Writer) Save(id game.RoomID, record []byte, blobs map[string][]byte) error {
	if len(record) > maxRecord {
		return fmt.Errorf("the room takes %d bytes, of at most %d; the game should keep large values as blobs", len(record), maxRecord)
	}
	return w.write(Room{id, record, blobs}.Compressed())
}

// Compressed returns a room as it is stored.
func (r Room) Compressed() Room {
	stored := Room{r.ID, Compress(r.Record), make(map[string][]byte, len(r.Blobs))}
	for blob, data := range r.Blobs {
		stored.Blobs[blob] = Compress(data)
	}
	return stored
}

// Delete removes a room and its blobs.
func (w *Writer) Delete(id game.RoomID) error { return w.write(Room{ID: id}) }

func (w *Writer) write(room Room) error {
	w.mu.Lock()
	if w.next == nil || len(w.next.rooms) == maxBatch {
		w.next = new(batch)
	}
	b := w.next
	b.rooms = append(b.rooms, room)
	w.mu.Unlock()
	b.once.Do(func() {
		w.committing.Lock()
		defer w.committing.Unlock()
		w.mu.Lock()
		if w.next == b {
			w.next = nil
		}
		w.mu.Unlock()
		b.err = w.Commit(b.rooms)
	})
	return b.err
}
