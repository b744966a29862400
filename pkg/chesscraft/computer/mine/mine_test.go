package main

import (
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/computer/internal/uci"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/programtest"
	"github.com/parlormc/parlor/pkg/chesscraft/puzzle"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// PARLOR_PUZZLE_NODES has every puzzle checked, with that many nodes to a search.
func TestShippedPuzzlesHaveASingleSolution(t *testing.T) {
	engine, err := uci.Start(t.Context(), programtest.Find(t, "stockfish"), nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer engine.Kill()
	sample := slices.Clone(puzzle.Shipped())
	nodes, err := strconv.Atoi(os.Getenv("PARLOR_PUZZLE_NODES"))
	if err != nil {
		rand.New(rand.NewPCG(1, 1)).Shuffle(len(sample), func(i, j int) { sample[i], sample[j] = sample[j], sample[i] })
		sample, nodes = sample[:6], 20_000
	}
	judge := stockfish{Engine: engine, nodes: nodes}
	for _, entry := range sample {
		line, err := entry.Line()
		if err != nil {
			t.Fatal(err)
		}
		for ply := 1; ply < len(line.Moves); ply += 2 {
			position := line.Positions[ply]
			others := slices.DeleteFunc(position.Legal(), func(m rules.Move) bool { return line.Accepts(ply, m) })
			solution, err := judge.among(t.Context(), position, line.Moves[ply:ply+1])
			if err != nil {
				t.Fatal(err)
			}
			second, err := judge.among(t.Context(), position, others)
			// Any other move must be at least a mistake.
			if lost := solution.Score.For(line.Solver()).Chances() - second.Score.For(line.Solver()).Chances(); err != nil || lost < 0.2 {
				t.Errorf("%v: %s is only %.2f worse than move %d (%v)", entry.Puzzle, second.Best.Coordinates(), lost, ply+1, err)
			}
		}
	}
}
