package local

import (
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	"github.com/parlormc/parlor/internal/sqlite"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/store"
)

// schema keeps the sum of all rows' checksums. SQLite can't tell a file whose pages
// are from different times, as in a copy made while it was written, and that sum can.
func schema() sqlite.Schema {
	return sqlite.Schema{Format: store.Format, SQL: `
-- A room's record has no blob.
CREATE TABLE rooms (server TEXT, kind TEXT, name TEXT, blob TEXT, sum INT, data BLOB, UNIQUE (server, kind, name, blob));
CREATE TABLE state (commits INT, saved INT, sum INT);
INSERT INTO state VALUES (0, 0, 0);
CREATE TRIGGER added AFTER INSERT ON rooms BEGIN UPDATE state SET sum = sum + new.sum; END;
CREATE TRIGGER changed AFTER UPDATE ON rooms BEGIN UPDATE state SET sum = sum + new.sum - old.sum; END;
CREATE TRIGGER removed AFTER DELETE ON rooms BEGIN UPDATE state SET sum = sum - old.sum; END;
`}
}

const sumsAgree = "SELECT sum = (SELECT total(sum) FROM rooms) FROM state"

// key names a room among those of every server_id that the folder has had.
type key struct {
	server string
	game.RoomID
}

func checksum(k key, blob string, data []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE([]byte(k.server+k.String()+blob)), crc32.IEEETable, data)
}

// write takes rooms that are compressed.
func write(tx *sqlite.Tx, server string, rooms ...store.Room) {
	for _, r := range rooms {
		put := func(blob string, data []byte) {
			tx.Exec("INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET sum = excluded.sum, data = excluded.data",
				server, r.ID.Kind, r.ID.Name, blob, checksum(key{server, r.ID}, blob, data), data)
		}
		if r.Record == nil {
			tx.Exec("DELETE FROM rooms WHERE (server, kind, name) = (?, ?, ?)", server, r.ID.Kind, r.ID.Name)
			continue
		}
		put("", r.Record)
		for blob, data := range r.Blobs {
			put(blob, data)
		}
	}
	tx.Exec("UPDATE state SET commits = commits + 1, saved = ?", time.Now().UnixMilli())
}

// row is a record or a blob.
type row struct {
	key
	blob  string
	value []byte
	sound bool
}

func rows(tx *sqlite.Tx, where string, args ...any) func(yield func(row) bool) {
	return func(yield func(row) bool) {
		var r row
		var sum uint32
		var data []byte
		query := "SELECT server, kind, name, blob, sum, data FROM rooms WHERE " + where + " ORDER BY server, kind, name, blob"
		for range tx.Query(query, args...).Each(&r.server, &r.Kind, &r.Name, &r.blob, &sum, &data) {
			if r.value, r.sound = store.Expand(data, sum == checksum(r.key, r.blob, data)); !yield(r) {
				return
			}
		}
	}
}

// roomOf reads a room with its blobs, and reports whether it is there and sound.
func roomOf(tx *sqlite.Tx, k key) (store.Room, bool) {
	room, sound := store.Room{ID: k.RoomID, Blobs: map[string][]byte{}}, true
	for r := range rows(tx, "(server, kind, name) = (?, ?, ?)", k.server, k.Kind, k.Name) {
		if sound = sound && r.sound; r.blob == "" {
			room.Record = r.value
		} else {
			room.Blobs[r.blob] = r.value
		}
	}
	return room, sound && room.Record != nil
}

// condition is how a file of rooms stands.
type condition struct {
	path    string
	commits int
	saved   time.Time
	// damaged are the rooms with a bad checksum.
	damaged []key
}

// inspect fails with [sqlite.ErrDamaged] unless all damage to a file is within single rooms.
func inspect(path string) (condition, error) {
	c := condition{path: path}
	err := schema().Read(path, sqlite.ReadOnly, func(tx *sqlite.Tx) {
		var saved int64
		if tx.Query("SELECT commits, saved FROM state").Scan(&c.commits, &saved) {
			c.saved = time.UnixMilli(saved)
		}
		tx.Verify(sumsAgree)
		for r := range rows(tx, "true") {
			if !r.sound && !slices.Contains(c.damaged, r.key) {
				c.damaged = append(c.damaged, r.key)
			}
		}
	})
	return c, err
}

// Load returns every room's record.
func (s *Store) Load() (map[game.RoomID][]byte, error) {
	records := map[game.RoomID][]byte{}
	return records, s.do(func(tx *sqlite.Tx) {
		for r := range rows(tx, "server = ? AND blob = ''", s.config.Server) {
			records[r.RoomID], s.known[r.RoomID] = r.value, true
		}
	})
}

// LoadBlob returns what Save wrote.
func (s *Store) LoadBlob(id game.RoomID, blob string) ([]byte, error) {
	var found row
	err := s.do(func(tx *sqlite.Tx) {
		for r := range rows(tx, "(server, kind, name, blob) = (?, ?, ?, ?)", s.config.Server, id.Kind, id.Name, blob) {
			found = r
		}
	})
	if err == nil && !found.sound {
		return nil, store.ErrNoBlob
	}
	return found.value, err
}

// Blobs lists those of a room.
func (s *Store) Blobs(id game.RoomID) (blobs []string, err error) {
	err = s.do(func(tx *sqlite.Tx) {
		for r := range rows(tx, "(server, kind, name) = (?, ?, ?) AND blob != ''", s.config.Server, id.Kind, id.Name) {
			blobs = append(blobs, r.blob)
		}
	})
	return blobs, err
}

// commit leaves any failure in doubt, since a write whose sync failed may be there after a crash.
func (s *Store) commit(rooms []store.Room) error {
	err := s.do(func(tx *sqlite.Tx) {
		write(tx, s.config.Server, rooms...)
		for _, r := range rooms {
			if r.Record == nil {
				delete(s.known, r.ID)
			} else if !s.known[r.ID] || len(r.Blobs) > 0 {
				s.known[r.ID] = true
				s.grown.Store(true)
			}
		}
	})
	if err != nil {
		return fmt.Errorf("%w: %w", store.ErrInDoubt, err)
	}
	s.changed.Store(true)
	return nil
}
