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
	"slices"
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

// site is a data folder with a history, and the samples of what was measured on it.
type site struct {
	history
	dir, backup string
	process     *process
	server      *bridge
	samples     map[string][]float64
}

func (s *site) note(key string, value float64) { s.samples[key] = append(s.samples[key], value) }

func (s *site) median(key string) float64 {
	return slices.Sorted(slices.Values(s.samples[key]))[len(s.samples[key])/2]
}

// rounds is how often the two sites take turns, so that the machine's changing speed affects them alike.
const rounds = 7

// measureHistory prices the same things after a thousand results and after a million.
func (b *bench) measureHistory(found figures) error {
	scratch, err := os.MkdirTemp("", "parlor-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	few, many := &site{history: 1000}, &site{history: 1_000_000}
	inTurn := func(times int, work func(s *site, round int) error) (err error) {
		for round := 0; round < times && err == nil; round++ {
			err = errors.Join(work(few, round), work(many, round))
		}
		return err
	}
	serving := func(s *site, work func() error) error {
		return b.withSidecarIn(s.dir, func(p *process, server *bridge) error {
			s.process, s.server = p, server
			return work()
		})
	}
	err = errors.Join(
		inTurn(1, func(s *site, _ int) error {
			s.dir, s.samples = filepath.Join(scratch, fmt.Sprint(int(s.history))), map[string][]float64{}
			s.backup = s.dir + ".zip"
			return errors.Join(s.writeBackup(s.backup), b.measureTool(s, "restore", "--data", s.dir, s.backup))
		}),
		inTurn(rounds, func(s *site, _ int) error {
			began := time.Now()
			return serving(s, func() error { s.note("start_ms", milliseconds(time.Since(began))); return nil })
		}),
		serving(few, func() error {
			return serving(many, func() error {
				time.Sleep(warmUp)
				return errors.Join(inTurn(1, (*site).weigh), inTurn(rounds, (*site).priceCommands), inTurn(rounds, (*site).pricePages), inTurn(rounds, (*site).priceEndings))
			})
		}),
		inTurn(1, func(s *site, _ int) error { return b.measureTool(s, "backup", "--force", "--data", s.dir, s.backup) }))
	if err != nil {
		return err
	}
	for key := range many.samples {
		found[key+"_1k"], found[key+"_1m"] = few.median(key), many.median(key)
	}
	for _, key := range []string{"chess_top_cpu_ms", "chess_stats_cpu_ms", "set_top_cpu_ms", "game_end_cpu_ms", "start_ms", "started_rss_mb",
		"home_page_cpu_ms", "leaderboard_page_cpu_ms", "games_page_cpu_ms", "player_page_cpu_ms", "replay_page_cpu_ms"} {
		found[key+"_growth"] = max(many.median(key)/few.median(key), few.median(key)/many.median(key))
	}
	return nil
}

// measureTool watches the peak as the tool runs, since the one that the kernel reports at the end includes this process's.
func (b *bench) measureTool(s *site, args ...string) error {
	cmd, began := exec.Command(b.binary, args...), time.Now()
	cmd.Stderr = os.Stderr
	if err := cmd.Start(); err != nil {
		return err
	}
	var peak uint64
	proc, err := procfs.NewProc(cmd.Process.Pid)
	for ; err == nil; time.Sleep(5 * time.Millisecond) {
		status, gone := proc.NewStatus()
		if gone != nil || status.VmHWM == 0 {
			break
		}
		peak = status.VmHWM
	}
	s.note(args[0]+"_rss_mb", float64(peak)/1e6)
	s.note(args[0]+"_s", time.Since(began).Seconds())
	return errors.Join(err, cmd.Wait())
}

func (s *site) weigh(int) error {
	peak, err := s.process.peakMB()
	s.note("started_rss_mb", peak)
	return err
}

func (s *site) price(name string, inputs int, input func(i int) error) error {
	own := figures{}
	err := price(own, name, s.process, s.server, inputs, func(i int) (time.Duration, error) { return 0, input(i) })
	s.note(name+"_cpu_ms", own[name+"_cpu_ms"])
	return err
}

func (s *site) priceCommands(round int) error {
	const calls = 300
	return errors.Join(
		s.price("chess_top", calls, func(int) error { return s.server.console("chess top") }),
		s.price("set_top", calls, func(int) error { return s.server.console("set.top") }),
		s.price("chess_stats", calls, func(i int) error {
			return s.server.console("chess stats " + playerNumbered((round*calls+i)*7919%s.players()).Name)
		}))
}

// pricePages asks for fewer pages in all its rounds than the site allows at once.
func (s *site) pricePages(round int) (err error) {
	const calls = 60
	root := s.process.website()
	anyOf := func(i, n int) int { return (round*calls + i) * 7919 % n }
	for name, path := range map[string]func(i int) string{
		"home":        func(int) string { return "/" },
		"leaderboard": func(int) string { return "/chess/leaderboard" },
		"games":       func(i int) string { return fmt.Sprint("/chess/games?before=", 100+anyOf(i, int(s.history)*8/10)) },
		"player":      func(i int) string { return "/players/" + playerNumbered(anyOf(i, s.players())).Name },
		"replay":      func(i int) string { return fmt.Sprint("/chess/games/", 1+anyOf(i, int(s.history)*8/10)) },
	} {
		err = errors.Join(err, s.price(name+"_page", calls, func(i int) error { return fetch(root + path(i)) }))
	}
	return err
}

func (s *site) priceEndings(round int) error {
	const games = 12
	if round == 0 {
		sign := game.Marked{At: game.Location{World: world, X: -100, Y: 64}, Lines: []string{"[ChessLeaderboard]", "Elo", "", ""}}
		if err := s.server.ask("marked", wire.Marked{Sender: s.server.operator(), Marked: sign}); err != nil {
			return err
		}
	}
	if err := s.server.createBoards(round*games, (round+1)*games); err != nil {
		return err
	}
	var playing [games]*chessGame
	for i := range playing {
		g, err := s.server.startChess(round*games+i, 4)
		for playing[i] = g; err == nil && g.clicks < 8; {
			err = g.act()
		}
		if err != nil {
			return err
		}
	}
	// New boards bring a snapshot, which is not the cost of a game's end.
	time.Sleep(1500 * time.Millisecond)
	err := s.price("game_end", games, func(i int) error {
		// The result, its counting and the sign all follow the answer.
		defer time.Sleep(20 * time.Millisecond)
		return s.server.run(playing[i].players[0].Sender, "chess resign confirm")
	})
	// This fails unless every game was recorded.
	return errors.Join(err, s.server.console(fmt.Sprint("chess pgn ", int(s.history)*9/10+(round+1)*games)))
}
