package computer

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer/internal/uci"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// minEngineClock is the least time left in which a sound engine can be trusted
// to start and answer.
const minEngineClock = 2 * time.Second

// slowestNode limits the analysis of an engine that counts few nodes or none.
const slowestNode = 10 * time.Microsecond

// external keeps the processes of the owner's engine, one for each search.
type external struct {
	Engine
	log *slog.Logger
	// grace is for starting and for overrunning the time to think.
	grace time.Duration
	// ban follows a failure, so that an engine that always hangs does not run a
	// clock down move by move.
	ban time.Duration
	spares[uci.Engine]

	bannedUntil atomic.Pointer[time.Time]
}

func newExternal(engine Engine, log *slog.Logger) *external {
	return &external{
		Engine: engine, log: log, grace: 10 * time.Second, ban: time.Minute,
		spares: spares[uci.Engine]{linger: time.Minute, discard: (*uci.Engine).Kill},
	}
}

// move reports false if the built-in engine has to move instead, for which it
// leaves two thirds of the time on the clock.
func (x *external) move(ctx context.Context, game rules.Game, think time.Duration, c clock) (m rules.Move, ok bool) {
	if c.timed() && c.left() < minEngineClock {
		return m, false
	}
	ok = x.use(ctx, c.share(3, think+x.grace), func(ctx context.Context, engine *uci.Engine) (err error) {
		m, err = engine.Move(ctx, game, think)
		return err
	})
	return m, ok
}

// evaluate reports false if the built-in engine has to stand in.
func (x *external) evaluate(ctx context.Context, game rules.Game, among []rules.Move, nodes int) (result uci.Result, ok bool) {
	limit := time.Second + time.Duration(nodes)*slowestNode
	ok = x.use(ctx, limit+x.grace, func(ctx context.Context, engine *uci.Engine) (err error) {
		result, err = engine.Evaluate(ctx, game, among, nodes, limit)
		return err
	})
	return result, ok
}

// request is one use of a process, which an error leaves killed.
type request func(context.Context, *uci.Engine) error

// use reports whether a process carried out the request within patience.
func (x *external) use(ctx context.Context, patience time.Duration, r request) bool {
	if x.Command == "" || x.banned() {
		return false
	}
	limited, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	err := x.ask(limited, r)
	if err != nil && ctx.Err() == nil {
		x.log.Warn("The chess engine failed and was stopped. The built-in one stands in; check the engine's command and options.",
			"command", x.Command, "error", err, "retry_after", x.ban)
		x.bannedUntil.Store(new(time.Now().Add(x.ban)))
	}
	return err == nil
}

func (x *external) banned() bool {
	until := x.bannedUntil.Load()
	return until != nil && time.Now().Before(*until)
}

func (x *external) ask(ctx context.Context, r request) (err error) {
	engine := x.take()
	if engine == nil {
		if engine, err = uci.Start(ctx, x.Command, x.Args, x.Options); err != nil {
			return err
		}
		if len(engine.Ignored) > 0 {
			x.log.Warn("The chess engine has no such options. Check their spelling against its manual.",
				"command", x.Command, "options", engine.Ignored)
		}
	}
	if err = r(ctx, engine); err == nil {
		x.keep(engine)
	}
	return err
}
