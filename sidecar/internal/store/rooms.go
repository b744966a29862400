package store

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/s2"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	// maxRecord leaves a message of 1 MiB room for its headers, however badly the record compresses.
	maxRecord = 1000 << 10
	// compressAbove is one page of the disk. The first line of a compressed record ends with compressed.
	compressAbove = 4096
	compressed    = " s2"
)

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
	return s.submit(s.writeOf(id, pack(id, record)))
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

func (s *Store) writeOf(id game.RoomID, message []byte) *write {
	s.mu.Lock()
	defer s.mu.Unlock()
	slot := s.shelf.slotFor(id)
	return &write{subject: s.roomPrefix() + strconv.Itoa(slot), data: message, slot: &slot}
}

// pack puts a line with "<kind>.<name>" before a record, and compresses a large one.
func pack(id game.RoomID, record []byte) []byte {
	if len(record) <= compressAbove {
		return slices.Concat([]byte(keyOf(id)+"\n"), record)
	}
	line := keyOf(id) + compressed + "\n"
	message := make([]byte, len(line)+s2.MaxEncodedLen(len(record)))
	return message[:copy(message, line)+len(s2.Encode(message[len(line):], record))]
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

func keyOf(id game.RoomID) string { return id.Kind + "." + id.Name }

func roomOf(key string) (id game.RoomID) {
	id.Kind, id.Name, _ = strings.Cut(key, ".")
	return id
}
