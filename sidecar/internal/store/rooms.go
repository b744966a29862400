package store

import (
	"context"
	"fmt"
	"maps"
	"strconv"

	"github.com/parlormc/parlor/pkg/game"
)

// maxRecord leaves a message of 1 MiB room for its headers, however badly the record compresses.
const maxRecord = 1000 << 10

// Load returns every room's record. It must come before any other use of rooms.
func (s *Store) Load() (map[game.RoomID][]byte, error) {
	found, err := s.takeStock(context.Background())
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.shelf = found.shelf
	maps.Copy(s.revisions, found.revisions)
	return found.records, nil
}

// Save returns once a room's record is on disk. On a shared NATS it fails if
// anybody else has written the room since this store last read or wrote it.
func (s *Store) Save(id game.RoomID, record []byte) error {
	if len(record) > maxRecord {
		return fmt.Errorf("the room takes %d bytes, of at most %d; the game should keep large values as blobs", len(record), maxRecord)
	}
	return s.submit(s.writeOf(id, record))
}

// Delete removes a room and its blobs.
func (s *Store) Delete(id game.RoomID, blobs []string) error {
	if err := s.submit(s.writeOf(id, nil)); err != nil {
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

// writeOf empties the room's slot if there is no record.
func (s *Store) writeOf(id game.RoomID, record []byte) *write {
	s.mu.Lock()
	slot := s.shelf.slotFor(id)
	s.mu.Unlock()
	if record == nil {
		id = game.RoomID{}
	}
	return &write{subject: s.roomPrefix() + strconv.Itoa(slot), entries: []entry{newEntry(slot, id, record)}}
}
