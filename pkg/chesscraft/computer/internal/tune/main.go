// Command tune fits the weights of the built-in engine's evaluation to
// Stockfish's scores of quiet positions. From the folder above this one:
//
//	go run ./tune -engine stockfish -count 2300000 > samples.txt
//	go run ./tune -fit samples.txt -weights search/weights.bin
//
// The weights that it starts from are only the usual values of the pieces, but
// the samples come from the engine's own games: write them before changing its terms.
package main

import (
	"flag"
	"fmt"
	"os"
)

func main() {
	engine := flag.String("engine", "stockfish", "the Stockfish that scores the samples")
	count := flag.Int("count", 2_300_000, "samples to write")
	seed := flag.Uint64("seed", 1, "for the random moves")
	samples := flag.String("fit", "", "a file of samples to fit, in place of writing samples")
	weights := flag.String("weights", "weights.bin", "the file to write the fitted weights to")
	epochs := flag.Int("epochs", 6, "passes over the samples")
	flag.Parse()
	var err error
	if *samples == "" {
		err = sample(os.Stdout, *engine, *count, *seed)
	} else {
		err = fit(*samples, *weights, *epochs)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "tune:", err)
		os.Exit(1)
	}
}
