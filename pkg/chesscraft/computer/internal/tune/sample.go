package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer/internal/uci"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

const (
	// sampleNodes is small because many rough scores teach more than a few exact ones.
	sampleNodes = 800
	// A game starts with random moves and has a few later, so that the samples
	// have the lopsided positions which a search meets.
	randomPlies, randomShare = 6, 0.03
	// A game is given up when it is decided, or has stood still for so many plies.
	decidedLead, stillPlies = 1100, 24
)

// sample has a UCI engine play itself, and writes so many quiet positions, each
// as a line with a FEN, a semicolon and the score for the side to move.
func sample(to io.Writer, command string, count int, seed uint64) error {
	ctx := context.Background()
	engine, err := uci.Start(ctx, command, nil, nil)
	if err != nil {
		return err
	}
	defer engine.Kill()
	out, random := bufio.NewWriter(to), rand.New(rand.NewPCG(seed, 0))
	for game := (rules.Game{}); count > 0; {
		legal := game.Legal()
		if len(legal) == 0 || game.HalfmoveClock() > stillPlies {
			game = rules.Game{}
			continue
		}
		m := legal[random.IntN(len(legal))]
		if game.Plies() >= randomPlies {
			result, err := engine.Evaluate(ctx, game, nil, sampleNodes, time.Minute)
			if err != nil {
				return err
			}
			if result.Mate != 0 || max(result.Centipawns, -result.Centipawns) > decidedLead {
				game = rules.Game{}
				continue
			}
			if _, captures := game.At(result.Best.To); !captures && result.Best.Promotion == 0 && !game.InCheck() {
				fmt.Fprintf(out, "%s;%d\n", game.FEN(), result.Centipawns)
				count--
			}
			if random.Float64() >= randomShare {
				m = result.Best
			}
		}
		if _, err := game.Play(m); err != nil {
			return err
		}
	}
	return out.Flush()
}
