package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

// price gives inputs one at a time, and notes under a name what one costs.
func price(found figures, name string, p *process, server *bridge, inputs int, input func(i int) (time.Duration, error)) error {
	busyBefore, errBefore := p.busy()
	bytesBefore := server.received.Load()
	waits := make([]time.Duration, inputs)
	for i := range waits {
		var err error
		if waits[i], err = input(i); err != nil {
			return err
		}
	}
	busy, err := p.busy()
	found[name+"_cpu_ms"] = milliseconds(busy-busyBefore) / float64(inputs)
	found[name+"_answer_ms_p50"] = percentile(waits, 0.5)
	found[name+"_wire_kb"] = float64(server.received.Load()-bytesBefore) / 1000 / float64(inputs)
	return errors.Join(errBefore, err)
}

func timed(work func() error) (time.Duration, error) {
	began := time.Now()
	err := work()
	return time.Since(began), err
}

// measureBoards plays the same games among 100 boards and among 1,000. A move is both its clicks.
func (b *bench) measureBoards(found figures) error {
	const games, plies = 30, 60
	return b.withSidecar(func(p *process, server *bridge) error {
		play := func(found figures, name string, first int) (err error) {
			var playing [games]*chessGame
			for i := range playing {
				if playing[i], err = server.startChess(first+i, plies); err != nil {
					return err
				}
			}
			return price(found, name, p, server, games*plies, func(i int) (time.Duration, error) {
				g := playing[i%games]
				return timed(func() error { return errors.Join(g.act(), g.act()) })
			})
		}
		if err := server.createBoards(0, 100); err != nil {
			return err
		}
		if err := errors.Join(play(figures{}, "warm-up", 0), play(found, "move_among_100", games)); err != nil {
			return err
		}
		if err := server.createBoards(100, 1000); err != nil {
			return err
		}
		return play(found, "move_among_1000", 2*games)
	})
}

// measureMatch prices the 200 inputs of a match around its hundredth, and those around its ten-thousandth.
func (b *bench) measureMatch(found figures) error {
	const window = 200
	// A settler's harvests are two rounds apart, and would be refused if they came sooner.
	const spacing = rules.AttemptInterval * 11 / 10 / (2 * matchPlayers)
	return b.withSidecar(func(p *process, server *bridge) error {
		play := func(found figures, match int, middles ...int) error {
			settlers, err := server.startMatch(match, matchPlayers)
			given, due := 0, time.Now()
			input := func(int) (time.Duration, error) {
				time.Sleep(time.Until(due))
				given, due = given+1, time.Now().Add(spacing)
				return timed(settlers[given%matchPlayers].act)
			}
			for _, middle := range middles {
				for err == nil && given < middle-window/2 {
					_, err = input(given)
				}
				if err == nil {
					err = price(found, fmt.Sprint("input_", middle), p, server, window, input)
				}
			}
			return err
		}
		if err := play(figures{}, 1, 1000); err != nil {
			return err
		}
		return play(found, 2, 100, 10_000)
	})
}
