package review

import (
	"context"
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// clearance is how much may be said of the position on the board without helping a game in progress.
type clearance string

// The clearances, as they are saved.
const (
	unchecked clearance = ""
	withheld  clearance = "withheld"
	// positionOnly allows an evaluation, but no verdict on the move that led here.
	positionOnly clearance = "position"
	cleared      clearance = "cleared"
)

// assess decides what may be said of the position on the board, and says it or has it worked out. It takes in the
// analysis once that is ready.
func (r *review) assess(tx game.Tx, m *match.Match, live liveGames) {
	r.Withheld = live.helpedBy(&r.Game)
	if r.Analysis == nil {
		if analysis, ready := AnalysisOf(tx, r.Number, &r.Game); ready {
			r.Analysis = analysis
			r.summarize(tx, m)
		}
	}
	switch ply, helpful := m.Game.Plies(), live.helpedBy(&m.Game); {
	case slices.Contains(helpful, ply):
		r.Shown.Clearance = withheld
	case slices.Contains(helpful, ply-1) || ply == 0:
		r.Shown.Clearance = positionOnly
	default:
		r.Shown.Clearance = cleared
	}
	r.evaluate(tx, m)
	r.comment(tx, m)
	tx.After(checking, checkInterval)
}

// evaluate has the computer look at the position on the board and the one before, if the analysis lacks them.
func (r *review) evaluate(tx game.Tx, m *match.Match) {
	var missing []int
	for _, ply := range r.clearedPlies(m) {
		if _, known := r.evaluationAt(m, ply); !known {
			missing = append(missing, ply)
		}
	}
	if len(missing) == 0 || r.isEvaluating {
		return
	}
	pool, line := r.config.Match.Computer, m.Game
	r.isEvaluating = true
	tx.Go(evaluating, func(ctx context.Context) any {
		found := map[int]computer.Evaluation{}
		for _, ply := range missing {
			var err error
			if found[ply], err = pool.Evaluate(ctx, positionAt(&line, ply)); err != nil {
				return err
			}
		}
		return found
	})
}

// clearedPlies returns those of the last two positions on the board whose evaluations may be used.
func (r *review) clearedPlies(m *match.Match) []int {
	switch ply := m.Game.Plies(); r.Shown.Clearance {
	case cleared:
		return []int{ply, ply - 1}
	case positionOnly:
		return []int{ply}
	default:
		return nil
	}
}

// evaluationAt returns the evaluation of the position on the board or the one before, if it is known and cleared.
func (r *review) evaluationAt(m *match.Match, ply int) (e computer.Evaluation, known bool) {
	switch {
	case !slices.Contains(r.clearedPlies(m), ply):
		return e, false
	case ply <= r.Ply && r.Analysis != nil:
		return r.Analysis[ply], true
	}
	e, known = r.Extra[ply]
	return e, known
}

// verdict is the computer's opinion of a move.
type verdict struct {
	judgement    computer.Judgement
	played, best rules.Move
}

// verdict judges the last move on the board, if that is possible yet. The move before a position that the player is
// trying again is not theirs to think about.
func (r *review) verdict(m *match.Match) (v verdict, known bool) {
	before, knownBefore := r.evaluationAt(m, m.Game.Plies()-1)
	after, knownAfter := r.evaluationAt(m, m.Game.Plies())
	if !knownBefore || !knownAfter || r.Retrying && r.tried(m) == 0 {
		return v, false
	}
	played, _ := m.Game.Last()
	return verdict{computer.Judge(before, after, played, m.Game.Turn().Other()), played, before.Best}, true
}

// marks judges the game's moves, by the plies that they lead to. A move to or from a withheld position has no mark.
func (r *review) marks() []computer.Judgement {
	marks := judge(&r.Game, r.Analysis)
	for _, ply := range r.Withheld {
		clear(marks[ply:min(ply+2, len(marks))])
	}
	return marks
}

// judge returns a judgement for each of a game's positions, of the move that led to it.
func judge(g *rules.Game, analysis computer.Analysis) []computer.Judgement {
	start, moves := g.Start(), g.Moves()
	marks, mover := make([]computer.Judgement, len(moves)+1), start.Turn()
	for ply := 1; ply < len(analysis); ply++ {
		marks[ply] = computer.Judge(analysis[ply-1], analysis[ply], moves[ply-1], mover)
		mover = mover.Other()
	}
	return marks
}
