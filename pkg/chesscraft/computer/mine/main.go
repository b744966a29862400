// Command mine makes the puzzles that ship with Parlor. It has Stockfish play
// weakly against itself, and prints as CSV the blunders that have a single
// refutation. The same seed and version of Stockfish give the same puzzles in the
// same order.
package main

import (
	"context"
	"encoding/csv"
	"flag"
	"fmt"
	"io"
	"os"
	"strconv"

	"github.com/parlormc/parlor/pkg/chesscraft/computer/internal/uci"
)

func main() {
	seed := flag.Uint64("seed", 1, "decides which games are played")
	count := flag.Int("count", 302, "puzzles to find")
	simple := flag.Float64("simple", 0.14, "the greatest share of one-move wins of material, which are by far the quickest to find")
	program := flag.String("stockfish", "stockfish", "the program to run")
	flag.Parse()
	if err := run(context.Background(), os.Stdout, *program, *seed, *count, *simple); err != nil {
		fmt.Fprintln(os.Stderr, "mine:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, out io.Writer, program string, seed uint64, count int, simple float64) error {
	var engines []*uci.Engine
	// Without its neural network, a Stockfish that has the option searches more than twice as fast.
	for _, network := range []string{"false", "false", "true"} {
		engine, err := uci.Start(ctx, program, nil, map[string]string{"Threads": "1", "Use NNUE": network})
		if err != nil {
			return fmt.Errorf("%w: install Stockfish, or give its path with -stockfish", err)
		}
		defer engine.Kill()
		engines = append(engines, engine)
	}
	m := newMiner(seed, simple, engines[0], engines[1], engines[2])
	rows := [][]string{{"FEN", "Moves", "Rating", "Themes"}}
	for count > 0 {
		lines, err := m.play(ctx)
		if err != nil {
			return err
		}
		for _, line := range lines[:min(len(lines), count)] {
			p := line.Puzzle()
			rows = append(rows, []string{p.FEN, p.Moves, strconv.Itoa(p.Rating), p.Themes})
			count--
		}
		if err := csv.NewWriter(out).WriteAll(rows); err != nil {
			return err
		}
		rows = nil
	}
	return nil
}
