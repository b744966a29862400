package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"
)

const (
	watchers, watchedPlies = 1000, 60
	// A click follows the last after this long, and up to twice as long again.
	quickestClick = 100 * time.Millisecond
)

// measureWatchers plays the same game with nobody watching and with a thousand, in turns.
func (b *bench) measureWatchers(found figures) error {
	rounds := max(int(b.duration/(12*time.Second)), 1)
	return b.withSidecar(func(p *process, server *bridge) error {
		if err := server.createBoards(0, 20*rounds); err != nil {
			return err
		}
		var alone, watched, deliveries []time.Duration
		for round := range rounds {
			// Boards ten apart have the same moves.
			trips, _, err := playSlowly(server, 20*round, func() error { return nil })
			if err != nil {
				return err
			}
			alone = append(alone, trips...)
			busyBefore, errBefore := p.busy()
			trips, delays, err := playWatched(p, server, 20*round+10)
			busy, errBusy := p.busy()
			if err := errors.Join(err, errBefore, errBusy); err != nil {
				return err
			}
			found["watched_move_cpu_ms"] += milliseconds(busy-busyBefore) / float64(rounds*watchedPlies)
			watched, deliveries = append(watched, trips...), append(deliveries, delays...)
		}
		for name, share := range map[string]float64{"p50": 0.5, "p99": 0.99} {
			found["watch_delivery_ms_"+name] = percentile(deliveries, share)
			found["unwatched_answer_ms_"+name] = percentile(alone, share)
			found["watch_extra_ms_"+name] = percentile(watched, share) - percentile(alone, share)
		}
		var err error
		found["watch_rss_mb"], err = p.peakMB()
		return err
	})
}

// playSlowly returns each click's round trip, and when each move was made. It calls seated before the first.
func playSlowly(server *bridge, board int, seated func() error) (trips []time.Duration, moves []time.Time, err error) {
	g, err := server.startChess(board, watchedPlies)
	if err == nil {
		err = seated()
	}
	random := rand.New(rand.NewPCG(3, 0))
	for err == nil && g.clicks < 2*watchedPlies {
		time.Sleep(quickestClick + time.Duration(random.Int64N(int64(2*quickestClick))))
		began := time.Now()
		err = g.act()
		if trips = append(trips, time.Since(began)); g.clicks%2 == 0 {
			moves = append(moves, began)
		}
	}
	return trips, moves, err
}

// playWatched also returns how long each move took to reach each watcher. They are a process of low
// priority, since real ones are on other machines: that spares the players, and counts against delivery.
func playWatched(p *process, server *bridge, board int) (trips, delays []time.Duration, err error) {
	self, err := os.Executable()
	if err != nil {
		return nil, nil, err
	}
	cmd := exec.Command("nice", "-n", "19", self, "watch", fmt.Sprintf("%s/chess/boards/b%d.events", p.website(), board))
	cmd.Stderr = os.Stderr
	output, err := cmd.StdoutPipe()
	if err != nil {
		return nil, nil, err
	}
	said := json.NewDecoder(output)
	trips, moves, err := playSlowly(server, board, func() error {
		if err := cmd.Start(); err != nil {
			return err
		}
		return said.Decode(new(string))
	})
	var arrivals [][watchedPlies]int64
	if err == nil {
		err = said.Decode(&arrivals)
	}
	if cmd.Process != nil {
		_, _ = cmd.Process.Kill(), cmd.Wait()
	}
	for _, each := range arrivals {
		for ply, at := range each {
			delays = append(delays, time.Unix(0, at).Sub(moves[ply]))
		}
	}
	return trips, delays, err
}

// watchCommand says "ready" once every watcher has the page, and at the end when each saw each move.
func watchCommand() *cobra.Command {
	return &cobra.Command{Use: "watch <url>", Hidden: true, Args: cobra.ExactArgs(1), RunE: func(cmd *cobra.Command, args []string) error {
		client, out := http.Client{Timeout: 3 * time.Minute}, json.NewEncoder(cmd.OutOrStdout())
		arrivals := make([][watchedPlies]int64, watchers)
		var watching errgroup.Group
		for i := range arrivals {
			response, err := client.Get(args[0])
			if err != nil {
				return err
			}
			if response.StatusCode != http.StatusOK {
				return fmt.Errorf("watcher %d was answered %s", i, response.Status)
			}
			watching.Go(func() error { return noteMoves(response, &arrivals[i]) })
		}
		return errors.Join(out.Encode("ready"), watching.Wait(), out.Encode(arrivals))
	}}
}

// noteMoves counts a move as seen at the end of the first event that shows it, or a later one.
func noteMoves(response *http.Response, arrivals *[watchedPlies]int64) error {
	lines := bufio.NewScanner(response.Body)
	for shown, seen := 0, 0; seen < watchedPlies; {
		if !lines.Scan() {
			return errors.Join(fmt.Errorf("a stream ended after %d moves", seen), lines.Err())
		}
		if _, rest, found := bytes.Cut(lines.Bytes(), []byte(`data-ply="`)); found {
			digits, _, _ := bytes.Cut(rest, []byte(`"`))
			shown, _ = strconv.Atoi(string(digits))
		}
		for ; len(lines.Bytes()) == 0 && seen < shown; seen++ {
			arrivals[seen] = time.Now().UnixNano()
		}
	}
	return nil
}
