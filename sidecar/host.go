package sidecar

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"time"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/internal/site"
	"github.com/parlormc/parlor/internal/sqlite"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/sidecar/internal/broker"
	"github.com/parlormc/parlor/sidecar/internal/catalogue"
	"github.com/parlormc/parlor/sidecar/internal/link"
	"github.com/parlormc/parlor/sidecar/internal/monitor"
	"github.com/parlormc/parlor/sidecar/internal/selftest"
	"github.com/parlormc/parlor/sidecar/internal/setup"
	"github.com/parlormc/parlor/sidecar/internal/store"
	"github.com/parlormc/parlor/sidecar/internal/store/shared"
	"github.com/parlormc/parlor/sidecar/internal/web"
)

const (
	// indexFile is where, in the folder of state, a network's results are indexed.
	indexFile  = "index.db"
	retryDelay = 500 * time.Millisecond
)

// errDamaged ends a term, so that the next opens the store again and mends it.
var errDamaged = errors.New("a file of the store is damaged")

// host takes a sidecar through its terms: it stands by, holds the lease and runs
// the games, and stands by again if it loses the lease.
type host struct {
	config setup.Config
	games  []game.Game
	slack  time.Duration
	// defaults puts back the games' settings as they were before config.yml was read.
	defaults func()
	started  time.Time
	reloads  chan engine.Answer
	selftest selftest.Tester

	own     setup.Settings
	words   catalogue.Catalogue
	monitor *monitor.Monitor
	web     *web.Server
	nats    setup.Connection
	// bridge, rooms and site are those of the latest term.
	bridge *link.Link
	rooms  *engine.Engine
	site   *site.Site
}

