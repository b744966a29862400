// Package shared keeps the state of a network's servers in JetStream. Each commit is
// an atomic batch that renews the server's lease by compare-and-set, so nothing
// lands once the lease is another's.
package shared

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/sidecar/internal/store"
)

const (
	roomsStream   = "PARLOR_ROOMS"
	resultsStream = "PARLOR_RESULTS"
	// These are outside "parlor.", where the bridges' subjects are.
	subjectRoot = "parlor-store."
	resultsRoot = "parlor-results."
	// A request to a node that has died is never answered, and holds up every room meanwhile.
	timeout = 2 * time.Second
)

// Config is what a [Store] is made from.
type Config struct {
	Conn *nats.Conn
	// Server is the id that rooms are filed under.
	Server string
	// Replicas is the least number of nodes that keep a copy.
	Replicas int
	// Slack is added to the time that NATS has for a request.
	Slack time.Duration
	Log   *slog.Logger
}

// Store implements [store.Source], and with [Store.Follow] and [Store.TakeLease], [store.Store].
type Store struct {
	store.Writer
	config         Config
	js             jetstream.JetStream
	rooms, results jetstream.Stream

	// leasing guards term, and revision, which is the sequence of the lease's last message.
	leasing        sync.Mutex
	term, revision uint64

	mu        sync.Mutex
	directory directory
	// unsure has the messages of commits that are in doubt. They go with the next, whose directory lists them.
	unsure map[string][]byte
	// wentBack says that NATS may have lost the directory.
	wentBack atomic.Bool

	index      *results.Index
	catchingUp sync.Mutex
	stop       func()
}

// Open makes the streams if they are not there. [Store.Close] must follow.
func (c Config) Open(ctx context.Context) (*Store, error) {
	js, err := jetstream.New(c.Conn, jetstream.WithDefaultTimeout(timeout+c.Slack))
	if err != nil {
		return nil, err
	}
	s := &Store{config: c, js: js, stop: func() {}}
	s.Commit = s.commit
	// Streams are shared, so one server's setting must not thin out everybody's copies.
	replicas := c.Replicas
	if existing, err := js.Stream(ctx, roomsStream); err == nil {
		replicas = max(replicas, existing.CachedInfo().Config.Replicas)
	} else if !errors.Is(err, jetstream.ErrStreamNotFound) {
		return nil, fmt.Errorf("finding the stream of rooms: %w", err)
	}
	s.rooms, err = js.CreateOrUpdateStream(ctx, jetstream.StreamConfig{
		Name: roomsStream, Subjects: []string{subjectRoot + ">"}, MaxMsgsPerSubject: 1, AllowAtomicPublish: true, Replicas: replicas,
	})
	if err != nil {
		return nil, fmt.Errorf("opening the stream of rooms: %w", err)
	}
	s.results, err = js.CreateOrUpdateStream(ctx, jetstream.StreamConfig{
		Name: resultsStream, Subjects: []string{resultsRoot + ">"}, DenyDelete: true, DenyPurge: true, Replicas: replicas,
	})
	if err != nil {
		return nil, fmt.Errorf("opening the stream of results: %w", err)
	}
	return s, nil
}

// Close ends the store, once nobody uses it any more.
func (s *Store) Close() { s.stop() }

// last returns a subject's message, which is empty if there is none.
func (s *Store) last(subject string) (*jetstream.RawStreamMsg, error) {
	message, err := s.rooms.GetLastMsgForSubject(context.Background(), subject)
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return &jetstream.RawStreamMsg{}, nil
	}
	return message, err
}

// scan visits the messages whose subjects match a filter, in order, until it has caught up with their writer.
func scan(stream jetstream.Stream, filter string, visit func(m *jetstream.RawStreamMsg) error) error {
	for seq := uint64(1); ; {
		message, err := stream.GetMsg(context.Background(), seq, jetstream.WithGetMsgSubject(filter))
		if errors.Is(err, jetstream.ErrMsgNotFound) {
			return nil
		}
		if err == nil {
			err = visit(message)
		}
		if err != nil {
			return err
		}
		seq = message.Sequence + 1
	}
}

// fenced writes some messages, all or none, with the lease renewed. A suffix marks the lease.
func (s *Store) fenced(suffix string, messages map[string][]byte) (err error) {
	s.leasing.Lock()
	defer s.leasing.Unlock()
	term := strconv.FormatUint(s.term, 10)
	if err = s.swapLease(term+suffix, messages); isOutdated(err) {
		var lease *jetstream.RawStreamMsg
		if lease, err = s.last(s.leaseSubject()); err == nil {
			// An acknowledgement of ours was lost, or NATS has gone back, as after showing a write that its disk then refused.
			if holder, _, _ := strings.Cut(string(lease.Data), " "); holder != term && lease.Sequence > s.revision {
				return ErrDeposed
			}
			if lease.Sequence < s.revision {
				s.wentBack.Store(true)
			}
			s.revision = lease.Sequence
			err = s.swapLease(term+suffix, messages)
		}
	}
	return doubt(err)
}

// swapLease writes the lease and some messages as one atomic batch, unless the lease has moved on from its revision.
func (s *Store) swapLease(text string, messages map[string][]byte) error {
	lease := nats.NewMsg(s.leaseSubject())
	lease.Data = []byte(text)
	lease.Header.Set(jetstream.ExpectedLastSubjSeqHeader, strconv.FormatUint(s.revision, 10))
	batch, count, size := rand.Text(), 0, 0
	join := func(m *nats.Msg) *nats.Msg {
		count, size = count+1, size+len(m.Data)
		m.Header.Set("Nats-Batch-Id", batch)
		m.Header.Set("Nats-Batch-Sequence", strconv.Itoa(count))
		return m
	}
	for subject, data := range messages {
		if err := s.config.Conn.PublishMsg(join(&nats.Msg{Subject: subject, Header: nats.Header{}, Data: data})); err != nil {
			return err
		}
	}
	if count > 0 {
		join(lease).Header.Set("Nats-Batch-Commit", "1")
	}
	// A second more for each MiB.
	ctx, cancel := context.WithTimeout(context.Background(), timeout+s.config.Slack+time.Duration(size>>20)*time.Second)
	defer cancel()
	ack, err := s.js.PublishMsg(ctx, lease)
	if err == nil {
		s.revision = ack.Sequence
	}
	return err
}

func isOutdated(err error) bool {
	refusal, ok := errors.AsType[*jetstream.APIError](err)
	// The second is a cluster's code for a race with another write to the subject.
	return ok && (refusal.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequence || refusal.ErrorCode == 10164)
}

// doubt marks what NATS made of a write, unless that is final.
func doubt(err error) error {
	// The codes are for a message and for a batch that are too large.
	refusal, refused := errors.AsType[*jetstream.APIError](err)
	if err == nil || errors.Is(err, nats.ErrMaxPayload) || refused && (refusal.ErrorCode == 10054 || refusal.ErrorCode == 10199) {
		return err
	}
	return fmt.Errorf("%w: %w", store.ErrInDoubt, err)
}
