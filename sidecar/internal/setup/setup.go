// Package setup is what the sidecar and its tools need of an installation: the data
// folder, its settings, and the way to its NATS and its store. It must not import any game.
package setup

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// lockPatience lets a sidecar that lost its server finish stopping before its successor gives up.
const lockPatience = 3 * time.Second

// LockFile is in the data folder, and is locked while a sidecar or a tool writes there.
const LockFile = "sidecar.lock"

// Config is the sidecar's Config.
type Config struct {
	Dir         string
	Log         *slog.Logger
	Environment []string
}

// WithDefaults fills in what is not set.
func (c Config) WithDefaults() Config {
	if c.Log == nil {
		c.Log = slog.Default()
	}
	if c.Environment == nil {
		c.Environment = os.Environ()
	}
	return c
}

// Error is a failure to start that only the owner can put right, so that
// trying again is no use.
type Error struct {
	Err error
}

func (e *Error) Error() string { return e.Err.Error() }

func (e *Error) Unwrap() error { return e.Err }

// LockFolder makes the data folder, and keeps other sidecars out of it.
func LockFolder(ctx context.Context, dir string) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return nil, fmt.Errorf("%w; choose a data folder that this user can write to", err)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(dir, LockFile))
	_, err := lock.TryLockContext(ctx, 50*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("another sidecar is using %s; stop it, or choose another data folder", dir)
	}
	return lock, err
}
