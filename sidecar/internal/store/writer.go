package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	maxBatch = 256
	// writerHeader names the store that wrote a message, so that one whose
	// acknowledgement was lost can be told from somebody else's.
	writerHeader = "Parlor-Writer"
)

// tooLarge is JetStream's code for a message beyond a stream's limit.
const tooLarge jetstream.ErrorCode = 10054

var errRival = errors.New("run one sidecar for each server_id")

// ErrInDoubt marks the failure of a write that may have landed, or may still.
// The same write can be made again, and lands once.
var ErrInDoubt = errors.New("the write is in doubt")

// doubt marks what NATS made of a write, unless that is final.
func doubt(err error) error {
	if isFinal(err) {
		return err
	}
	return fmt.Errorf("%w: %w", ErrInDoubt, err)
}

func isFinal(err error) bool {
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok {
		return refusal.ErrorCode == tooLarge
	}
	return err == nil || errors.Is(err, ErrDeposed) || errors.Is(err, errRival) || errors.Is(err, nats.ErrMaxPayload)
}

type write struct {
	subject string
	// A write has either data or entries.
	data    []byte
	entries []entry
	done    chan error
}

func (s *Store) put(subject string, data []byte) error {
	return s.submit(&write{subject: subject, data: data})
}

func (s *Store) submit(w *write) error {
	w.done = make(chan error, 1)
	s.writes <- w
	return doubt(<-w.done)
}

// writeAll commits together all the writes that queued up during the last
// commit, so that they share a sync.
func (s *Store) writeAll() {
	defer close(s.done)
	writer := rand.Text()
	for first := range s.writes {
		batch := []*write{first}
		for len(batch) < maxBatch && len(s.writes) > 0 {
			batch = append(batch, <-s.writes)
		}
		for len(batch) > 0 {
			batch = s.writeSome(writer, batch)
		}
	}
}

// writeSome commits as many of the first writes as can go together, and returns the rest.
func (s *Store) writeSome(writer string, batch []*write) []*write {
	if s.config.Shared && len(batch) > 1 {
		s.writeAtomically(writer, batch)
		return nil
	}
	if n := fitInBundle(batch); n > 1 {
		s.writeBundle(writer, batch[:n])
		return batch[n:]
	}
	s.answer(batch[0], noBundle, s.commit(writer, batch[0]))
	return batch[1:]
}

// writeAtomically has NATS compare each room's revision.
func (s *Store) writeAtomically(writer string, batch []*write) {
	err := s.commitBatch(writer, batch)
	for _, w := range batch {
		if err == nil || isUnanswered(err) {
			s.answer(w, noBundle, err)
		} else {
			s.answer(w, noBundle, s.commit(writer, w))
		}
	}
}

// writeBundle is for a store that has no rivals. A lone NATS node stages an
// atomic batch in files of its own, which takes as long as thirty syncs.
func (s *Store) writeBundle(writer string, batch []*write) {
	var entries []entry
	for _, w := range batch {
		entries = append(entries, w.entries...)
	}
	s.mu.Lock()
	spare := s.shelf.spareBundle()
	s.mu.Unlock()
	err := s.commit(writer, &write{subject: s.roomPrefix() + bundleMark + strconv.Itoa(spare), entries: entries})
	for _, w := range batch {
		s.answer(w, spare, err)
	}
}

func fitInBundle(batch []*write) (n int) {
	for size := 0; n < len(batch) && batch[n].entries != nil; n++ {
		if size += batch[n].entries[0].weight(); size > maxRecord {
			break
		}
	}
	return n
}

func (s *Store) answer(w *write, bundle int, err error) {
	if err == nil && w.entries != nil {
		s.mu.Lock()
		s.shelf.note(w.entries[0].Slot, bundle)
		s.mu.Unlock()
	}
	w.done <- err
}

// isUnanswered reports a failure after which further requests would only wait in turn.
func isUnanswered(err error) bool {
	return !isFinal(err) && !errors.As(err, new(*jetstream.APIError))
}

// fence adds the lease to a batch, so that none of it lands once the lease is another's.
func (s *Store) fence(batch []*write) []*write {
	if !s.isFenced() || slices.ContainsFunc(batch, func(w *write) bool { return w.subject == s.leaseSubject() }) {
		return batch
	}
	return append([]*write{s.renewal()}, batch...)
}

func (s *Store) commitBatch(writer string, batch []*write) error {
	batch = s.fence(batch)
	id := rand.Text()
	message := func(i int) *nats.Msg {
		m := s.message(writer, batch[i])
		if len(batch) > 1 {
			m.Header.Set("Nats-Batch-Id", id)
			m.Header.Set("Nats-Batch-Sequence", strconv.Itoa(i+1))
		}
		return m
	}
	last := len(batch) - 1
	for i := range last {
		if err := s.js.Conn().PublishMsg(message(i)); err != nil {
			return err
		}
	}
	closing := message(last)
	if len(batch) > 1 {
		closing.Header.Set("Nats-Batch-Commit", "1")
	}
	ack, err := s.js.PublishMsg(context.Background(), closing)
	if err != nil {
		return err
	}
	for i, w := range batch {
		s.setRevision(w.subject, ack.Sequence-uint64(last-i))
	}
	return nil
}

// commit writes one message, and is the judge of why a batch failed.
func (s *Store) commit(writer string, w *write) error {
	batch := []*write{w}
	err := s.commitBatch(writer, batch)
	if err == nil || isUnanswered(err) {
		return err
	}
	var behind bool
	for _, each := range s.fence(batch) {
		ours, rivals := s.catchUp(writer, each.subject)
		switch {
		case rivals && each.subject == s.leaseSubject():
			return ErrDeposed
		case rivals:
			return fmt.Errorf("another sidecar has written %s; %w", w.subject, errRival)
		}
		behind = behind || ours
	}
	if behind {
		return s.commitBatch(writer, batch)
	}
	return err
}

// catchUp reports who has moved a subject on from its known revision. If it was
// an unacknowledged write of our own, it takes up the new one. So it does if NATS
// has gone back, as after showing a write that its disk then refused.
func (s *Store) catchUp(writer, subject string) (ours, rivals bool) {
	last, err := s.stream.GetLastMsgForSubject(context.Background(), subject)
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		last, err = &jetstream.RawStreamMsg{}, nil
	}
	known := s.revision(subject)
	if err != nil || last.Sequence == known {
		return false, false
	}
	if last.Sequence > known && last.Header.Get(writerHeader) != writer {
		return false, true
	}
	s.setRevision(subject, last.Sequence)
	return true, false
}

func isOutdated(err error) bool {
	refusal, ok := errors.AsType[*jetstream.APIError](err)
	return ok && refusal.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequence
}

func (s *Store) message(writer string, w *write) *nats.Msg {
	m := nats.NewMsg(w.subject)
	if m.Data = w.data; w.entries != nil {
		m.Data = wrap(w.subject, w.entries)
	}
	m.Header.Set(writerHeader, writer)
	m.Header.Set(jetstream.ExpectedLastSubjSeqHeader, strconv.FormatUint(s.revision(w.subject), 10))
	return m
}
