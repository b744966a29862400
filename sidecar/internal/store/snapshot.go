package store

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/parlormc/parlor/pkg/game"
)

// ErrUnused says that no sidecar has ever served a server's id from this store.
var ErrUnused = errors.New("no sidecar has saved anything")

// Snapshot is all that a store holds for one server.
type Snapshot struct {
	// Rooms has records by "<kind>.<name>", and Blobs has values by "<kind>/<name>/<blob>".
	Rooms, Blobs map[string][]byte
	// Results are those of all servers, oldest first.
	Results []Result
}

// Result is a finished game's result under its "<topic>.<id>".
type Result struct {
	Key  string `json:"key"`
	Data string `json:"data"`
}

// Export returns the rooms as they all were at one moment, even while a sidecar
// writes them, so that a message between two is neither lost nor doubled.
func (s *Store) Export(ctx context.Context) (Snapshot, error) {
	if _, err := s.stream.GetLastMsgForSubject(ctx, s.leaseSubject()); errors.Is(err, jetstream.ErrMsgNotFound) {
		return Snapshot{}, ErrUnused
	}
	for {
		rooms, err := s.scanRooms(ctx)
		snapshot := Snapshot{Rooms: rooms, Blobs: map[string][]byte{}}
		if err != nil {
			return snapshot, err
		}
		if err := s.exportBlobs(ctx, snapshot.Blobs); err != nil {
			return snapshot, fmt.Errorf("reading the blobs: %w", err)
		}
		// A room that was deleted meanwhile has taken its blobs with it, which means starting again.
		left, err := s.scanRooms(ctx)
		if err != nil {
			return snapshot, err
		}
		if !slices.ContainsFunc(slices.Collect(maps.Keys(rooms)), func(key string) bool { return left[key] == nil }) {
			err := scan(ctx, s.results.stream, resultsRoot, func(key string, m *jetstream.RawStreamMsg) error {
				snapshot.Results = append(snapshot.Results, Result{key, string(m.Data)})
				return nil
			})
			return snapshot, err
		}
	}
}

func (s *Store) scanRooms(ctx context.Context) (map[string][]byte, error) {
	found, err := s.takeStock(ctx)
	rooms := map[string][]byte{}
	for id, record := range found.records {
		rooms[id.Kind+"."+id.Name] = record
	}
	return rooms, err
}

// scan visits the messages under a prefix in order, until it has caught up with their writers.
func scan(ctx context.Context, stream jetstream.Stream, prefix string, visit func(key string, m *jetstream.RawStreamMsg) error) error {
	for seq := uint64(1); ; {
		message, err := stream.GetMsg(ctx, seq, jetstream.WithGetMsgSubject(prefix+">"))
		if errors.Is(err, jetstream.ErrMsgNotFound) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := visit(strings.TrimPrefix(message.Subject, prefix), message); err != nil {
			return err
		}
		seq = message.Sequence + 1
	}
}

func (s *Store) exportBlobs(ctx context.Context, blobs map[string][]byte) error {
	names, err := s.blobNames(ctx)
	for _, name := range names {
		data, err := s.getBlob(s.config.Server + "/" + name)
		if err == nil {
			blobs[name] = data
		} else if !errors.Is(err, jetstream.ErrObjectNotFound) {
			return err
		}
	}
	return err
}

// Import puts a snapshot in place of the server's rooms and blobs, and adds the
// results that are missing. The lease must be held.
func (s *Store) Import(snapshot Snapshot) error {
	rooms, err := s.Load()
	if err != nil {
		return err
	}
	for id := range rooms {
		if err := s.Delete(id, nil); err != nil {
			return err
		}
	}
	if err := s.SweepBlobs(func(game.RoomID, string) bool { return false }); err != nil {
		return err
	}
	for name, data := range snapshot.Blobs {
		if err := s.putBlob(s.config.Server+"/"+name, data); err != nil {
			return err
		}
	}
	for key, record := range snapshot.Rooms {
		kind, name, _ := strings.Cut(key, ".")
		if err := s.Save(game.RoomID{Kind: kind, Name: name}, record); err != nil {
			return err
		}
	}
	for _, result := range snapshot.Results {
		topic, id, _ := strings.Cut(result.Key, ".")
		if err := s.AddResult(topic, id, []byte(result.Data)); err != nil {
			return err
		}
	}
	return nil
}
