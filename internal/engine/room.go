package engine

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

// room is a loaded room. Only id, incarnation, sentEarlier and checkQueued may be read outside its
// turn.
type room struct {
	id          game.RoomID
	incarnation uint64
	kind        game.Kind[game.Room]
	store       Store

	// record is what was last committed, and saved is its encoding: nil for a new room.
	record record
	saved  []byte
	// saveDeferred says that the store has an earlier record, which shows other menus.
	saveDeferred bool
	// scratch holds the state of the next record, until that is encoded.
	scratch bytes.Buffer
	// state is nil when a failed transaction may have changed it.
	state game.Room
	blobs map[string]any
	// newBlobs are those that the transaction in hand has kept.
	newBlobs map[string][]byte
	// groups are those of the scene that was last shown, and scenes counts those described.
	groups map[string]*group
	scenes uint64
	// parts are the whole scene, which is hidden while the room is suspended. Its ground and worlds follow from them.
	parts       map[string]game.Part
	hidden      bool
	ground      []Ground
	worlds      []string
	ownWorlds   []string
	checkQueued atomic.Bool
	// groundPending says that the room was created before a server was connected, so its ground is not yet
	// taken.
	groundPending bool
	// sentEarlier is the sequence number of the last message that the room sent before the engine started.
	sentEarlier uint64

	// clockOffset turns the engine's playtime into the room's clock.
	clockOffset time.Duration
	stopTimer   func()
	delivering  bool
	// acked are the messages that have been delivered, and are still in the outbox.
	acked []outboxMessage
	// outbox, closed and suspension are the record's, for others to read under the engine's lock.
	outbox     []outboxMessage
	closed     bool
	suspension *game.Text
}

func (e *Engine) newRoom(id game.RoomID) (*room, error) {
	kind, known := e.kinds[id.Kind]
	if !known {
		return nil, fault{fmt.Errorf("no game has declared the kind of room %q", id.Kind)}
	}
	seed := e.config.Seed
	if e.config.TestSeed != "" {
		seed = rand.NewChaCha8(sha256.Sum256(fmt.Append(nil, e.config.TestSeed, id))).Uint64
	}
	random, err := rand.NewPCG(seed(), seed()).MarshalBinary()
	if err != nil {
		return nil, fault{err}
	}
	fresh := record{Format: recordFormat, Incarnation: e.config.Seed(), Version: kind.Version, Random: random}
	return e.roomFrom(id, kind, fresh), nil
}

func (e *Engine) roomFrom(id game.RoomID, kind game.Kind[game.Room], from record) *room {
	elapsed, _ := e.playtime.read()
	return &room{
		id:          id,
		incarnation: from.Incarnation,
		kind:        kind,
		store:       e.config.Store,
		record:      from,
		outbox:      from.Outbox,
		closed:      from.Closed,
		suspension:  from.Suspended,
		sentEarlier: from.Sent,
		parts:       map[string]game.Part{},
		blobs:       map[string]any{},
		clockOffset: from.Clock - elapsed,
		stopTimer:   func() {},
	}
}

func (e *Engine) load(id game.RoomID, data []byte) error {
	if bytes.HasPrefix(data, []byte(DamageMark)) {
		return errors.New("it is damaged on disk")
	}
	var from record
	if err := json.Unmarshal(data, &from); err != nil {
		return err
	}
	// Even a room that won't open keeps its ground, so that nothing is built over it.
	e.claims.reset(id, nil, from.Regions)
	kind, known := e.kinds[id.Kind]
	if !known {
		return fmt.Errorf("this sidecar has no game with the kind of room %q", id.Kind)
	}
	return CatchPanic(func() error {
		if err := from.upgrade(kind); err != nil {
			return err
		}
		r := e.roomFrom(id, kind, from)
		r.saved = data
		if err := r.ensureState(); err != nil {
			return err
		}
		e.show(e.describe(r, from, r.groups))
		if from.Suspended != nil {
			e.warnOfSuspension(r)
		}
		e.claims.reset(id, from.Players, from.Regions)
		e.rooms[id] = r
		return nil
	})
}

// ensureState makes sure that the room's state is the one in its record.
func (r *room) ensureState() error {
	if r.state != nil {
		return nil
	}
	state := r.kind.New()
	if r.record.State != nil {
		if err := json.Unmarshal(r.record.State, state); err != nil {
			return fault{err}
		}
	}
	r.state = state
	return nil
}

// Room implements [game.View].
func (r *room) Room() game.RoomID { return r.id }

// LoadBlob implements [game.View].
func (r *room) LoadBlob(id string, fresh any) any {
	if value, loaded := r.blobs[id]; loaded {
		return value
	}
	data, unsaved := r.newBlobs[id]
	var err error
	if !unsaved {
		data, err = r.store.LoadBlob(r.id, id)
	}
	if err == nil {
		err = json.Unmarshal(data, fresh)
	}
	if err != nil {
		panic(fmt.Errorf("reading blob %q: %w", id, err))
	}
	r.blobs[id] = fresh
	return fresh
}
