// Benchmark is the Go half of "make bench". Its command "measure" puts a
// sidecar to work from a simulated bridge, on Linux, and prints figures as JSON.
// Its command "serve" is a sidecar that can also build a million blocks, and count what it holds.
package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/sidecar/cli"
)

// figures are results, by their keys in bench.json.
type figures map[string]float64

// bench is what a run was asked for.
type bench struct {
	binary   string
	duration time.Duration
}

func main() {
	root := cli.Root(chesscraft.New(), catan.New(), cube(), census())
	root.AddCommand(measureCommand(), watchCommand())
	cli.Execute(root)
}

func measureCommand() *cobra.Command {
	var b bench
	parts := map[string]func(figures) error{
		"disk": measureDisk, "island": b.measureIsland, "simulate": b.measureSimulation,
		"idle": b.measureIdle, "load": b.measureLoad, "boards": b.measureBoards, "match": b.measureMatch, "history": b.measureHistory,
		"rate": b.measureRate, "watchers": b.measureWatchers,
	}
	cmd := &cobra.Command{
		Use:       "measure <part>",
		Short:     "Run one part of the benchmark, and print its figures",
		ValidArgs: slices.Sorted(maps.Keys(parts)),
		Args:      cobra.MatchAll(cobra.ExactArgs(1), cobra.OnlyValidArgs),
		RunE: func(cmd *cobra.Command, args []string) error {
			found := figures{}
			if err := parts[args[0]](found); err != nil {
				return fmt.Errorf("measuring %s: %w", args[0], err)
			}
			return json.NewEncoder(cmd.OutOrStdout()).Encode(found)
		},
	}
	cmd.Flags().StringVar(&b.binary, "sidecar", "bin/parlor", "the binary to measure")
	cmd.Flags().DurationVar(&b.duration, "duration", time.Minute, "how long the load is measured for, and five trials of a rate")
	return cmd
}

// percentile returns, in milliseconds, the least sample that a share of them don't exceed.
func percentile(samples []time.Duration, share float64) float64 {
	sorted := slices.Sorted(slices.Values(samples))
	return milliseconds(sorted[min(int(share*float64(len(sorted))), len(sorted)-1)])
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
