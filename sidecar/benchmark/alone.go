package main

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"os/exec"
	"time"

	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
)

// measureDisk times the sync of 4 KiB more in a file, where the data folders are.
func measureDisk(found figures) error {
	file, err := os.CreateTemp("", "parlor-bench-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	syncs, page := make([]time.Duration, 2000), make([]byte, 4096)
	for i := range syncs {
		if syncs[i], err = timed(func() error { _, err := file.Write(page); return errors.Join(err, file.Sync()) }); err != nil {
			return err
		}
	}
	found["disk_sync_ms_p50"], found["disk_sync_ms_p99"] = percentile(syncs, 0.5), percentile(syncs, 0.99)
	return nil
}

// measureIsland takes the median of 11 islands, and counts all that a bridge is sent as a match starts.
func (b *bench) measureIsland(found figures) (err error) {
	config, times := rules.DefaultConfig(), make([]time.Duration, 11)
	for i := range times {
		plan := island.Plan{
			Layout: rules.Deal(rand.New(rand.NewPCG(uint64(i), 0))), Scale: config.Scale(), Seed: uint64(i), Look: island.LatestLook, Numbers: config.TileNumbers,
		}
		if times[i], err = timed(func() error { _, err := json.Marshal(plan.Generate().Blueprint()); return err }); err != nil {
			return err
		}
	}
	found["island_generate_ms"] = percentile(times, 0.5)
	return b.withSidecar(func(_ *process, server *bridge) error {
		before := server.received.Load()
		_, err := server.startMatch(1, 1)
		found["island_wire_kb"] = float64(server.received.Load()-before) / 1000
		return err
	})
}

func (b *bench) measureSimulation(found figures) error {
	cmd := exec.Command(b.binary, "settlers", "simulate", "--games", "1000")
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOMAXPROCS=1"), os.Stderr
	took, err := timed(cmd.Run)
	found["simulate_1000_s"] = took.Seconds()
	return err
}
