// Command benchmark plays one of the computer's levels against Stockfish at a
// limited strength, or against another level, with equal time for each move. It
// exits with 1 if the level scores less than half.
package main

import (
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
	games, elo                int
	think                     time.Duration
	level, against, stockfish string
}

func main() {
	var s settings
	flag.IntVar(&s.games, "games", 40, "games to play, with colours alternating")
	flag.DurationVar(&s.think, "time", 100*time.Millisecond, "each side's time for a move")
	flag.StringVar(&s.level, "level", string(computer.Expert), "the level to measure")
	flag.StringVar(&s.against, "against", "", "a level to play in place of Stockfish")
	flag.StringVar(&s.stockfish, "stockfish", "stockfish", "the program to run")
	flag.IntVar(&s.elo, "elo", 1600, "Stockfish's UCI_Elo")
	flag.Parse()
	if err := run(s); err != nil {
		fmt.Fprintln(os.Stderr, "benchmark:", err)
		os.Exit(1)
	}
}

func run(s settings) error {
	if s.games < 1 || s.think <= 0 {
		return errors.New("-games and -time must be above zero")
	}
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

func startStockfish(s settings) (*uci.Engine, error) {
	path, err := exec.LookPath(s.stockfish)
	if err != nil {
		return nil, fmt.Errorf("%w: install Stockfish, or give its path with -stockfish", err)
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
