package sidecar_test

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
	"github.com/parlormc/parlor/sidecar"
	"github.com/parlormc/parlor/sidecar/internal/broker"
)

// patience is how long anything may take. It is also the sidecar's slack, since a test's bridge is
// silent while the test is busy with something else.
const patience = 2 * time.Minute

// track is a room with a floor, a piece that stays, and a piece that goes where it is clicked.
type track struct {
	Floor game.Blob[voxel.Volume]
	At    int
}

func (r *track) Handle(tx game.Tx, event game.Event) error {
	if click, ok := event.(game.Click); ok {
		r.At = click.Pos.X
		tx.Tell(click.ID, game.T("Moved to <0>", r.At))
	}
	return nil
}

func (r *track) Describe(scene game.Scene) {
	scene.Put("floor", game.Blocks{World: "world", Volume: r.Floor.Get(scene)})
	for _, x := range []int{r.At, 99} {
		piece := voxel.Solid(voxel.Pos{X: 3, Y: 5, Z: 3}, "minecraft:gold_block")
		scene.Put(fmt.Sprint("piece/", x), game.Blocks{World: "world", Origin: voxel.Pos{X: x}, Layer: 1, Volume: piece})
	}
	scene.Put("target", game.Target{Revision: r.At})
}

func race() game.Game {
	tracks := game.Kind[*track]{Name: "track", New: func() *track { return new(track) }}
	return game.Game{Name: "race", Rooms: []game.AnyKind{tracks}, Commands: []game.Command{{
		Name: "race build",
		Run: func(call game.Call) error {
			return tracks.Create(call, "a", func(r *track, tx game.Tx) error {
				r.Floor = game.Keep(tx, voxel.Solid(voxel.Pos{X: 100, Y: 1, Z: 100}, "minecraft:stone"))
				return nil
			})
		},
	}, {
		Name: "race finish",
		Run: func(call game.Call) error {
			return tracks.Update(call, "a", func(r *track, tx game.Tx) error {
				tx.Record("laps", r.At)
				return nil
			})
		},
	}, {
		Name: "race results",
		Run: func(call game.Call) error {
			results, err := call.Results("laps")
			call.Reply(game.Plain(fmt.Sprintf("%s", results)))
			return err
		},
	}, {
		Name: "race inspect",
		Run: func(call game.Call) error {
			found, err := call.Inspect(game.Region{World: "world", Box: voxel.Span(voxel.Pos{X: -1}, voxel.Pos{})})
			call.Reply(game.T("<0> <1>", len(found.Entities), len(found.Contents)))
			return err
		},
	}, {
		Name: "race survey",
		Run: func(call game.Call) error {
			survey, err := call.Survey(game.Region{World: "world", Box: voxel.Span(voxel.Pos{X: -1}, voxel.Pos{X: 16})})
			if err == nil {
				call.Reply(game.T("<0> <1>", survey.Blocks.Palette(), survey.BlockEntities))
			}
			return err
		},
	}}}
}

// running is a sidecar in the test's process.
type running struct {
	t       *testing.T
	address broker.Address
	stop    func()

	mu  sync.Mutex
	log strings.Builder
}

func start(t *testing.T, dir string, games ...game.Game) *running {
	t.Helper()
	return startWithSlack(t, dir, patience, games...)
}

func startWithSlack(t *testing.T, dir string, slack time.Duration, games ...game.Game) *running {
	t.Helper()
	r := launch(t, sidecar.Config{Dir: dir}, slack, games...).serving()
	r.address = must(broker.ReadAddress(dir))
	return r
}

// launch does not wait for the sidecar to serve.
func launch(t *testing.T, config sidecar.Config, slack time.Duration, games ...game.Game) *running {
	r := &running{t: t}
	config.Log = slog.New(slog.NewTextHandler(r, nil))
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan struct{})
	go func() {
		defer close(done)
		if err := sidecar.RunWithSlack(ctx, config, slack, games...); err != nil {
			t.Error(err)
		}
	}()
	r.stop = func() { cancel(); <-done }
	t.Cleanup(r.stop)
	return r
}

func (r *running) Write(line []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.log.Write(line)
}

func (r *running) logged() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.log.String()
}

func (r *running) awaitLog(words string) {
	r.t.Helper()
	r.await(fmt.Sprintf("the log to say %q", words), func() bool { return strings.Contains(r.logged(), words) })
}

func (r *running) await(what string, done func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.t.Fatalf("gave up waiting for %s:\n%s", what, r.logged())
		}
	}
}

func folderWith(t *testing.T, config string) string {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "config.yml"), []byte(config), 0o600))
	return dir
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
