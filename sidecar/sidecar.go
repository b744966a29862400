// Package sidecar runs Parlor's Go process. A main of your own passes [Run] the
// games that it should host.
//
// It wires together NATS, the store, the engine and the link to the bridge, and
// must not import any game.
package sidecar

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/broker"
	"github.com/parlormc/parlor/sidecar/internal/link"
	"github.com/parlormc/parlor/sidecar/internal/store"
)

// Version is the version of Parlor.
const Version = "0.1.0"

// lockPatience lets a sidecar that lost its server finish stopping before its successor gives up.
const lockPatience = 3 * time.Second

// Config says where a sidecar lives. Everything else is in its config.yml.
type Config struct {
	// Dir is the data folder, which is made if it is not there.
	Dir string
	// Log is [slog.Default] unless set.
	Log *slog.Logger
}

// SetupError is a failure to start that only the owner can put right, so that
// trying again is no use.
type SetupError struct {
	Err error
}

func (e *SetupError) Error() string { return e.Err.Error() }

func (e *SetupError) Unwrap() error { return e.Err }

// Run hosts games until ctx is done.
func Run(ctx context.Context, config Config, games ...game.Game) error {
	if config.Log == nil {
		config.Log = slog.Default()
	}
	lock, err := occupy(ctx, config.Dir)
	if err != nil {
		return &SetupError{err}
	}
	defer lock.Close()
	own, err := configure(config, games)
	defer own.stopGames()
	if err != nil {
		return &SetupError{err}
	}
	nats, err := broker.Config{Dir: config.Dir, Listen: own.listen, Server: own.serverID, Log: config.Log}.Start()
	if err != nil {
		return &SetupError{fmt.Errorf("%w; check sidecar.listen in config.yml, and the data folder", err)}
	}
	defer nats.Close()
	return serve(ctx, config.Log, nats, own)
}

func serve(ctx context.Context, log *slog.Logger, nats *broker.Broker, own settings) error {
	saved, err := store.Open(context.WithoutCancel(ctx), nats.Conn, own.serverID)
	if err != nil {
		return err
	}
	defer saved.Close()
	lease, err := saved.TakeLease(time.Now())
	if err != nil {
		return fmt.Errorf("taking the lease: %w", err)
	}
	bridge, err := link.Config{Conn: nats.Conn, Server: own.serverID, Lease: lease, Version: Version, Log: log}.New()
	if err != nil {
		return err
	}
	bridge.Declare(own.games)
	rooms, err := engine.Config{
		Games:   own.games,
		Dormant: own.dormant,
		Store:   saved,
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
	if err := nats.Advertise(); err != nil {
		return err
	}
	log.Info("Waiting for the bridge", "version", Version, "nats", nats.URL())
	return bridge.Serve(ctx, rooms)
}

// occupy makes the data folder, and keeps other sidecars out of it.
func occupy(ctx context.Context, dir string) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return nil, fmt.Errorf("%w; choose a data folder that this user can write to", err)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(dir, "sidecar.lock"))
	_, err := lock.TryLockContext(ctx, 50*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("another sidecar is using %s; stop it, or choose another data folder", dir)
	}
	return lock, err
}
