// Package scene keeps what rooms describe, and sends the bridge the difference
// between that and what it holds. It must not import NATS or the engine.
package scene

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"log/slog"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// Bridge takes messages in order, or else none after the first that it lost.
type Bridge interface {
	Send(message wire.Down)
}

// Reconciler is safe for concurrent use.
type Reconciler struct {
	log *slog.Logger

	// wording is held for reading throughout a Show, so that none straddles a Reword.
	wording   sync.RWMutex
	translate func(part any, data []byte) []byte

	mu     sync.Mutex
	rooms  map[game.RoomID]map[string]described
	bridge Bridge
	spared map[game.RoomID][]string
}

type described struct {
	part game.Part
	hash string
}

// New returns a reconciler with no parts and no bridge. Each part's JSON passes through translate.
func New(log *slog.Logger, translate func(part any, data []byte) []byte) *Reconciler {
	return &Reconciler{log: log, rooms: map[game.RoomID]map[string]described{}, translate: translate}
}

// Show changes a room's scene: a nil part is one that has gone. Only the parts
// that differ are encoded, and other rooms don't wait for that. One room's calls
// must not overlap.
func (r *Reconciler) Show(room game.RoomID, parts map[string]game.Part) {
	r.wording.RLock()
	defer r.wording.RUnlock()
	r.mu.Lock()
	shown := r.rooms[room]
	r.mu.Unlock()
	changed, gone := r.compare(room, shown, parts)

	r.mu.Lock()
	defer r.mu.Unlock()
	if shown == nil {
		shown = map[string]described{}
	}
	out := batch{bridge: r.bridge}
	for _, key := range slices.Sorted(maps.Keys(changed)) {
		shown[key] = described{parts[key], changed[key].Hash}
		out.put(changed[key])
	}
	for _, key := range slices.Sorted(slices.Values(gone)) {
		delete(shown, key)
		out.remove(Key(room, key))
	}
	out.finish()
	if r.rooms[room] = shown; len(shown) == 0 {
		delete(r.rooms, room)
	}
}

func (r *Reconciler) compare(room game.RoomID, shown map[string]described, parts map[string]game.Part) (changed map[string]wire.Entry, gone []string) {
	changed = map[string]wire.Entry{}
	for key, part := range parts {
		old, known := shown[key]
		if reflect.DeepEqual(old.part, part) {
			continue
		}
		if part != nil {
			if entry, ok := r.encode(room, key, part); ok {
				changed[key] = entry
				continue
			}
		}
		if known {
			gone = append(gone, key)
		}
	}
	return changed, gone
}

// Reword translates some parts again, and sends those that this changes.
func (r *Reconciler) Reword(affected func(game.Part) bool) {
	r.wording.Lock()
	defer r.wording.Unlock()
	r.mu.Lock()
	defer r.mu.Unlock()
	out := batch{bridge: r.bridge}
	for room, parts := range r.rooms {
		for key, old := range parts {
			if !affected(old.part) {
				continue
			}
			if entry, ok := r.encode(room, key, old.part); ok && entry.Hash != old.hash {
				parts[key] = described{old.part, entry.Hash}
				out.put(entry)
			}
		}
	}
	out.finish()
}

// Sync brings a bridge from the hashes that it holds, by key, to the whole
// scene, and keeps it up to date from then on. What it holds of rooms that are set
// aside stays, as far as [outlasts] allows.
func (r *Reconciler) Sync(bridge Bridge, held wire.Holding, setAside []game.RoomID) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.bridge, r.spared = bridge, map[game.RoomID][]string{}
	hasWorld := map[game.RoomID]bool{}
	for full, kind := range held.Kinds {
		if room, _ := Split(full); kind == "world" {
			hasWorld[room] = true
		}
	}
	out := batch{bridge: bridge}
	for room, parts := range r.rooms {
		for key, wanted := range parts {
			if held.Parts[Key(room, key)] == wanted.hash {
				continue
			}
			if entry, ok := r.encode(room, key, wanted.part); ok {
				out.put(entry)
			}
		}
	}
	for full := range held.Parts {
		room, key := Split(full)
		if slices.Contains(setAside, room) && outlasts(held.Kinds[full], hasWorld[room]) {
			r.spared[room] = append(r.spared[room], full)
		} else if _, wanted := r.rooms[room][key]; !wanted {
			out.remove(full)
		}
	}
	out.finish()
	bridge.Send(wire.Synced{})
}

// outlasts reports whether a kind of part stays while its room is set aside. Players
// and their clicks are let go at once, and a world of the room's own goes with all that is in it.
func outlasts(kind string, inOwnWorld bool) bool {
	switch kind {
	case "visit", "seat", "aim", "target", "menu", "outline", "hands", "pace", "sidebar", "banner", "chart":
		return false
	case "errand":
		// The bridge remembers having run one only while it holds it.
		return true
	}
	return !inOwnWorld
}

// Release removes what Sync left with the bridge of a room that is set aside.
func (r *Reconciler) Release(room game.RoomID) {
	r.mu.Lock()
	defer r.mu.Unlock()
	out := batch{bridge: r.bridge}
	for _, full := range r.spared[room] {
		_, key := Split(full)
		if _, wanted := r.rooms[room][key]; !wanted {
			out.remove(full)
		}
	}
	out.finish()
	delete(r.spared, room)
}

// IsCurrent reports whether a hash names the present version of a part.
func (r *Reconciler) IsCurrent(full, hash string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	room, key := Split(full)
	wanted, known := r.rooms[room][key]
	return known && wanted.hash == hash
}

func (r *Reconciler) encode(room game.RoomID, key string, part game.Part) (wire.Entry, bool) {
	data, err := json.Marshal(wire.Form(part))
	data = r.translate(part, data)
	if err == nil && len(data) > maxPartBytes {
		err = fmt.Errorf("it takes %d bytes, of at most %d; describe it as several parts", len(data), maxPartBytes)
	}
	if err != nil {
		r.log.Error("A part can't be sent", "room", room, "key", key, "cause", err)
		return wire.Entry{}, false
	}
	sum := sha256.New()
	sum.Write([]byte(part.PartKind()))
	sum.Write(data)
	hash := base64.RawURLEncoding.EncodeToString(sum.Sum(nil)[:12])
	return wire.Entry{Key: Key(room, key), Hash: hash, Kind: part.PartKind(), Data: data}, true
}

// Key returns the key on the wire of a room's part.
func Key(room game.RoomID, key string) string { return room.String() + "/" + key }

// Split undoes [Key].
func Split(full string) (room game.RoomID, key string) {
	room.Kind, full, _ = strings.Cut(full, "/")
	room.Name, key, _ = strings.Cut(full, "/")
	return room, key
}
