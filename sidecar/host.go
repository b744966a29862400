package sidecar

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/natefinch/atomic"
	"golang.org/x/sync/errgroup"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/link"
	"github.com/parlormc/parlor/sidecar/internal/monitor"
	"github.com/parlormc/parlor/sidecar/internal/store"
)

const (
	// termFile holds the last term of the sidecar of a data folder, so that it knows its own lease after a crash.
	termFile   = "sidecar.term"
	retryDelay = 500 * time.Millisecond
)

// host takes a sidecar through its terms: it stands by, holds the lease and runs
// the games, and stands by again if it loses the lease.
type host struct {
	config  Config
	own     settings
	monitor *monitor.Monitor
	nats    connection
}

func (h *host) run(ctx context.Context) error {
	defer func() { h.nats.close() }()
	var complaint string
	for {
		err := h.term(ctx)
		switch {
		case ctx.Err() != nil:
			return nil
		case errors.Is(err, store.ErrDeposed):
			h.config.Log.Warn("Another sidecar has taken over this server")
		case !h.own.isShared() || errors.As(err, new(*SetupError)):
			return err
		case err.Error() != complaint:
			complaint = err.Error()
			h.config.Log.Warn("Waiting for NATS", "cause", err)
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(retryDelay):
		}
	}
}

// term waits for the lease, and serves until it is lost or ctx is done.
func (h *host) term(ctx context.Context) (err error) {
	if h.nats.Conn == nil {
		if h.nats, err = connect(h.config, h.own); err != nil {
			return err
		}
	}
	defer h.become(monitor.Starting)
	saved, err := h.nats.openStore(ctx, h.own)
	if err != nil {
		return err
	}
	defer saved.Close()
	term, err := takeLease(ctx, h.config.Dir, saved, sync.OnceValue(func() error {
		h.become(monitor.Standby)
		h.config.Log.Info("Standing by, since another sidecar is serving this server", "server_id", h.own.serverID)
		return nil
	}))
	if err != nil {
		return err
	}
	defer saved.ReleaseLease()
	return holding(ctx, saved, func(ctx context.Context) error { return h.serve(ctx, saved, term) })
}

// holding keeps the lease during some work, whose context ends if the lease is lost.
func holding(ctx context.Context, saved *store.Store, work func(context.Context) error) error {
	group, ctx := errgroup.WithContext(ctx)
	ctx, finish := context.WithCancel(ctx)
	group.Go(func() error { return saved.KeepLease(ctx) })
	group.Go(func() error {
		defer finish()
		return work(ctx)
	})
	return group.Wait()
}

func takeLease(ctx context.Context, dir string, saved *store.Store, busy func() error) (uint64, error) {
	path := filepath.Join(dir, termFile)
	// Without the file, the sidecar merely waits for its old lease to run out.
	digits, _ := os.ReadFile(path)
	last, _ := strconv.ParseUint(string(digits), 10, 64)
	term, err := saved.TakeLease(ctx, store.Claim{LastTerm: last, Now: time.Now, Busy: busy})
	if err != nil {
		return 0, fmt.Errorf("taking the lease: %w", err)
	}
	if err := atomic.WriteFile(path, strings.NewReader(strconv.FormatUint(term, 10))); err != nil {
		return 0, &SetupError{fmt.Errorf("%w; let this user write to the data folder", err)}
	}
	return term, nil
}

func (h *host) serve(ctx context.Context, saved *store.Store, term uint64) error {
	log := h.config.Log
	bridge, err := link.Config{Conn: h.nats.Conn, Server: h.own.serverID, Lease: term, Version: Version, Log: log}.New()
	if err != nil {
		return err
	}
	defer bridge.Close()
	bridge.Declare(h.own.games)
	rooms, err := engine.Config{
		Games:   h.own.games,
		Dormant: h.own.dormant,
		Store:   timedStore{saved, h.monitor},
		Output:  bridge,
		Clock:   engine.SystemClock{},
		Log:     log,
		Seed:    rand.Uint64,
		Spawn:   func(run func()) { go run() },
	}.New()
	if err != nil {
		return err
	}
	defer rooms.Stop()
	if h.nats.embedded != nil {
		if err := h.nats.embedded.Advertise(); err != nil {
			return err
		}
	}
	h.monitor.Follow(func() monitor.Status {
		status := monitor.Status{Role: monitor.Active, NATS: h.nats.IsConnected(), Bridge: bridge.Bridge() != nil, SetAside: len(rooms.SetAside())}
		status.Rooms, status.Players = rooms.Census()
		return status
	})
	log.Info("Waiting for the bridge", "version", Version, "nats", h.nats.url())
	bridge.Serve(ctx, rooms)
	return nil
}

func (h *host) become(role monitor.Role) {
	h.monitor.Follow(func() monitor.Status { return monitor.Status{Role: role, NATS: h.nats.IsConnected()} })
}

// timedStore tells the monitor of each save.
type timedStore struct {
	*store.Store
	monitor *monitor.Monitor
}

func (s timedStore) Save(id game.RoomID, record []byte) error {
	began := time.Now()
	err := s.Store.Save(id, record)
	s.monitor.Saved(time.Since(began), err)
	return err
}
