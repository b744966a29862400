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
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/monitor"
)

// Version is the version of Parlor.
const Version = "0.1.0"

// lockPatience lets a sidecar that lost its server finish stopping before its successor gives up.
const lockPatience = 3 * time.Second

const lockFile = "sidecar.lock"

// Config says where a sidecar lives. Everything else is in its config.yml.
type Config struct {
	// Dir is the data folder, which is made if it is not there.
	Dir string
	// Log is [slog.Default] unless set.
	Log *slog.Logger
	// Environment overrides config.yml. It is [os.Environ] unless set.
	Environment []string
}

func (c Config) withDefaults() Config {
	if c.Log == nil {
		c.Log = slog.Default()
	}
	if c.Environment == nil {
		c.Environment = os.Environ()
	}
	return c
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
	config = config.withDefaults()
	config.Log = sparing(config.Log)
	lock, err := occupy(ctx, config.Dir)
	if err != nil {
		return &SetupError{err}
	}
	defer lock.Close()
	h := &host{config: config, games: games, defaults: keepSettings(games), started: time.Now(), reloads: make(chan engine.Answer, 1)}
	h.own, err = configure(config, games)
	defer h.own.stopGames()
	if err != nil {
		return &SetupError{err}
	}
	h.words = h.loadMessages()
	if h.monitor, err = monitor.Start(h.own.http, Version, config.Log); err != nil {
		return &SetupError{fmt.Errorf("%w; check sidecar.http in config.yml", err)}
	}
	defer h.monitor.Close()
	return h.run(ctx)
}

// occupy makes the data folder, and keeps other sidecars out of it.
func occupy(ctx context.Context, dir string) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return nil, fmt.Errorf("%w; choose a data folder that this user can write to", err)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(dir, lockFile))
	_, err := lock.TryLockContext(ctx, 50*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("another sidecar is using %s; stop it, or choose another data folder", dir)
	}
	return lock, err
}
