package main

import (
	"context"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/computer/internal/uci"
	"github.com/parlormc/parlor/pkg/chesscraft/puzzle"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// noWin is the winning chances of a lead of about a pawn.
const noWin = 0.2

// stockfish searches a fixed number of nodes, and so gives the same answers on
// any machine. A computer.Pool would not: it has a time limit, and hides a failure.
type stockfish struct {
	*uci.Engine
	nodes int
	// An only move leaves at least win of the winning chances. Every other leaves less than noWin, and
	// at least win less than the only move does.
	win float64
}

// among considers only the given moves, unless that is nil.
func (s stockfish) among(ctx context.Context, position rules.Game, moves []rules.Move) (computer.Evaluation, error) {
	result, err := s.Engine.Evaluate(ctx, position, moves, s.nodes, time.Hour)
	score := computer.Score{Centipawns: result.Centipawns, Mate: result.Mate}
	return computer.Evaluation{Score: score.For(position.Turn()), Best: result.Best}, err
}

// Evaluate scores a position. One in which the game is over gets no score or move.
func (s stockfish) Evaluate(ctx context.Context, position rules.Game) (computer.Evaluation, error) {
	if _, over := position.Outcome(); over {
		return computer.Evaluation{}, nil
	}
	return s.among(ctx, position, nil)
}

// OnlyMove reports whether one move wins and no other does. Mates in one count as one move.
func (s stockfish) OnlyMove(ctx context.Context, position rules.Game) (best computer.Evaluation, only bool, err error) {
	mover := position.Turn()
	if best, err = s.Evaluate(ctx, position); err != nil || best.Score.For(mover).Chances() < s.win {
		return best, false, err
	}
	mates := puzzle.MatesAtOnce(position, best.Best)
	others := slices.DeleteFunc(position.Legal(), func(m rules.Move) bool {
		return m == best.Best || mates && puzzle.MatesAtOnce(position, m)
	})
	if len(others) == 0 {
		return best, false, nil
	}
	second, err := s.among(ctx, position, others)
	return best, err == nil && second.Score.For(mover).Chances() < min(noWin, best.Score.For(mover).Chances()-s.win), err
}

// confirms reports whether each of the solver's moves is the only good one, and
// that the line does not stop short of a mate.
func (s stockfish) confirms(ctx context.Context, line puzzle.Line) (bool, error) {
	for ply := 1; ply < len(line.Moves); ply += 2 {
		best, only, err := s.OnlyMove(ctx, line.Positions[ply])
		if !only || !line.Accepts(ply, best.Best) || best.Score.Mate != 0 && !line.Mates() {
			return false, err
		}
	}
	return true, nil
}
