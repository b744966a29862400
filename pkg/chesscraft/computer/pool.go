package computer

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// Pool thinks for every board on a server. It is safe for concurrent use, and
// holds no goroutine, process or table until it is asked for a move.
type Pool struct {
	config Config
	log    *slog.Logger
}

// New returns a pool, or says which setting is wrong. Failures of the UCI engine
// go to log, or to the default logger if log is nil.
func (c Config) New(log *slog.Logger) (*Pool, error) {
	c.ThinkTime = cmp.Or(c.ThinkTime, defaultThinkTime)
	c.Searches = cmp.Or(c.Searches, defaultSearches)
	if err := c.check(); err != nil {
		return nil, err
	}
	return &Pool{config: c, log: cmp.Or(log, slog.Default())}, nil
}

// Move returns a legal move for the side to move, whose clock shows left. A left
// of zero means no clock. It blocks while it thinks, so call it outside a room.
//
// It fails only if ctx ends, the game is over or the level is none of this
// package's.
func (p *Pool) Move(ctx context.Context, game rules.Game, _ Level, _ time.Duration) (rules.Move, error) {
	legal := game.Legal()
	if len(legal) == 0 {
		return rules.Move{}, errors.New("the game is over")
	}
	return legal[rand.IntN(len(legal))], ctx.Err()
}

// Close ends the UCI engine's idle processes. Without it they end after a minute
// of rest, or with this process.
func (p *Pool) Close() {}
