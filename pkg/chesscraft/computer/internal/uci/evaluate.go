package uci

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// Result is an engine's best move and its score, for the side to move.
type Result struct {
	Best rules.Move
	// Mate is in moves, and negative for being mated. If it is zero, Centipawns counts.
	Centipawns, Mate int
}

// Evaluate searches so many nodes, or for limit if the engine is too slow for
// that. It considers only the moves in among, unless that is nil.
func (e *Engine) Evaluate(ctx context.Context, game rules.Game, among []rules.Move, nodes int, limit time.Duration) (Result, error) {
	command := fmt.Sprintf("go nodes %d movetime %d", nodes, limit.Milliseconds())
	if among != nil {
		command += " searchmoves " + coordinates(among)
	}
	var result Result
	scored := false
	best, err := e.search(ctx, game, command, func(line string) {
		// A bound is from a search that was cut short, so any other score is better.
		if r, ok := readScore(line); ok && (!scored || !strings.Contains(line, "bound")) {
			result, scored = r, true
		}
	})
	switch {
	case err != nil:
		return Result{}, err
	case !scored:
		err = errors.New("it gave no score")
	case among != nil && !slices.Contains(among, best):
		err = errors.New("it does not obey searchmoves")
	default:
		result.Best = best
		return result, nil
	}
	e.Kill()
	return Result{}, err
}

// readScore reads a line of info about the best move.
func readScore(line string) (r Result, ok bool) {
	line, _, _ = strings.Cut(line, " string ")
	words := strings.Fields(line)
	after := func(word string, n int) string {
		if i := slices.Index(words, word); i >= 0 && i+n < len(words) {
			return words[i+n]
		}
		return ""
	}
	value, err := strconv.ParseInt(after("score", 2), 10, 32)
	if rank := after("multipv", 1); err != nil || words[0] != "info" || rank != "" && rank != "1" {
		return r, false
	}
	if after("score", 1) == "mate" {
		return Result{Mate: int(value)}, value != 0
	}
	return Result{Centipawns: int(value)}, after("score", 1) == "cp"
}
