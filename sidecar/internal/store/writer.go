package store

import (
	"context"
	"crypto/rand"
	"errors"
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

type write struct {
	subject string
	data    []byte
	done    chan error
}

func (s *Store) put(subject string, data []byte) error {
	w := &write{subject, data, make(chan error, 1)}
	s.writes <- w
	return <-w.done
}

// writeAll commits together all the writes that queued up during the last
// commit, since a batch costs the disk one sync however many rooms are in it.
func (s *Store) writeAll() {
	defer close(s.done)
	writer := rand.Text()
	for first := range s.writes {
		batch := []*write{first}
		for len(batch) < maxBatch && len(s.writes) > 0 {
			batch = append(batch, <-s.writes)
		}
		together := len(batch) > 1 && s.commitBatch(writer, batch) == nil
		for _, w := range batch {
			if together {
				w.done <- nil
			} else {
				w.done <- s.commit(writer, w)
			}
		}
	}
}

func (s *Store) commitBatch(writer string, batch []*write) error {
	id := rand.Text()
	message := func(i int) *nats.Msg {
		m := s.message(writer, batch[i])
		m.Header.Set("Nats-Batch-Id", id)
		m.Header.Set("Nats-Batch-Sequence", strconv.Itoa(i+1))
		return m
	}
	last := len(batch) - 1
	for i := range last {
		if err := s.js.Conn().PublishMsg(message(i)); err != nil {
			return err
		}
	}
	closing := message(last)
	closing.Header.Set("Nats-Batch-Commit", "1")
	ack, err := s.js.PublishMsg(context.Background(), closing)
	if err != nil {
		return err
	}
	for i, w := range batch {
		s.setRevision(w.subject, ack.Sequence-uint64(last-i))
	}
	return nil
}

func (s *Store) commit(writer string, w *write) error {
	ack, err := s.js.PublishMsg(context.Background(), s.message(writer, w))
	if err != nil && s.catchUp(writer, w.subject) {
		ack, err = s.js.PublishMsg(context.Background(), s.message(writer, w))
	}
	var refusal *jetstream.APIError
	if errors.As(err, &refusal) && refusal.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequence {
		return errors.New("another sidecar has written " + w.subject + "; run one sidecar for each server_id")
	}
	if err == nil {
		s.setRevision(w.subject, ack.Sequence)
	}
	return err
}

// catchUp reports whether a subject has moved on by an unacknowledged write of
// our own, and if so takes up its revision.
func (s *Store) catchUp(writer, subject string) bool {
	last, err := s.stream.GetLastMsgForSubject(context.Background(), subject)
	if err != nil || last.Header.Get(writerHeader) != writer || last.Sequence == s.revision(subject) {
		return false
	}
	s.setRevision(subject, last.Sequence)
	return true
}

func (s *Store) message(writer string, w *write) *nats.Msg {
	m := nats.NewMsg(w.subject)
	m.Data = w.data
	m.Header.Set(writerHeader, writer)
	m.Header.Set(jetstream.ExpectedLastSubjSeqHeader, strconv.FormatUint(s.revision(w.subject), 10))
	return m
}
