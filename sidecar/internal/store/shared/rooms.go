package shared

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/parlormc/parlor/internal/sqlite"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/store"
)

const chunkSize = 512 << 10

// ErrIllegible is damage that hides which rooms there are.
var ErrIllegible = errors.New("it is damaged, and which games there are can't be told; restore a backup with --force")

// directory says what exists. Anything else is waiting to be purged, or is what a crash of NATS has brought back after a purge.
type directory struct {
	Format int `json:"format"`
	// Rooms has the number of chunks in each blob, by "<kind>.<name>". It is nil while version 1 is being converted.
	Rooms map[string]map[string]int `json:"rooms"`
}

// prefix is that of version 1 too, which refuses to start on the messages that it finds there.
func (s *Store) prefix() string { return subjectRoot + s.config.Server + ".room." }

func (s *Store) directorySubject() string { return s.prefix() + "directory.json" }

func (s *Store) recordSubject(room string) string { return s.prefix() + room + ".record" }

func (s *Store) chunkSubject(room, blob string, n int) string {
	return s.prefix() + room + "." + blob + "." + strconv.Itoa(n)
}

func keyOf(id game.RoomID) string { return id.Kind + "." + id.Name }

func idOf(room string) game.RoomID {
	kind, name, _ := strings.Cut(room, ".")
	return game.RoomID{Kind: kind, Name: name}
}

func (d directory) encode() []byte {
	// Strings and numbers always have a form in JSON.
	text, _ := json.Marshal(d)
	return store.Compress(text)
}

// readDirectory takes the lack of one for version 1, unless there are rooms that it should have listed.
func (s *Store) readDirectory(stored []byte) (d directory, err error) {
	if stored == nil {
		if room, err := s.last(s.recordSubject("*.*")); err != nil || room.Sequence == 0 {
			return d, err
		}
	}
	text, _ := store.Expand(stored, true)
	if err := json.Unmarshal(text, &d); d.Format > store.Format {
		return d, sqlite.ErrLater
	} else if err != nil {
		return d, fmt.Errorf("the list of rooms: %w", ErrIllegible)
	}
	return d, nil
}

// Load returns every room's record. It first converts those of version 1. The lease must be held.
func (s *Store) Load() (map[game.RoomID][]byte, error) {
	message, err := s.last(s.directorySubject())
	if err == nil {
		s.directory, err = s.readDirectory(message.Data)
	}
	if err == nil && s.directory.Rooms == nil {
		if err = s.list(nil, map[string][]byte{}); err == nil {
			err = s.replace(s.eachRoomOfVersion1)
		}
	}
	if err != nil {
		return nil, err
	}
	s.sweep()
	records := map[game.RoomID][]byte{}
	for room := range s.directory.Rooms {
		if message, err = s.last(s.recordSubject(room)); err != nil {
			return nil, err
		}
		records[idOf(room)], _ = store.Expand(message.Data, true)
	}
	return records, nil
}

func (s *Store) listed() map[string]map[string]int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.directory.Rooms
}

// Blobs lists those of a room.
func (s *Store) Blobs(id game.RoomID) ([]string, error) {
	return slices.Sorted(maps.Keys(s.listed()[keyOf(id)])), nil
}

// LoadBlob returns what Save wrote.
func (s *Store) LoadBlob(id game.RoomID, blob string) ([]byte, error) {
	var stored []byte
	for n := range s.listed()[keyOf(id)][blob] {
		chunk, err := s.last(s.chunkSubject(keyOf(id), blob, n))
		if err != nil {
			return nil, err
		}
		stored = append(stored, chunk.Data...)
	}
	if data, sound := store.Expand(stored, true); sound {
		return data, nil
	}
	return nil, store.ErrNoBlob
}

// stage adds a compressed room to some messages, and returns its entry of the directory.
func (s *Store) stage(messages map[string][]byte, r store.Room, listed map[string]int) map[string]int {
	messages[s.recordSubject(keyOf(r.ID))] = r.Record
	entry := map[string]int{}
	maps.Copy(entry, listed)
	for blob, data := range r.Blobs {
		entry[blob] = 0
		for chunk := range slices.Chunk(data, chunkSize) {
			messages[s.chunkSubject(keyOf(r.ID), blob, entry[blob])] = chunk
			entry[blob]++
		}
	}
	return entry
}

