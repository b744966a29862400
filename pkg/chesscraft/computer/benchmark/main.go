// Command benchmark plays one of the computer's levels against Stockfish at a
// limited strength, or against another level, with equal time for each move. It
// exits with 1 if the level scores less than half.
//
// With -blunders it compares the built-in analysis with Stockfish's instead, and
// exits with 1 if they agree on less than 85% of either's blunders.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/computer/internal/uci"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// patience is how long Stockfish may take to start, or overrun its time.
const patience = 30 * time.Second

type settings struct {
	blunders                         bool
	nodes, seed                      int
	games, elo                       int
	think                            time.Duration
	level, against, stockfish, cache string
}

func main() {
	var s settings
	flag.IntVar(&s.games, "games", 0, "games to play, with colours alternating (default 100, or 50 with -blunders)")
	flag.DurationVar(&s.think, "time", 100*time.Millisecond, "each side's time for a move")
	flag.StringVar(&s.level, "level", string(computer.Expert), "the level to measure")
	flag.StringVar(&s.against, "against", "", "a level to play in place of Stockfish")
	flag.StringVar(&s.stockfish, "stockfish", "stockfish", "the program to run")
	flag.IntVar(&s.elo, "elo", 2300, "Stockfish's UCI_Elo")
	flag.BoolVar(&s.blunders, "blunders", false, "compare the analysis of games with Stockfish's, in place of a match")
	flag.IntVar(&s.nodes, "nodes", 200_000, "with -blunders, Stockfish's nodes for a position")
	flag.IntVar(&s.seed, "seed", 0, "with -blunders, a seed from which to play new games in place of the 50 recorded ones")
	flag.StringVar(&s.cache, "cache", "", "with -blunders, a folder in which to keep Stockfish's analyses for the next run")
	flag.Parse()
	if err := run(s); err != nil {
		fmt.Fprintln(os.Stderr, "benchmark:", err)
		os.Exit(1)
	}
}

func run(s settings) error {
	if s.games < 0 || s.think <= 0 {
		return errors.New("-games and -time must be above zero")
	}
	if s.blunders {
		return compareBlunders(s, cmp.Or(s.games, 50))
	}
	s.games = cmp.Or(s.games, 100)
	ours, err := builtIn(s.level, s.think)
	if err != nil {
		return err
	}
	if s.against != "" {
		theirs, err := builtIn(s.against, s.think)
		if err != nil {
			return err
		}
		return match(ours, theirs, s.games)
	}
	engine, err := startStockfish(s)
	if err != nil {
		return err
	}
	defer engine.Kill()
	// A pool would hide a failure of Stockfish's by moving for it.
	return match(ours, &player{name: fmt.Sprint("Stockfish at ", s.elo), choose: func(game rules.Game) (rules.Move, error) {
		ctx, cancel := context.WithTimeout(context.Background(), s.think+patience)
		defer cancel()
		return engine.Move(ctx, game, s.think)
	}}, s.games)
}

func builtIn(name string, think time.Duration) (*player, error) {
	pool, err := computer.Config{ThinkTime: think}.New(nil)
	if err != nil {
		return nil, err
	}
	level, err := pool.ParseLevel(name)
	return &player{name: string(level), choose: func(game rules.Game) (rules.Move, error) {
		return pool.Move(context.Background(), game, level, 0)
	}}, err
}

func findStockfish(s settings) (string, error) {
	path, err := exec.LookPath(s.stockfish)
	if err != nil {
		return "", fmt.Errorf("%w: install Stockfish, or give its path with -stockfish", err)
	}
	return path, nil
}

func startStockfish(s settings) (*uci.Engine, error) {
	path, err := findStockfish(s)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	engine, err := uci.Start(ctx, path, nil, map[string]string{"UCI_LimitStrength": "true", "UCI_Elo": strconv.Itoa(s.elo)})
	if err == nil && len(engine.Ignored) > 0 {
		engine.Kill()
		return nil, fmt.Errorf("%s lacks the options %v: use Stockfish 11 or later", path, engine.Ignored)
	}
	return engine, err
}
