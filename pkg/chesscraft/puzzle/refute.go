package puzzle

import (
	"context"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

const (
	// longest is the most moves that a puzzle found here asks for.
	longest = 5
	// worthwhile is the least material, in pawns, that a solution must win if it does not mate.
	worthwhile = 2
)

// Analyst judges positions, as a [computer.Pool] does.
type Analyst interface {
	Evaluate(ctx context.Context, position rules.Game) (computer.Evaluation, error)
	OnlyMove(ctx context.Context, position rules.Game) (best computer.Evaluation, only bool, err error)
}

// Refute makes a puzzle of a mistake that was played in a position, if it can:
// a line in which each of the solver's moves is the only good one, and which
// ends in mate or with material won.
func Refute(ctx context.Context, analyst Analyst, before rules.Game, mistake rules.Move) (found Line, ok bool, err error) {
	// A puzzle has no past, so no repetition may count in it.
	start, err := rules.FromFEN(before.FEN())
	if err != nil {
		return Line{}, false, err
	}
	line := Line{Positions: []rules.Game{start}}.then(mistake)
	solver := line.Solver()
	for range longest {
		best, only, err := analyst.OnlyMove(ctx, line.Positions[len(line.Moves)])
		if err != nil || !only {
			return found, ok, err
		}
		solved := line.then(best.Best)
		if solved.Mates() {
			return solved, true, nil
		}
		reply, err := analyst.Evaluate(ctx, solved.Positions[len(solved.Moves)])
		if err != nil || reply.Best == (rules.Move{}) {
			return Line{}, false, err
		}
		line = solved.then(reply.Best)
		// Where there is a mate, stopping short of it would puzzle the solver.
		gain := lead(line.Positions[len(line.Moves)], solver) - lead(line.Positions[1], solver)
		switch {
		case best.Score.Mate != 0:
			found, ok = Line{}, false
		case gain >= worthwhile:
			found, ok = solved, true
		}
	}
	return found, ok, nil
}

// lead returns how much more material side has than its opponent, in pawns.
func lead(position rules.Game, side rules.Colour) (pawns int) {
	for square := range rules.Square(64) {
		switch piece, ok := position.At(square); {
		case !ok:
		case piece.Colour == side:
			pawns += value(piece.Kind)
		default:
			pawns -= value(piece.Kind)
		}
	}
	return pawns
}

// value returns what a piece is worth by the usual count. The king outweighs any other.
func value(kind rules.Kind) int {
	return [...]int{rules.Pawn: 1, rules.Knight: 3, rules.Bishop: 3, rules.Rook: 5, rules.Queen: 9, rules.King: 100}[kind]
}
