package engine

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"

	"github.com/parlormc/parlor/pkg/game"
)

// worldField finds a world's name in JSON as encoding/json writes it. Within a
// string the quotes would be escaped, so it finds no player's text.
var worldField = regexp.MustCompile(`[{,]"[Ww]orld":("(?:[^"\\]|\\.)*")`)

// SetServer records what the server says of itself, and checks the rooms whose worlds have come or gone.
func (e *Engine) SetServer(server game.Server) {
	e.mu.Lock()
	before := e.server.Loaded
	e.server = server
	e.mu.Unlock()
	if e.reader() == nil {
		return
	}
	differs := func(name string) bool { return server.Loaded[name] == "" || server.Loaded[name] != before[name] }
	for _, id := range e.roomIDs() {
		e.inTurn(id, func(r *room) {
			if slices.ContainsFunc(r.worlds, differs) || len(e.renames(r)) > 0 {
				e.checkGround(r, false)
			}
		})
	}
}

func (e *Engine) serverInfo() game.Server {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.server
}

// renames returns the new names of those of a room's worlds that the server has under another.
func (e *Engine) renames(r *room) map[string]string {
	loaded, renamed := e.serverInfo().Loaded, map[string]string{}
	for old, id := range r.record.Worlds {
		for name := range loaded {
			if loaded[name] == id && loaded[old] != id {
				renamed[old] = name
			}
		}
	}
	return renamed
}

// followRenames rewrites worlds' names in a room's state, blobs and claims.
func (e *Engine) followRenames(r *room) {
	renamed := e.renames(r)
	if len(renamed) == 0 || r.record.Closed {
		return
	}
	err := e.run(r, func(_ game.Room, t *tx) error { return t.rename(renamed) })
	if err == nil {
		e.config.Log.Info("A room has followed its world to a new name", "room", r.id, "worlds", renamed)
	}
}

func (t *tx) rename(renamed map[string]string) error {
	rewrite := func(data []byte) []byte {
		return worldField.ReplaceAllFunc(data, func(field []byte) []byte {
			key, value, _ := bytes.Cut(field, []byte(":"))
			var name string
			if json.Unmarshal(value, &name) != nil || renamed[name] == "" {
				return field
			}
			return slices.Concat(key, []byte(":"), mustMarshal(renamed[name]))
		})
	}
	state := rewrite(t.record.State)
	for _, blob := range t.record.Blobs {
		data, err := t.store.LoadBlob(t.id, blob)
		if err != nil {
			return fault{err}
		}
		if fresh := rewrite(data); !bytes.Equal(fresh, data) {
			state = bytes.ReplaceAll(state, []byte(blob), []byte(t.KeepBlob(json.RawMessage(fresh))))
		}
	}
	t.next.Worlds = map[string]string{}
	for name, id := range t.record.Worlds {
		if renamed[name] != "" {
			name = renamed[name]
		}
		t.next.Worlds[name] = id
	}
	for i, region := range t.next.Regions {
		if name := renamed[region.World]; name != "" {
			t.next.Regions[i].World = name
		}
	}
	t.state, t.redescribes, t.stale = t.kind.New(), true, true
	return json.Unmarshal(state, t.state)
}
