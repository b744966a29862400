package main

import (
	"encoding/json"
	"errors"
	"runtime"

	"github.com/prometheus/procfs"

	"github.com/parlormc/parlor/pkg/game"
)

// census is a command that tells "make soak" what the process holds on to.
func census() game.Game {
	return game.Game{Name: "census", Commands: []game.Command{{
		Name: "census", Help: "Collect the garbage, and count what is left",
		Run: func(call game.Call) error {
			// The second collection empties the pools.
			runtime.GC()
			runtime.GC()
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			var small uint64
			for _, class := range memory.BySize {
				small += uint64(class.Size) * (class.Mallocs - class.Frees)
			}
			self, err := procfs.Self()
			if err != nil {
				return err
			}
			open, errOpen := self.FileDescriptorsLen()
			data, err := json.Marshal(figures{
				"goroutines": float64(runtime.NumGoroutine()), "openFiles": float64(open),
				"sidecarHeapMB": float64(memory.HeapAlloc) / 1e6, "sidecarSmallObjectsMB": float64(small) / 1e6,
			})
			call.Reply(game.Plain("census: " + string(data)))
			return errors.Join(errOpen, err)
		},
	}}}
}
