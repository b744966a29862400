package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/prometheus/procfs"

	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/archive"
	"github.com/parlormc/parlor/sidecar/internal/store"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// history is so many results, of which one in ten is a match of Settlers. There is a player for every fifty.
type history int

func (history) EachRoom(func(store.Room) error) error { return nil }

func (h history) players() int { return max(int(h)/50, 50) }

func (h history) EachResult(visit func(results.Result) error) error {
	random := rand.New(rand.NewPCG(1, 0))
	var games [10][]string
	for i := range games {
		for _, move := range randomMoves(random, 60) {
			games[i] = append(games[i], move.From.String()+move.To.String())
		}
	}
	for n := range int(h) {
		first := random.IntN(h.players())
		two := []game.Player{playerNumbered(first), playerNumbered((first + 1 + random.IntN(h.players()-1)) % h.players())}
		topic, result := "chess", map[string]any{
			"board": "park", "started": time.Unix(1.7e9, 0), "ended": time.Unix(1.7e9, 0), "players": two, "control": "none", "contested": true,
			"outcome": map[string]any{"ending": "resignation", "winner": []string{"white", "black"}[random.IntN(2)]},
			"game":    map[string]any{"moves": games[n%len(games)]},
		}
		if n%10 == 0 {
			topic, result = "settlers", map[string]any{"world": "settlers_1", "winner": "blue", "players": []map[string]any{
				{"id": two[0].ID, "name": two[0].Name, "team": "blue"}, {"id": two[1].ID, "name": two[1].Name, "team": "red"},
			}}
		}
		data, err := json.Marshal(result)
		if err := errors.Join(err, visit(results.Result{Topic: topic, ID: fmt.Sprintf("%x-%d", random.Uint64(), n), Data: data})); err != nil {
			return err
		}
	}
	return nil
}

func (h history) writeBackup(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer file.Close()
	out := bufio.NewWriter(file)
	backup := archive.NewWriter(out, time.Now())
	return errors.Join(backup.AddGames(h), backup.Close(), out.Flush())
}

// measureHistory prices the same things after a thousand results and after a million.
func (b *bench) measureHistory(found figures) error {
	few, many := figures{}, figures{}
	if err := errors.Join(b.measureAfter(1000, few), b.measureAfter(1_000_000, many)); err != nil {
		return err
	}
	for key := range many {
		found[key+"_1k"], found[key+"_1m"] = few[key], many[key]
	}
	for _, key := range []string{"chess_top_cpu_ms", "chess_stats_cpu_ms", "set_top_cpu_ms", "game_end_cpu_ms", "start_ms", "started_rss_mb"} {
		found[key+"_growth"] = max(many[key]/few[key], few[key]/many[key])
	}
	return nil
}

func (b *bench) measureAfter(h history, found figures) error {
	scratch, err := os.MkdirTemp("", "parlor-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	dir, file := filepath.Join(scratch, "data"), filepath.Join(scratch, "backup.zip")
	if err := h.writeBackup(file); err != nil {
		return err
	}
	if err := b.measureTool(found, "restore", "--data", dir, file); err != nil {
		return err
	}
	starts := make([]time.Duration, 7)
	for i := range starts {
		began := time.Now()
		err := b.withSidecarIn(dir, func(p *process, _ *bridge) (err error) {
			if starts[i] = time.Since(began); i == len(starts)-1 {
				time.Sleep(warmUp)
				found["started_rss_mb"], err = p.peakMB()
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	found["start_ms"] = percentile(starts, 0.5)
	if err := b.withSidecarIn(dir, func(p *process, server *bridge) error { return priceStandings(found, h, p, server) }); err != nil {
		return err
	}
	return b.measureTool(found, "backup", "--force", "--data", dir, file)
}

// measureTool watches the peak as the tool runs, since the one that the kernel reports at the end includes this process's.
func (b *bench) measureTool(found figures, args ...string) error {
	cmd, began := exec.Command(b.binary, args...), time.Now()
	cmd.Stderr = os.Stderr
	if err := cmd.Start(); err != nil {
		return err
	}
	proc, err := procfs.NewProc(cmd.Process.Pid)
	for ; err == nil; time.Sleep(5 * time.Millisecond) {
		status, gone := proc.NewStatus()
		if gone != nil || status.VmHWM == 0 {
			break
		}
		found[args[0]+"_rss_mb"] = float64(status.VmHWM) / 1e6
	}
	found[args[0]+"_s"] = time.Since(began).Seconds()
	return errors.Join(err, cmd.Wait())
}

func priceStandings(found figures, h history, p *process, server *bridge) error {
	const calls, games = 1000, 50
	for name, line := range map[string]func(i int) string{
		"chess_top":   func(int) string { return "chess top" },
		"chess_stats": func(i int) string { return "chess stats " + playerNumbered(i*7919%h.players()).Name },
		"set_top":     func(int) string { return "set.top" },
	} {
		own := figures{}
		if err := price(own, name, p, server, calls, func(i int) (time.Duration, error) {
			return timed(func() error { return server.console(line(i)) })
		}); err != nil {
			return err
		}
		found[name+"_cpu_ms"] = own[name+"_cpu_ms"]
	}
	sign := game.Marked{At: game.Location{World: world, X: -100, Y: 64}, Lines: []string{"[ChessLeaderboard]", "Elo", "", ""}}
	if err := errors.Join(server.createBoards(0, games), server.ask("marked", wire.Marked{Sender: server.operator(), Marked: sign})); err != nil {
		return err
	}
	var playing [games]*chessGame
	for i := range playing {
		g, err := server.startChess(i, 4)
		for playing[i] = g; err == nil && g.clicks < 8; {
			err = g.act()
		}
		if err != nil {
			return err
		}
	}
	// New boards bring a snapshot, which is not the cost of a game's end.
	time.Sleep(warmUp)
	own := figures{}
	err := price(own, "game_end", p, server, games, func(i int) (time.Duration, error) {
		// The result, its counting and the sign all follow the answer.
		defer time.Sleep(20 * time.Millisecond)
		return timed(func() error { return server.run(playing[i].players[0].Sender, "chess resign confirm") })
	})
	found["game_end_cpu_ms"] = own["game_end_cpu_ms"]
	// This fails unless every game was recorded.
	return errors.Join(err, server.console(fmt.Sprint("chess pgn ", h*9/10+games)))
}
