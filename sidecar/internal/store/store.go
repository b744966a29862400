// Package store keeps one server's rooms, blobs and lease in JetStream. It knows
// nothing of what a record holds, and must not import the engine or any game.
package store

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	streamName = "PARLOR_ROOMS"
	bucketName = "PARLOR_BLOBS"
	// Outside "parlor.", where the bridges' subjects are.
	subjectRoot = "parlor-store."
	timeout     = 10 * time.Second
)

// Store implements the engine's store. Each room is the last message of its own
// subject, written by compare-and-set.
type Store struct {
	js     jetstream.JetStream
	stream jetstream.Stream
	blobs  jetstream.ObjectStore
	server string
	*results

	writes chan *write
	done   chan struct{}

	mu sync.Mutex
	// revisions has the stream sequence of each subject's last message.
	revisions map[string]uint64
}

// Open makes the stream and the bucket if they are not there. [Store.Close] must follow.
func Open(ctx context.Context, conn *nats.Conn, server string) (*Store, error) {
	js, err := jetstream.New(conn, jetstream.WithDefaultTimeout(timeout))
	if err != nil {
		return nil, err
	}
	s := &Store{
		js:        js,
		server:    server,
		writes:    make(chan *write, maxBatch),
		done:      make(chan struct{}),
		revisions: map[string]uint64{},
	}
	s.stream, err = js.CreateOrUpdateStream(ctx, jetstream.StreamConfig{
		Name:               streamName,
		Subjects:           []string{subjectRoot + ">"},
		MaxMsgsPerSubject:  1,
		AllowAtomicPublish: true,
	})
	if err != nil {
		return nil, fmt.Errorf("opening the stream of rooms: %w", err)
	}
	if s.blobs, err = js.CreateOrUpdateObjectStore(ctx, jetstream.ObjectStoreConfig{Bucket: bucketName}); err != nil {
		return nil, fmt.Errorf("opening the bucket of blobs: %w", err)
	}
	if s.results, err = openResults(ctx, js); err != nil {
		return nil, fmt.Errorf("opening the stream of results: %w", err)
	}
	go s.writeAll()
	return s, nil
}

// Close ends the store, once nothing is being saved any more.
func (s *Store) Close() {
	close(s.writes)
	<-s.done
}

// TakeLease makes this sidecar the server's latest, and returns its term. Terms
// start from the time of day, so they still rise after a restore from a backup.
func (s *Store) TakeLease(now time.Time) (uint64, error) {
	subject := subjectRoot + s.server + ".lease"
	data, err := s.read(subject)
	if err != nil {
		return 0, err
	}
	// A lease that can't be read is as good as none.
	last, _ := strconv.ParseUint(string(data), 10, 64)
	term := max(last+1, uint64(now.UnixMilli()))
	return term, s.put(subject, strconv.AppendUint(nil, term, 10))
}

// Load returns every room's record.
func (s *Store) Load() (map[game.RoomID][]byte, error) {
	info, err := s.stream.Info(context.Background(), jetstream.WithSubjectFilter(s.roomPrefix()+"*.*"))
	if err != nil {
		return nil, err
	}
	rooms := map[game.RoomID][]byte{}
	for subject := range info.State.Subjects {
		var id game.RoomID
		id.Kind, id.Name, _ = strings.Cut(strings.TrimPrefix(subject, s.roomPrefix()), ".")
		if rooms[id], err = s.read(subject); err != nil {
			return nil, fmt.Errorf("reading %v: %w", id, err)
		}
		if len(rooms[id]) == 0 {
			delete(rooms, id)
		}
	}
	return rooms, nil
}

// Save returns once a room's record is on disk. It fails if anybody else has
// written the room since this store last read or wrote it.
func (s *Store) Save(id game.RoomID, record []byte) error { return s.put(s.subject(id), record) }

// Delete removes a room and its blobs. It leaves an empty record, since JetStream
// does not write down that it has dropped a replaced message: with the last one
// purged, a crash would bring back the one before.
func (s *Store) Delete(id game.RoomID, blobs []string) error {
	if err := s.put(s.subject(id), nil); err != nil {
		return err
	}
	for _, blob := range blobs {
		err := s.blobs.Delete(context.Background(), s.blobName(id, blob))
		if err != nil && !errors.Is(err, jetstream.ErrObjectNotFound) {
			return err
		}
	}
	return nil
}

// SaveBlob returns once a blob of any size is on disk.
func (s *Store) SaveBlob(id game.RoomID, blob string, data []byte) error {
	_, err := s.blobs.PutBytes(context.Background(), s.blobName(id, blob), data)
	return err
}

// LoadBlob returns what SaveBlob wrote.
func (s *Store) LoadBlob(id game.RoomID, blob string) ([]byte, error) {
	return s.blobs.GetBytes(context.Background(), s.blobName(id, blob))
}

// read returns a subject's last message, or nil, and notes its revision.
func (s *Store) read(subject string) ([]byte, error) {
	message, err := s.stream.GetLastMsgForSubject(context.Background(), subject)
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	s.setRevision(subject, message.Sequence)
	return message.Data, nil
}

func (s *Store) revision(subject string) uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.revisions[subject]
}

func (s *Store) setRevision(subject string, revision uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.revisions[subject] = revision
}

func (s *Store) roomPrefix() string { return subjectRoot + s.server + ".room." }

func (s *Store) subject(id game.RoomID) string { return s.roomPrefix() + id.Kind + "." + id.Name }

func (s *Store) blobName(id game.RoomID, blob string) string {
	return s.server + "/" + id.String() + "/" + blob
}