func (h *host) run(ctx context.Context) error {
	defer func() { h.nats.Close() }()
	var complaint string
	for {
		err := h.term(ctx)
		switch {
		case ctx.Err() != nil:
			return nil
		case errors.Is(err, errDamaged):
			h.config.Log.Warn("Games are paused while the store is mended", "cause", err)
		case errors.Is(err, errReloaded):
			continue
		case errors.Is(err, shared.ErrDeposed):
			h.config.Log.Warn("Another sidecar has taken over this server")
		case h.rooms != nil && (errors.Is(err, sqlite.ErrDisk) || errors.Is(err, syscall.ENOSPC)):
			// A disk that has worked may come to work again.
			if err.Error() != complaint {
				complaint = err.Error()
				h.config.Log.Error(diskFull, "cause", err)
			}
		case !h.own.IsShared() || errors.As(err, new(*SetupError)):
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

// term serves until the lease is lost, the store must be opened again, or ctx is done.
func (h *host) term(ctx context.Context) (err error) {
	if h.nats.Conn == nil {
		if h.nats, err = setup.Connect(h.config, h.own); err != nil {
			return err
		}
	}
	defer h.become(monitor.Starting)
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	damaged := func(cause error) { end(fmt.Errorf("%w: %w", errDamaged, cause)) }
	if h.own.IsShared() {
		err = h.sharedTerm(ctx, damaged)
	} else {
		err = h.localTerm(ctx, damaged)
	}
	if cause := context.Cause(ctx); errors.Is(cause, errDamaged) && !errors.As(err, new(*SetupError)) {
		return cause
	}
	return err
}

// localTerm needs no lease, since the folder's lock keeps other sidecars out.
func (h *host) localTerm(ctx context.Context, damaged func(error)) error {
	config := setup.LocalStore(h.config, h.own)
	config.Damaged = damaged
	saved, err := setup.OpenLocal(h.config, config)
	if err != nil {
		return &SetupError{Err: err}
	}
	defer saved.Close()
	claim := setup.ClaimOf(h.config.Dir)
	term := claim.Next(claim.LastBid)
	if err := claim.Bid(term, term); err != nil {
		return err
	}
	return h.serve(ctx, saved, term)
}

// sharedTerm stands by until the lease is free, and keeps its index up to date meanwhile.
func (h *host) sharedTerm(ctx context.Context, damaged func(error)) error {
	saved, err := h.nats.OpenStore(ctx, h.config, h.own)
	if err != nil {
		return err
	}
	defer saved.Close()
	folder := filepath.Join(h.config.Dir, broker.StateFolder)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return &SetupError{Err: err}
	}
	if err = saved.Follow(results.Config{Path: filepath.Join(folder, indexFile), Log: h.config.Log, Damaged: damaged}); err == nil {
		err = saved.Index().Score(standings.ScoringsOf(h.own.Games))
	}
	if errors.Is(err, sqlite.ErrDisk) || errors.Is(err, sqlite.ErrLater) {
		return &SetupError{Err: err}
	} else if err != nil {
		return err
	}
	term, err := setup.TakeLease(ctx, h.config.Dir, saved, sync.OnceValue(func() error {
		h.become(monitor.Standby)
		h.config.Log.Info("Standing by, since another sidecar is serving this server", "server_id", h.own.ServerID)
		return nil
	}))
	if err != nil {
		return err
	}
	err = setup.HoldLease(ctx, saved, func(ctx context.Context) error { return h.serve(ctx, saved, term) })
	if !errors.Is(err, errReloaded) {
		saved.ReleaseLease()
	}
	return err
}

func (h *host) serve(ctx context.Context, saved store.Store, term uint64) error {
	log := h.config.Log
	bridge, err := link.Config{
		Conn: h.nats.Conn, Server: h.own.ServerID, Lease: term, Version: Version, Log: log, Slack: h.slack,
		OnProblem: h.selftest.OnProblem, Greet: greeting(setup.LocalStore(h.config, h.own)),
	}.New()
	if err != nil {
		return err
	}
	defer bridge.Close()
	h.bridge = bridge
	h.selftest.Config = selftest.Config{Dir: h.config.Dir, Version: Version, Log: log, Bridge: bridge}
	bridge.Declare(h.hosted(), h.own.Policy.Part(), h.words)
	if h.site, err = h.newSite(saved.Index(), bridge); err != nil {
		return &SetupError{Err: err}
	}
	rooms, err := engine.Config{
		Games:    h.hosted(),
		Dormant:  h.dormant(),
		Store:    &retryingStore{Store: saved, term: ctx, bridge: bridge, monitor: h.monitor, log: log},
		Output:   bridge,
		Website:  h.site,
		ServerID: h.own.ServerID,
		Clock:    engine.SystemClock{},
		Log:      log,
		Seed:     rand.Uint64,
		TestSeed: os.Getenv("PARLOR_TEST_SEED"),
		Spawn:    func(run func()) { go run() },
	}.New()
	if err != nil {
		return err
	}
	defer rooms.Stop()
	h.rooms = rooms
	h.site.Attach(rooms)
	defer h.site.Close()
	h.web.Serve(h.site)
	defer h.web.Serve(nil)
	stopBookings, err := h.takeBookings(rooms)
	if err != nil {
		return err
	}
	defer stopBookings()
	if h.nats.Embedded != nil {
		if err := h.nats.Embedded.Advertise(); err != nil {
			return err
		}
	}
	conn := h.nats.Conn
	h.monitor.Follow(func() monitor.Status {
		status := monitor.Status{Role: monitor.Active, NATS: conn.IsConnected(), Bridge: bridge.Bridge() != nil, SetAside: len(rooms.SetAside())}
		status.Rooms, status.Players = rooms.Census()
		return status
	})
	log.Info("Waiting for the bridge", "version", Version, "nats", h.nats.URL())

	ctx, stop := context.WithCancel(ctx)
	var serving sync.WaitGroup
	defer serving.Wait()
	defer stop()
	serving.Go(func() { bridge.Serve(ctx, rooms) })
	games := h.own.Games
	serving.Go(func() { h.refreshLeaderboards(ctx, games, rooms, bridge) })
	for {
		select {
		case <-ctx.Done():
			return nil
		case answer := <-h.reloads:
			if err := h.reload(rooms, answer); err != nil {
				return err
			}
		}
	}
}

func (h *host) become(role monitor.Role) {
	conn := h.nats.Conn
	h.monitor.Follow(func() monitor.Status { return monitor.Status{Role: role, NATS: conn.IsConnected()} })
}
