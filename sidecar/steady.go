package sidecar

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/link"
	"github.com/parlormc/parlor/sidecar/internal/monitor"
	"github.com/parlormc/parlor/sidecar/internal/store"
)

const (
	insistEvery = 100 * time.Millisecond
	// readPatience outlasts a cluster's election. A read has a limit, since what it reads may be damaged.
	readPatience = 15 * time.Second
)

// steadyStore is the engine's store for one term. A write that NATS did not
// acknowledge may yet have landed, so its room can be told neither yes nor no:
// the games pause, and the write is made again until it is certain.
type steadyStore struct {
	*store.Store
	term    context.Context
	bridge  *link.Link
	monitor *monitor.Monitor
	log     *slog.Logger
}

func (s *steadyStore) Save(id game.RoomID, record []byte) error {
	return s.insist(func() error {
		began := time.Now()
		err := s.Store.Save(id, record)
		s.monitor.Saved(time.Since(began), err)
		return err
	})
}

func (s *steadyStore) Delete(id game.RoomID, blobs []string) error {
	return s.insist(func() error { return s.Store.Delete(id, blobs) })
}

func (s *steadyStore) SaveBlob(id game.RoomID, blob string, data []byte) error {
	return s.insist(func() error { return s.Store.SaveBlob(id, blob, data) })
}

func (s *steadyStore) AddResult(topic, id string, result []byte) error {
	return s.insist(func() error { return s.Store.AddResult(topic, id, result) })
}

func (s *steadyStore) LoadBlob(id game.RoomID, blob string) ([]byte, error) {
	return reread(s, func() ([]byte, error) { return s.Store.LoadBlob(id, blob) })
}

func (s *steadyStore) Results(topic string) ([]json.RawMessage, error) {
	return reread(s, func() ([]json.RawMessage, error) { return s.Store.Results(topic) })
}

func (s *steadyStore) insist(write func() error) error {
	err := write()
	if !errors.Is(err, store.ErrInDoubt) {
		return err
	}
	lift := s.bridge.Suspend()
	s.log.Warn("NATS did not confirm a write, so games are paused until it does", "cause", err)
	for errors.Is(err, store.ErrInDoubt) && s.wait() {
		err = write()
	}
	// Otherwise the term is ending, and only the next can tell what became of the write.
	if !errors.Is(err, store.ErrInDoubt) && !errors.Is(err, store.ErrDeposed) {
		lift()
	}
	if err == nil {
		s.log.Info("NATS has confirmed the write")
	}
	return err
}

func reread[T any](s *steadyStore, read func() (T, error)) (T, error) {
	for deadline := time.Now().Add(readPatience); ; {
		value, err := read()
		final := err == nil || errors.Is(err, jetstream.ErrObjectNotFound) || errors.Is(err, jetstream.ErrDigestMismatch)
		if final || time.Now().After(deadline) || !s.wait() {
			return value, err
		}
	}
}

// wait reports whether the term goes on.
func (s *steadyStore) wait() bool {
	select {
	case <-s.term.Done():
		return false
	case <-time.After(insistEvery):
		return true
	}
}
