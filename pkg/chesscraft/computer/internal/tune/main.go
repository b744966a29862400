// Command tune fits the weights of the built-in engine's evaluation to another
// engine's scores of quiet positions. From the folder above this one:
//
//	go run ./tune -engine stockfish -count 190000 > samples.txt
//	go run ./tune -fit samples.txt -weights search/weights.go
//
// The weights that it starts from are only the usual values of the pieces. If
// terms have been removed, empty the list in weights.go first so that it compiles.
package main

import (
	"flag"
	"fmt"
	"os"
)

func main() {
	engine := flag.String("engine", "stockfish", "the UCI engine that plays and scores the samples")
	count := flag.Int("count", 190_000, "samples to write")
	seed := flag.Uint64("seed", 1, "for the random moves")
	samples := flag.String("fit", "", "a file of samples to fit, in place of writing samples")
	weights := flag.String("weights", "weights.go", "the Go file to write the fitted weights to")
	flag.Parse()
	var err error
	if *samples == "" {
		err = sample(os.Stdout, *engine, *count, *seed)
	} else {
		err = fit(*samples, *weights)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "tune:", err)
		os.Exit(1)
	}
}
