package computer

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer/internal/uci"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// minEngineClock is the least time left in which a sound engine can be trusted
// to start and answer.
const minEngineClock = 2 * time.Second

// external keeps the processes of the owner's engine, one for each search.
type external struct {
	Engine
	log *slog.Logger
	// grace is for starting and for overrunning the time to think.
	grace time.Duration
	// ban follows a failure, so that an engine that always hangs does not run a
	// clock down move by move.
	ban time.Duration
	// linger is how long unused processes are kept.
	linger time.Duration

	mu          sync.Mutex
	idle        []*uci.Engine
	reaper      *time.Timer
	bannedUntil time.Time
	closed      bool
}

// move reports false if the built-in engine has to move instead, for which it
// leaves two thirds of the time on the clock.
func (x *external) move(ctx context.Context, game rules.Game, think time.Duration, c clock) (rules.Move, bool) {
	if x.Command == "" || c.timed() && c.left() < minEngineClock || x.banned() {
		return rules.Move{}, false
	}
	patience, cancel := context.WithTimeout(ctx, c.share(3, think+x.grace))
	defer cancel()
	m, err := x.ask(patience, game, think)
	if err != nil && ctx.Err() == nil {
		x.log.Warn("The chess engine failed and was stopped. The built-in one stands in; check the engine's command and options.",
			"command", x.Command, "error", err, "retry_after", x.ban)
		x.mu.Lock()
		defer x.mu.Unlock()
		x.bannedUntil = time.Now().Add(x.ban)
	}
	return m, err == nil
}

func (x *external) banned() bool {
	x.mu.Lock()
	defer x.mu.Unlock()
	return time.Now().Before(x.bannedUntil)
}

func (x *external) ask(ctx context.Context, game rules.Game, think time.Duration) (m rules.Move, err error) {
	engine := x.take()
	if engine == nil {
		if engine, err = uci.Start(ctx, x.Command, x.Args, x.Options); err != nil {
			return m, err
		}
		if len(engine.Ignored) > 0 {
			x.log.Warn("The chess engine has no such options. Check their spelling against its manual.",
				"command", x.Command, "options", engine.Ignored)
		}
	}
	if m, err = engine.Move(ctx, game, think); err == nil {
		x.keep(engine)
	}
	return m, err
}

// take returns nil if no process is idle.
func (x *external) take() (engine *uci.Engine) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if last := len(x.idle) - 1; last >= 0 {
		engine, x.idle = x.idle[last], x.idle[:last]
	}
	return engine
}

func (x *external) keep(engine *uci.Engine) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.closed {
		engine.Kill()
		return
	}
	x.idle = append(x.idle, engine)
	if x.reaper != nil {
		x.reaper.Stop()
	}
	x.reaper = time.AfterFunc(x.linger, x.killIdle)
}

func (x *external) killIdle() {
	for engine := x.take(); engine != nil; engine = x.take() {
		engine.Kill()
	}
}

func (x *external) close() {
	x.mu.Lock()
	x.closed = true
	x.mu.Unlock()
	x.killIdle()
}
