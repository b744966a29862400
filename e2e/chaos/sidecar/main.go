// Sidecar is the sidecar of "make chaos": the stock games, which can be made to
// panic, and a room that tells the time by the clock that all rooms go by.
package main

import (
	"sync/atomic"
	"time"

	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/cli"
)

func main() {
	f := fuse{new(atomic.Bool)}
	cli.Main(controls(f), f.wire(chesscraft.New()), f.wire(catan.New()))
}

// stopwatch keeps its last reading, so that each is a write.
type stopwatch struct{ Reading time.Duration }

func (*stopwatch) Handle(game.Tx, game.Event) error { return nil }

func (*stopwatch) Describe(game.Scene) {}

func controls(f fuse) game.Game {
	stopwatches := game.Kind[*stopwatch]{Name: "stopwatch", New: func() *stopwatch { return new(stopwatch) }}
	return game.Game{Name: "chaos", Rooms: []game.AnyKind{stopwatches}, Commands: []game.Command{{
		Name: "chaos clock", Usage: "<label>",
		Run: func(call game.Call) error {
			var reading time.Duration
			err := stopwatches.Ensure(call, "main", func(s *stopwatch, tx game.Tx) error {
				s.Reading = tx.Clock()
				reading = s.Reading
				return nil
			})
			if err == nil {
				call.Reply(game.T("Clock <0> reads <1>", call.Args()[0], reading.Milliseconds()))
			}
			return err
		},
	}, {
		Name: "chaos panic", Usage: "<on|off>",
		Run: func(call game.Call) error {
			f.lit.Store(call.Args()[0] == "on")
			call.Reply(game.T("Panics are <0>", call.Args()[0]))
			return nil
		},
	}}}
}
