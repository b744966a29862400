package gametest

import (
	"encoding/json"
	"errors"
	"maps"

	"github.com/parlormc/parlor/pkg/game"
)

// store is a disk in memory.
type store struct {
	rooms     map[game.RoomID][]byte
	blobs     map[blobKey][]byte
	results   map[string][]json.RawMessage
	resultIDs map[string]bool
	writes    int
	// writesLeft counts down to a failing disk, and is negative for a sound one.
	writesLeft int
}

type blobKey struct {
	room game.RoomID
	blob string
}

func newStore() *store {
	return &store{
		rooms:      map[game.RoomID][]byte{},
		blobs:      map[blobKey][]byte{},
		results:    map[string][]json.RawMessage{},
		resultIDs:  map[string]bool{},
		writesLeft: -1,
	}
}

func (s *store) Load() (map[game.RoomID][]byte, error) { return maps.Clone(s.rooms), nil }

func (s *store) Save(id game.RoomID, record []byte) error {
	if s.writesLeft == 0 {
		return errors.New("the disk has failed")
	}
	s.writesLeft--
	s.writes++
	s.rooms[id] = record
	return nil
}

func (s *store) Delete(id game.RoomID, blobs []string) error {
	delete(s.rooms, id)
	for _, blob := range blobs {
		delete(s.blobs, blobKey{id, blob})
	}
	return nil
}

func (s *store) SaveBlob(id game.RoomID, blob string, data []byte) error {
	s.blobs[blobKey{id, blob}] = data
	return nil
}

func (s *store) LoadBlob(id game.RoomID, blob string) ([]byte, error) {
	data, found := s.blobs[blobKey{id, blob}]
	if !found {
		return nil, errors.New("there is no such blob")
	}
	return data, nil
}

func (s *store) SweepBlobs(wanted func(game.RoomID, string) bool) error {
	maps.DeleteFunc(s.blobs, func(key blobKey, _ []byte) bool { return !wanted(key.room, key.blob) })
	return nil
}

func (s *store) AddResult(topic, id string, result []byte) error {
	if !s.resultIDs[id] {
		s.resultIDs[id] = true
		s.results[topic] = append(s.results[topic], result)
	}
	return nil
}

func (s *store) Results(topic string) ([]json.RawMessage, error) { return s.results[topic], nil }
