// Package store keeps one server's rooms, blobs and lease in JetStream. It knows
// nothing of what a record holds, and must not import the engine or any game.
package store

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	streamName = "PARLOR_ROOMS"
	bucketName = "PARLOR_BLOBS"
	// Outside "parlor.", where the bridges' subjects are.
	subjectRoot = "parlor-store."
	timeout     = 10 * time.Second
	// A request to a node that has died is never answered, and holds up every room meanwhile.
	sharedTimeout = 2 * time.Second
)

// Config is what a [Store] is made from.
type Config struct {
	Conn *nats.Conn
	// Server is the id that rooms are filed under.
	Server string
	// Shared says that other sidecars can reach the same NATS.
	Shared bool
	// Replicas is the least number of nodes that keep a copy.
	Replicas int
}

// Store implements the engine's store. Each subject keeps its last message,
// and is written by compare-and-set.
type Store struct {
	config Config
	js     jetstream.JetStream
	stream jetstream.Stream
	blobs  jetstream.ObjectStore
	*results
	// term is 0 until the lease is taken.
	term atomic.Uint64

	writes chan *write
	done   chan struct{}

	mu sync.Mutex
	// revisions has the stream sequence of each subject's last message.
	revisions map[string]uint64
	shelf     shelf
}

// Open makes the streams and the bucket if they are not there. [Store.Close] must follow.
func (c Config) Open(ctx context.Context) (*Store, error) {
	js, err := jetstream.New(c.Conn, jetstream.WithDefaultTimeout(c.patience()))
	if err != nil {
		return nil, err
	}
	s := &Store{
		config:    c,
		js:        js,
		writes:    make(chan *write, maxBatch),
		done:      make(chan struct{}),
		revisions: map[string]uint64{},
		shelf:     newShelf(),
	}
	// Streams are shared, so one server's setting must not thin out everybody's copies.
	replicas := c.Replicas
	if existing, err := js.Stream(ctx, streamName); err == nil {
		replicas = max(replicas, existing.CachedInfo().Config.Replicas)
	} else if !errors.Is(err, jetstream.ErrStreamNotFound) {
		return nil, fmt.Errorf("finding the stream of rooms: %w", err)
	}
	s.stream, err = js.CreateOrUpdateStream(ctx, jetstream.StreamConfig{
		Name:               streamName,
		Subjects:           []string{subjectRoot + ">"},
		MaxMsgsPerSubject:  1,
		AllowAtomicPublish: true,
		Replicas:           replicas,
	})
	if err != nil {
		return nil, fmt.Errorf("opening the stream of rooms: %w", err)
	}
	if s.blobs, err = js.CreateOrUpdateObjectStore(ctx, jetstream.ObjectStoreConfig{Bucket: bucketName, Replicas: replicas}); err != nil {
		return nil, fmt.Errorf("opening the bucket of blobs: %w", err)
	}
	if s.results, err = openResults(ctx, js, replicas); err != nil {
		return nil, fmt.Errorf("opening the stream of results: %w", err)
	}
	go s.writeAll()
	return s, nil
}

func (c Config) patience() time.Duration {
	if c.Shared {
		return sharedTimeout
	}
	return timeout
}

// Close ends the store, once nothing is being saved any more.
func (s *Store) Close() {
	close(s.writes)
	<-s.done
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
