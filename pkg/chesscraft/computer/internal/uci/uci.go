// Package uci runs a chess engine that speaks the Universal Chess Interface, and
// trusts it with nothing. Of Parlor it imports only the chess rules.
package uci

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// Engine is a running engine, for one goroutine at a time. Any error, the end of
// a call's context included, leaves it killed.
type Engine struct {
	*process
	// Ignored names the options given to Start that the engine does not offer.
	Ignored []string
}

// Start runs a program and sets its options, whose names and values must each be
// one line. The engine outlives ctx, until Kill.
func Start(ctx context.Context, command string, args []string, options map[string]string) (*Engine, error) {
	p, err := startProcess(command, args)
	if err != nil {
		return nil, err
	}
	offered := map[string]bool{}
	if _, err := p.ask(ctx, "uci", "uciok", func(line string) {
		if option, ok := strings.CutPrefix(line, "option name "); ok {
			name, _, _ := strings.Cut(option, " type ")
			offered[strings.ToLower(name)] = true
		}
	}); err != nil {
		return nil, err
	}
	e := &Engine{process: p}
	var setUp strings.Builder
	for _, name := range slices.Sorted(maps.Keys(options)) {
		if offered[strings.ToLower(name)] {
			fmt.Fprintf(&setUp, "setoption name %s value %s\n", name, options[name])
		} else {
			e.Ignored = append(e.Ignored, name)
		}
	}
	if _, err := p.ask(ctx, setUp.String()+"ucinewgame\nisready", "readyok", nil); err != nil {
		return nil, err
	}
	return e, nil
}

// Move returns the legal move that the engine chooses when told to think for so
// long. Only ctx holds it to that.
func (e *Engine) Move(ctx context.Context, game rules.Game, think time.Duration) (rules.Move, error) {
	return e.search(ctx, game, fmt.Sprintf("go movetime %d", max(think.Milliseconds(), 1)), nil)
}

// search gives a go command and returns the legal move that answers it. What the
// engine says meanwhile goes to hear, unless that is nil.
func (e *Engine) search(ctx context.Context, game rules.Game, command string, hear func(string)) (rules.Move, error) {
	start := game.Start()
	position := "position fen " + start.FEN()
	if game.Plies() > 0 {
		position += " moves " + coordinates(game.Moves())
	}
	// Waiting for readyok passes over anything said since the last move.
	if _, err := e.ask(ctx, position+"\nisready", "readyok", nil); err != nil {
		return rules.Move{}, err
	}
	answer, err := e.ask(ctx, command, "bestmove", hear)
	if err != nil {
		return rules.Move{}, err
	}
	chosen, _, _ := strings.Cut(answer, " ")
	for _, m := range game.Legal() {
		if strings.EqualFold(m.Coordinates(), chosen) {
			return m, nil
		}
	}
	e.Kill()
	return rules.Move{}, fmt.Errorf("its move %.20q is not legal in %s", chosen, game.FEN())
}

func coordinates(moves []rules.Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = m.Coordinates()
	}
	return strings.Join(words, " ")
}
