package computer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os/exec"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer/internal/search"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

const (
	// movesAhead is how many more moves the time left is planned to last.
	movesAhead = 30
	// hurry is the time for a move that cannot wait any longer for its turn.
	hurry = 5 * time.Millisecond
)

// Pool thinks for every board on a server. It is safe for concurrent use, and
// holds no goroutine, process or table until it is asked for a move.
type Pool struct {
	config   Config
	searches semaphore // for moves
	external *external
	// experts play at full strength, and gain by remembering their last searches.
	experts spares[search.Engine]

	// Analysis takes one game and one position at a time.
	games, positions semaphore
	externalAnalyst  *external
}

// New returns a pool, or says which setting is wrong. Failures of the UCI engine
// go to log, or to the default logger if log is nil.
func (c Config) New(log *slog.Logger) (*Pool, error) {
	c.ThinkTime = cmp.Or(c.ThinkTime, defaultThinkTime)
	c.Searches = cmp.Or(c.Searches, defaultSearches)
	c.AnalysisNodes = cmp.Or(c.AnalysisNodes, min(int(c.ThinkTime.Milliseconds())*analysisNodesPerMillisecond, maxAnalysisNodes))
	if err := c.check(); err != nil {
		return nil, err
	}
	log = cmp.Or(log, slog.Default())
	if c.Engine.Command != "" {
		if _, err := exec.LookPath(c.Engine.Command); err != nil {
			log.Warn("The chess engine can't be run, so the built-in one stands in. Give the full path of an executable file.", "error", err)
		}
	}
	return &Pool{
		config:          c,
		searches:        make(semaphore, c.Searches),
		external:        newExternal(c.Engine, log),
		experts:         spares[search.Engine]{linger: time.Minute, discard: func(*search.Engine) {}},
		games:           make(semaphore, 1),
		positions:       make(semaphore, 1),
		externalAnalyst: newExternal(c.Engine.forAnalysis(), log),
	}, nil
}

// Move returns a legal move for the side to move, whose clock shows left. A left
// of zero means no clock. It blocks while it thinks, so call it outside a room.
//
// It fails only if ctx ends, the game is over or the level is none of this
// package's.
func (p *Pool) Move(ctx context.Context, game rules.Game, level Level, left time.Duration) (rules.Move, error) {
	skill, known := level.skill(game)
	if !known {
		return rules.Move{}, fmt.Errorf("there is no level %q", level)
	}
	if _, over := game.Outcome(); over {
		return rules.Move{}, errors.New("the game is over")
	}
	m := p.think(ctx, game, level, skill, startClock(left))
	if err := ctx.Err(); err != nil {
		return rules.Move{}, err
	}
	return m, nil
}

// think returns no move worth having if ctx ends.
func (p *Pool) think(ctx context.Context, game rules.Game, level Level, skill search.Skill, c clock) rules.Move {
	var impatient <-chan time.Time
	if c.timed() {
		impatient = time.After(c.left() / movesAhead)
	}
	random, limit := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), p.config.ThinkTime
	select {
	case p.searches <- struct{}{}:
		defer p.searches.release()
	case <-impatient:
		return search.Best(ctx, game, skill, c.share(movesAhead, hurry), random)
	case <-ctx.Done():
		return rules.Move{}
	}
	if level == External {
		if m, ok := p.external.move(ctx, game, c.share(movesAhead, limit), c); ok {
			return m
		}
	}
	if skill.Depth > 0 {
		return search.Best(ctx, game, skill, c.share(movesAhead, limit), random)
	}
	expert := p.experts.take()
	if expert == nil {
		expert = search.NewPlayer(limit)
	}
	defer p.experts.keep(expert)
	return expert.Best(ctx, game, skill, c.share(movesAhead, limit), random)
}

// Close ends the UCI engine's idle processes, and any other once it has moved.
// Without it they end after a minute of rest, or with this process.
func (p *Pool) Close() {
	p.experts.close()
	p.external.close()
	p.externalAnalyst.close()
}
