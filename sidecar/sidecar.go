// Package sidecar runs Parlor's Go process. A main of your own passes [Run] the
// games that it should host.
//
// It wires together NATS, the store, the engine and the link to the bridge, and
// must not import any game.
package sidecar

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/monitor"
	"github.com/parlormc/parlor/sidecar/internal/setup"
	"github.com/parlormc/parlor/sidecar/internal/web"
)

// Version is the version of Parlor.
const Version = "0.2.0"

// Config says where a sidecar lives. Everything else is in its config.yml.
type Config struct {
	// Dir is the data folder, which is made if it is not there.
	Dir string
	// Log is [slog.Default] unless set.
	Log *slog.Logger
	// Environment overrides config.yml. It is [os.Environ] unless set.
	Environment []string
}

func (c Config) complete() setup.Config { return setup.Config(c).WithDefaults() }

// SetupError is a failure to start that only the owner can put right, so that
// trying again is no use. Its field Err is the cause.
type SetupError = setup.Error

// Run hosts games until ctx is done.
func Run(ctx context.Context, c Config, games ...game.Game) error {
	return run(ctx, c, 0, games...)
}

// run gives the bridge some slack, which tests need on a busy machine.
func run(ctx context.Context, c Config, slack time.Duration, games ...game.Game) error {
	config := c.complete()
	config.Log = rateLimited(config.Log)
	lock, err := setup.LockFolder(ctx, config.Dir)
	if err != nil {
		return &SetupError{Err: err}
	}
	defer lock.Close()
	h := &host{config: config, games: games, slack: slack, defaults: keepSettings(games), started: time.Now(), reloads: make(chan engine.Answer, 1)}
	h.own, err = setup.Configure(config, games)
	defer h.own.StopGames()
	if err != nil {
		return &SetupError{Err: err}
	}
	h.words = h.loadMessages()
	if h.monitor, err = monitor.Start(h.own.HTTP, Version, config.Log); err != nil {
		return &SetupError{Err: fmt.Errorf("%w; check sidecar.http in config.yml", err)}
	}
	defer h.monitor.Close()
	h.web = web.Config{Listen: h.own.WebListen, AnyPort: h.own.MayMoveWebsite(), Limits: web.StockLimits(), Log: config.Log}.Start()
	defer h.web.Close()
	return h.run(ctx)
}