func (s *Store) commit(rooms []store.Room) (err error) {
	messages, listed := map[string][]byte{}, s.listed()
	maps.Copy(messages, s.unsure)
	relist := s.wentBack.Swap(false) || slices.ContainsFunc(rooms, func(r store.Room) bool {
		return r.Record == nil || listed[keyOf(r.ID)] == nil || len(r.Blobs) > 0
	})
	if relist {
		listed = maps.Clone(listed)
	}
	for _, r := range rooms {
		if room := keyOf(r.ID); r.Record == nil {
			delete(listed, room)
		} else if entry := s.stage(messages, r, listed[room]); relist {
			listed[room] = entry
		}
	}
	if relist {
		err = s.list(listed, messages)
	} else {
		err = s.fenced("", messages)
	}
	if err == nil {
		s.unsure = nil
	} else if errors.Is(err, store.ErrInDoubt) {
		s.unsure = messages
	}
	return err
}

// list writes the directory with some messages.
func (s *Store) list(rooms map[string]map[string]int, messages map[string][]byte) error {
	next := directory{store.Format, rooms}
	messages[s.directorySubject()] = next.encode()
	err := s.fenced("", messages)
	if err == nil || errors.Is(err, store.ErrInDoubt) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.directory = next
	}
	return err
}

// Delete removes a room and its blobs.
func (s *Store) Delete(id game.RoomID) error {
	err := s.Writer.Delete(id)
	if err == nil {
		s.purge(keyOf(id))
	}
	return err
}

// purge stops short of this sidecar's last write, so it can't touch a successor's. What it misses goes at the next start.
func (s *Store) purge(room string) {
	s.leasing.Lock()
	revision := s.revision
	s.leasing.Unlock()
	_ = s.rooms.Purge(context.Background(), jetstream.WithPurgeSubject(s.prefix()+room+".>"), jetstream.WithPurgeSequence(revision))
}

// sweep purges the rooms that are not in the directory.
func (s *Store) sweep() {
	if info, err := s.rooms.Info(context.Background(), jetstream.WithSubjectFilter(s.recordSubject("*.*"))); err == nil {
		for subject := range info.State.Subjects {
			if room := strings.TrimSuffix(strings.TrimPrefix(subject, s.prefix()), ".record"); s.listed()[room] == nil {
				s.purge(room)
			}
		}
	}
}

// replace puts some rooms in place of the server's. The directory goes last.
func (s *Store) replace(eachRoom func(func(store.Room) error) error) error {
	listed := map[string]map[string]int{}
	err := eachRoom(func(r store.Room) error {
		messages := map[string][]byte{}
		listed[keyOf(r.ID)] = s.stage(messages, r.Compressed(), nil)
		return s.fenced("", messages)
	})
	if err != nil {
		return err
	}
	return s.list(listed, map[string][]byte{})
}

// Import puts a source's rooms in place of the server's, and adds the results that are missing. The lease must be held.
func (s *Store) Import(source store.Source) error {
	if err := s.replace(source.EachRoom); err != nil {
		return err
	}
	return source.EachResult(s.publish)
}

// EachRoom implements [store.Source], while a sidecar may be writing.
func (s *Store) EachRoom(visit func(store.Room) error) error {
	if anything, err := s.last(subjectRoot + s.config.Server + ".>"); err != nil {
		return err
	} else if anything.Sequence == 0 {
		return store.ErrUnused
	}
	messages := map[string][]byte{}
	err := scan(s.rooms, s.prefix()+"*.>", func(m *jetstream.RawStreamMsg) error {
		messages[m.Subject] = m.Data
		return nil
	})
	if err != nil {
		return fmt.Errorf("reading the rooms: %w", err)
	}
	d, err := s.readDirectory(messages[s.directorySubject()])
	if err != nil {
		return err
	} else if d.Rooms == nil {
		return s.eachRoomOfVersion1(visit)
	}
	for room, blobs := range d.Rooms {
		r := store.Room{ID: idOf(room), Blobs: map[string][]byte{}}
		r.Record, _ = store.Expand(messages[s.recordSubject(room)], true)
		for blob, chunks := range blobs {
			var stored []byte
			for n := range chunks {
				stored = append(stored, messages[s.chunkSubject(room, blob, n)]...)
			}
			r.Blobs[blob], _ = store.Expand(stored, true)
		}
		if err := visit(r); err != nil {
			return err
		}
	}
	return nil
}
