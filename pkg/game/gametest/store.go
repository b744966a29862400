package gametest

import (
	"errors"
	"log/slog"
	"maps"
	"slices"
	"testing"

	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/pkg/game"
)

// store is a disk in memory.
type store struct {
	rooms  map[game.RoomID][]byte
	blobs  map[game.RoomID]map[string][]byte
	index  *results.Index
	writes int
	// writesLeft counts down to a failing disk, and is negative for a sound one.
	writesLeft int
}

func newStore(t testing.TB, log *slog.Logger) *store {
	t.Helper()
	index, err := results.Config{Log: log}.Open()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(index.Close)
	return &store{rooms: map[game.RoomID][]byte{}, blobs: map[game.RoomID]map[string][]byte{}, index: index, writesLeft: -1}
}

func (s *store) Load() (map[game.RoomID][]byte, error) { return maps.Clone(s.rooms), nil }

func (s *store) Save(id game.RoomID, record []byte, blobs map[string][]byte) error {
	if s.writesLeft == 0 {
		return errors.New("the disk has failed")
	}
	s.writesLeft--
	s.writes++
	if s.rooms[id] = record; s.blobs[id] == nil {
		s.blobs[id] = map[string][]byte{}
	}
	maps.Copy(s.blobs[id], blobs)
	return nil
}

func (s *store) Delete(id game.RoomID) error {
	delete(s.rooms, id)
	delete(s.blobs, id)
	return nil
}

func (s *store) LoadBlob(id game.RoomID, blob string) ([]byte, error) {
	data, found := s.blobs[id][blob]
	if !found {
		return nil, errors.New("there is no such blob")
	}
	return data, nil
}

func (s *store) Blobs(id game.RoomID) ([]string, error) {
	return slices.Sorted(maps.Keys(s.blobs[id])), nil
}

func (s *store) AddResult(topic, id string, result []byte) error {
	return s.index.Add(results.Result{Topic: topic, ID: id, Data: result})
}

func (s *store) Index() *results.Index { return s.index }
