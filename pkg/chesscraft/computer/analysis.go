package computer

import (
	"context"
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/computer/internal/search"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

const (
	// fullEffortPositions is how many positions of a game get the full effort. A
	// longer game shares that much out.
	fullEffortPositions = 150
	// An only move leaves at least clearWin of the winning chances, and every
	// other less than noWin, so that any other is a blunder.
	clearWin, noWin = 0.5, 0.2
)

// Evaluate scores the position on the board, even if a player has resigned in
// it. Like all analysis it blocks, so call it outside a room, and it fails only
// if ctx ends.
//
// Analysis looks at one position at a time, after any moves that are waiting to
// be thought about, and no move waits for it. It uses the owner's engine at full
// strength if there is one that works, and otherwise the built-in one.
func (p *Pool) Evaluate(ctx context.Context, position rules.Game) (Evaluation, error) {
	return p.newAnalyst(p.config.AnalysisNodes).evaluate(ctx, onTheBoard(position), nil, p.config.AnalysisNodes)
}

// Analyse evaluates every position of a game. Games take their turns whole, but
// a call of Evaluate or OnlyMove gets in between two positions.
func (p *Pool) Analyse(ctx context.Context, game rules.Game) (Analysis, error) {
	if err := p.games.acquire(ctx); err != nil {
		return nil, err
	}
	defer p.games.release()
	moves := game.Moves()
	analysis := make(Analysis, len(moves)+1)
	a := p.newAnalyst(p.config.AnalysisNodes * fullEffortPositions / max(len(analysis), fullEffortPositions))
	next := game.Start()
	// Each position holds its whole past, so a long game is taken in stretches.
	for first := 0; first < len(analysis); first += fullEffortPositions {
		var stretch []rules.Game
		for ply := first; ply < min(first+fullEffortPositions, len(analysis)); ply++ {
			stretch = append(stretch, next)
			if ply < len(moves) {
				// It was legal when it was played.
				_, _ = next.Play(moves[ply])
			}
		}
		if err := a.evaluateAll(ctx, stretch, analysis[first:]); err != nil {
			return nil, err
		}
	}
	return analysis, nil
}

// OnlyMove evaluates a position, and reports whether it has exactly one good
// move: the best wins clearly, and the second best does not. A move that is the
// only legal one does not count.
func (p *Pool) OnlyMove(ctx context.Context, position rules.Game) (best Evaluation, only bool, err error) {
	position = onTheBoard(position)
	a, mover := p.newAnalyst(p.config.AnalysisNodes), position.Turn()
	best, err = a.evaluate(ctx, position, nil, a.nodes)
	others := slices.DeleteFunc(position.Legal(), func(m rules.Move) bool { return m == best.Best })
	if err != nil || len(others) == 0 || best.Score.For(mover).Chances() < clearWin {
		return best, false, err
	}
	second, err := a.evaluate(ctx, position, others, a.nodes)
	return best, err == nil && second.Score.For(mover).Chances() < noWin, err
}

// onTheBoard returns the game without any ending that its moves did not bring about.
func onTheBoard(game rules.Game) rules.Game {
	if _, over := game.Outcome(); !over {
		return game
	}
	replay := game.Start()
	for _, m := range game.Moves() {
		// It was legal when it was played.
		_, _ = replay.Play(m)
	}
	return replay
}

// analyst evaluates related positions, with so many nodes for each on average.
type analyst struct {
	pool    *Pool
	nodes   int
	builtIn *search.Engine // nil until it is needed
}

func (p *Pool) newAnalyst(nodes int) *analyst { return &analyst{pool: p, nodes: max(nodes, 1)} }

// evaluate considers only the moves in among, unless that is nil.
func (a *analyst) evaluate(ctx context.Context, position rules.Game, among []rules.Move, nodes int) (Evaluation, error) {
	if outcome, over := position.Outcome(); over {
		if outcome.Drawn() {
			return Evaluation{}, ctx.Err()
		}
		return Evaluation{Score: Score{Centipawns: Checkmate}.For(outcome.Winner)}, ctx.Err()
	}
	p := a.pool
	if err := p.positions.acquire(ctx); err != nil {
		return Evaluation{}, err
	}
	defer p.positions.release()
	// Passing through the moves' queue lets them go first, and holds none up.
	if err := p.searches.acquire(ctx); err != nil {
		return Evaluation{}, err
	}
	p.searches.release()

	found, ok := p.externalAnalyst.evaluate(ctx, position, among, nodes)
	result := search.Result(found)
	if !ok {
		if a.builtIn == nil {
			a.builtIn = search.NewEngine(glanceParts * a.nodes)
		}
		result = a.builtIn.Evaluate(ctx, position, among, nodes)
	}
	if err := ctx.Err(); err != nil {
		return Evaluation{}, err
	}
	score := Score{Centipawns: min(max(result.Centipawns, 1-Checkmate), Checkmate-1), Mate: result.Mate}
	return Evaluation{Score: score.For(position.Turn()), Best: result.Best}, nil
}
