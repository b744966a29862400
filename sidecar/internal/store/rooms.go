package store

import (
	"bytes"
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/klauspost/compress/s2"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	// maxRecord leaves a message of 1 MiB room for its headers, however badly the record compresses.
	maxRecord = 1000 << 10
	// compressAbove is one page of the disk. The first line of a compressed record ends with compressed.
	compressAbove = 4096
	compressed    = " s2"
)

// shelf gives each room a numbered subject. A deleted room's number is emptied
// and used again, and never purged: JetStream does not write down that it has
// dropped a replaced message, so after a purge a crash would bring that back.
type shelf struct {
	slots map[game.RoomID]int
	free  []int
	size  int
}

func (s *shelf) slotFor(id game.RoomID) int {
	slot, known := s.slots[id]
	switch {
	case known:
	case len(s.free) > 0:
		slot, s.free = s.free[0], s.free[1:]
	default:
		slot = s.size
		s.size++
	}
	s.slots[id] = slot
	return slot
}

// Load returns every room's record. It must come before any other use of rooms.
func (s *Store) Load() (map[game.RoomID][]byte, error) {
	info, err := s.stream.Info(context.Background(), jetstream.WithSubjectFilter(s.roomPrefix()+"*"))
	if err != nil {
		return nil, err
	}
	rooms, found := map[game.RoomID][]byte{}, shelf{slots: map[game.RoomID]int{}}
	for subject := range info.State.Subjects {
		slot, err := strconv.Atoi(strings.TrimPrefix(subject, s.roomPrefix()))
		if err != nil {
			continue
		}
		message, err := s.read(subject)
		if err != nil {
			return nil, fmt.Errorf("reading %s: %w", subject, err)
		}
		found.size = max(found.size, slot+1)
		if len(message) == 0 {
			found.free = append(found.free, slot)
			continue
		}
		key, record := unpack(message)
		id := roomOf(key)
		rooms[id], found.slots[id] = record, slot
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.shelf = found
	return rooms, nil
}

// Save returns once a room's record is on disk. It fails if anybody else has
// written the room since this store last read or wrote it.
func (s *Store) Save(id game.RoomID, record []byte) error {
	if len(record) > maxRecord {
		return fmt.Errorf("the room takes %d bytes, of at most %d; the game should keep large values as blobs", len(record), maxRecord)
	}
	return s.put(s.subject(id), pack(id, record))
}

// Delete removes a room and its blobs.
func (s *Store) Delete(id game.RoomID, blobs []string) error {
	if err := s.put(s.subject(id), nil); err != nil {
		return err
	}
	s.mu.Lock()
	s.shelf.free = append(s.shelf.free, s.shelf.slots[id])
	delete(s.shelf.slots, id)
	s.mu.Unlock()
	for _, blob := range blobs {
		if err := s.deleteBlob(s.blobName(id, blob)); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) roomPrefix() string { return subjectRoot + s.config.Server + ".room." }

func (s *Store) subject(id game.RoomID) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.roomPrefix() + strconv.Itoa(s.shelf.slotFor(id))
}

// pack puts a line with "<kind>.<name>" before a record, and compresses a large one.
func pack(id game.RoomID, record []byte) []byte {
	line := id.Kind + "." + id.Name
	if len(record) > compressAbove {
		line, record = line+compressed, s2.Encode(nil, record)
	}
	return append([]byte(line+"\n"), record...)
}

// unpack hands on a damaged record as it is, for the engine to set aside.
func unpack(message []byte) (key string, record []byte) {
	line, record, _ := bytes.Cut(message, []byte("\n"))
	key, packed := strings.CutSuffix(string(line), compressed)
	if size, err := s2.DecodedLen(record); packed && err == nil && size <= maxRecord {
		if whole, err := s2.Decode(nil, record); err == nil {
			record = whole
		}
	}
	return key, record
}

func roomOf(key string) (id game.RoomID) {
	id.Kind, id.Name, _ = strings.Cut(key, ".")
	return id
}
