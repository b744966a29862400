package shared

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/broker"
	"github.com/parlormc/parlor/sidecar/internal/store"
)

// These are in the folder of state.
const (
	// FolderOfVersion1 is where the built-in NATS of 0.1.0 kept its streams.
	FolderOfVersion1 = "jetstream/$G"
	// ScratchFolder has a copy of that while it is read.
	ScratchFolder = "reading"
)

const blobsBucket = "PARLOR_BLOBS"

// slot is an entry in a message of version 1. The latest for each number holds a room, or nothing.
type slot struct {
	Slot, Size int
	Room       game.RoomID
	Sum        uint32
	S2         bool
	data       []byte
}

// slotsIn reads a message: a line with a checksum and an index, each slot's data, and that line again.
func slotsIn(m *jetstream.RawStreamMsg) ([]slot, error) {
	first, _, _ := bytes.Cut(m.Data, []byte("\n"))
	for _, line := range [][]byte{first, m.Data[bytes.LastIndexByte(m.Data, '\n')+1:]} {
		var index struct{ Entries []slot }
		if sum, text, _ := bytes.Cut(line, []byte(" ")); string(sum) == fmt.Sprintf("%08x", crc32.ChecksumIEEE(text)) && json.Unmarshal(text, &index) == nil {
			rest := m.Data[min(len(line)+1, len(m.Data)):]
			for i, e := range index.Entries {
				size := min(e.Size, len(rest))
				index.Entries[i].data, rest = rest[:size], rest[size:]
			}
			return index.Entries, nil
		}
	}
	return nil, fmt.Errorf("%s: %w", m.Subject, ErrIllegible)
}

func (s *Store) eachRoomOfVersion1(visit func(store.Room) error) error {
	latest := map[int]slot{}
	err := scan(s.rooms, s.prefix()+"*", func(m *jetstream.RawStreamMsg) error {
		slots, err := slotsIn(m)
		for _, e := range slots {
			latest[e.Slot] = e
		}
		return err
	})
	if err != nil || len(latest) == 0 {
		return err
	}
	ctx := context.Background()
	bucket, err := s.js.ObjectStore(ctx, blobsBucket)
	if err != nil {
		return err
	}
	objects, err := bucket.List(ctx)
	if err != nil && !errors.Is(err, jetstream.ErrNoObjectsFound) {
		return err
	}
	for _, e := range latest {
		if e.Room == (game.RoomID{}) {
			continue
		}
		room := store.Room{ID: e.Room, Record: e.data, Blobs: map[string][]byte{}}
		if sound := crc32.ChecksumIEEE(e.data) == e.Sum; e.S2 || !sound {
			room.Record, _ = store.Expand(e.data, sound)
		}
		for _, object := range objects {
			if blob, ours := strings.CutPrefix(object.Name, s.config.Server+"/"+e.Room.String()+"/"); ours {
				patient, cancel := context.WithTimeout(ctx, time.Minute)
				data, err := bucket.GetBytes(patient, object.Name)
				cancel()
				if errors.Is(err, jetstream.ErrDigestMismatch) {
					data, _ = store.Expand(data, false)
				} else if err != nil {
					return fmt.Errorf("reading %s: %w", object.Name, err)
				}
				room.Blobs[blob] = data
			}
		}
		if err := visit(room); err != nil {
			return err
		}
	}
	return nil
}

// ReadFolder lends the rooms of each server, and the results, that 0.1.0 left in a folder of state.
// NATS changes the files that it opens, so it is given a copy.
func ReadFolder(dir string, use func(servers map[string]store.Source, history store.Source) error) error {
	scratch := filepath.Join(dir, ScratchFolder)
	defer os.RemoveAll(scratch)
	if err := errors.Join(os.RemoveAll(scratch), os.CopyFS(filepath.Join(scratch, FolderOfVersion1), os.DirFS(filepath.Join(dir, FolderOfVersion1)))); err != nil {
		return err
	}
	nats, err := broker.StartJetStream(scratch)
	if err != nil {
		return err
	}
	defer nats.Close()
	ctx := context.Background()
	history, err := Config{Conn: nats.Conn, Slack: time.Minute}.Open(ctx)
	if err != nil {
		return err
	}
	if _, err := history.js.CreateOrUpdateObjectStore(ctx, jetstream.ObjectStoreConfig{Bucket: blobsBucket}); err != nil {
		return err
	}
	for _, name := range []string{roomsStream, resultsStream, "OBJ_" + blobsBucket} {
		if err := history.checkWhole(name); err != nil {
			return err
		}
	}
	info, err := history.rooms.Info(ctx, jetstream.WithSubjectFilter(subjectRoot+">"))
	if err != nil {
		return err
	}
	servers := map[string]store.Source{}
	for subject := range info.State.Subjects {
		id := strings.Split(subject, ".")[1]
		servers[id] = &Store{config: Config{Server: id}, js: history.js, rooms: history.rooms, results: history.results}
	}
	return use(servers, history)
}

// checkWhole fails if NATS has dropped anything, as it does with all that follows a bad record. It finds some only in reading them.
func (s *Store) checkWhole(name string) error {
	ctx := context.Background()
	stream, err := s.js.Stream(ctx, name)
	if err != nil {
		return err
	}
	var read uint64
	err = scan(stream, ">", func(*jetstream.RawStreamMsg) error { read++; return nil })
	// The client library leaves out what was lost.
	answer, infoErr := s.config.Conn.Request("$JS.API.STREAM.INFO."+name, []byte(`{"deleted_details":true}`), time.Minute)
	if infoErr != nil {
		return infoErr
	}
	var info server.StreamInfo
	if err != nil || json.Unmarshal(answer.Data, &info) != nil || info.State.Lost != nil || read != stream.CachedInfo().State.Msgs {
		return fmt.Errorf("%s is damaged, or a write to it was cut short; start 0.1.0 once, which mends that, and stop it again", name)
	}
	return nil
}
