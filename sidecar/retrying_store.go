package sidecar

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/parlormc/parlor/internal/sqlite"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/link"
	"github.com/parlormc/parlor/sidecar/internal/monitor"
	"github.com/parlormc/parlor/sidecar/internal/store"
	"github.com/parlormc/parlor/sidecar/internal/store/shared"
)

const (
	diskFull   = "The disk is full or failing, so games are paused until it takes a write; check its free space"
	retryEvery = 100 * time.Millisecond
	// readPatience outlasts a cluster's election.
	readPatience = 15 * time.Second
)

// retryingStore is the engine's store for one term. A write that was not
// confirmed may yet have landed, so its room can be told neither yes nor no:
// the games pause, and the write is made again until it is certain.
type retryingStore struct {
	store.Store
	term    context.Context
	bridge  *link.Link
	monitor *monitor.Monitor
	log     *slog.Logger
}

func (s *retryingStore) Save(id game.RoomID, record []byte, blobs map[string][]byte) error {
	return s.retry(func() error {
		began := time.Now()
		err := s.Store.Save(id, record, blobs)
		s.monitor.Saved(time.Since(began), err)
		return err
	})
}

func (s *retryingStore) Delete(id game.RoomID) error {
	return s.retry(func() error { return s.Store.Delete(id) })
}

func (s *retryingStore) AddResult(topic, id string, result []byte) error {
	return s.retry(func() error { return s.Store.AddResult(topic, id, result) })
}

func (s *retryingStore) LoadBlob(id game.RoomID, blob string) ([]byte, error) {
	for deadline := time.Now().Add(readPatience); ; {
		data, err := s.Store.LoadBlob(id, blob)
		if err == nil || errors.Is(err, store.ErrNoBlob) || time.Now().After(deadline) || !s.wait() {
			return data, err
		}
	}
}

func (s *retryingStore) retry(write func() error) error {
	err := write()
	if !errors.Is(err, store.ErrInDoubt) {
		return err
	}
	lift := s.bridge.Suspend()
	resumed := "NATS has confirmed the write"
	if errors.Is(err, sqlite.ErrDisk) {
		resumed = "The disk works again"
		s.log.Error(diskFull, "cause", err)
	} else if !errors.Is(err, sqlite.ErrDamaged) {
		s.log.Warn("NATS did not confirm a write, so games are paused until it does", "cause", err)
	}
	for errors.Is(err, store.ErrInDoubt) && s.wait() {
		err = write()
	}
	// Otherwise the term is ending, and only the next can tell what became of the write.
	if !errors.Is(err, store.ErrInDoubt) && !errors.Is(err, shared.ErrDeposed) {
		lift()
	}
	if err == nil {
		s.log.Info(resumed)
	}
	return err
}

// wait reports whether the term goes on.
func (s *retryingStore) wait() bool {
	select {
	case <-s.term.Done():
		return false
	case <-time.After(retryEvery):
		return true
	}
}
