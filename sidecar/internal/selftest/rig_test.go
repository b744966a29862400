package selftest

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// rig is the real engine on synctest's clock, with a server that is nearly useless. It makes and
// deletes a world and takes a player there and back, so that the other checks are tried, and does
// nothing else. The whole of a working server is in e2e/test/selftest.test.ts.
type rig struct {
	t      *testing.T
	dir    string
	index  *results.Index
	tester *Tester
	engine *engine.Engine
	ann    game.Sender

	mu      sync.Mutex
	saved   map[game.RoomID][]byte
	scenes  map[game.RoomID]parts
	kinds   map[string]bool
	chat    []string
	offline bool
	// errands are the keys of the console's commands, which are never run, by their lines.
	errands map[string]string
	// escaped has the operator at home with their things, whatever visit they have.
	escaped bool
	// hasPlaceholders adds a question before all others.
	hasPlaceholders bool
	// owners are the worlds that the server had before.
	owners []string
}

func inBubble(t *testing.T, test func(*rig)) {
	index, err := results.Config{Log: slog.New(slog.DiscardHandler)}.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer index.Close()
	synctest.Test(t, func(t *testing.T) {
		r := &rig{
			t: t, dir: t.TempDir(), index: index, saved: map[game.RoomID][]byte{}, kinds: map[string]bool{}, errands: map[string]string{},
			ann: game.Sender{Player: game.Player{ID: "ann", Name: "Ann"}, Permissions: []string{permission}},
		}
		r.boot()
		defer func() { r.engine.Stop() }()
		test(r)
	})
}

func (r *rig) boot() {
	log := slog.New(slog.DiscardHandler)
	r.scenes, r.tester = map[game.RoomID]parts{}, &Tester{Config: Config{Dir: r.dir, Version: "9.9", Log: log, Bridge: r}}
	var err error
	r.engine, err = engine.Config{
		Games: []game.Game{r.tester.AddTo(game.Game{Name: "parlor"})}, Store: r, Output: r, Clock: engine.SystemClock{},
		Log: log, Seed: func() uint64 { return 1 }, Spawn: func(run func()) { go run() },
	}.New()
	if err != nil {
		r.t.Fatal(err)
	}
	r.engine.SetServer(game.Server{MainWorld: "world", Loaded: map[string]string{"world": "1", scratchWorld: "2"}})
	r.engine.Resume([]game.Player{r.ann.Player}, r.read)
}

func (r *rig) run(sender game.Sender, line string) (answer string) {
	done := make(chan []game.Text)
	r.engine.Run(engine.Request{Sender: sender, Line: line, Wanted: func() bool { return true }}, func(lines []game.Text, _ bool) { done <- lines })
	for _, text := range <-done {
		answer += text.String()
	}
	return answer
}

// until lets time pass, and does something meanwhile, until the chat has some words.
func (r *rig) until(words string, meanwhile func()) {
	r.t.Helper()
	for range 3600 {
		time.Sleep(time.Second)
		r.mu.Lock()
		said := strings.Contains(strings.Join(r.chat, "\n"), words)
		r.mu.Unlock()
		if said {
			return
		}
		meanwhile()
	}
	r.t.Fatalf("never heard %q in %q", words, r.chat)
}

func (r *rig) answering(verdict string) func() {
	return func() { r.run(r.ann, "parlor selftest answer "+verdict) }
}

// report waits for the end, checks that nothing is left, and returns the report's rows by their checks.
func (r *rig) report() map[string]string {
	r.t.Helper()
	time.Sleep(time.Hour)
	r.mu.Lock()
	defer r.mu.Unlock()
	if left := r.described(); len(left) > 0 || len(r.saved) > 0 {
		r.t.Errorf("the parts %v and %d rooms are left", left, len(r.saved))
	}
	text, err := os.ReadFile(filepath.Join(r.dir, ReportFile))
	if err != nil {
		r.t.Fatal(err)
	}
	rows := map[string]string{"": string(text)}
	for _, row := range regexp.MustCompile(`(?m)^(?:PASS|FAIL|SKIP)  (\w+).*`).FindAllStringSubmatch(string(text), -1) {
		rows[row[1]] = row[0]
	}
	return rows
}

func (r *rig) described() (all []game.Part) {
	for _, scene := range r.scenes {
		all = slices.AppendSeq(all, maps.Values(scene))
	}
	return all
}

func (r *rig) Show(id game.RoomID, changes map[string]game.Part) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.scenes[id] == nil {
		r.scenes[id] = parts{}
	}
	for key, part := range changes {
		if delete(r.scenes[id], key); part != nil {
			r.scenes[id][key], r.kinds[part.PartKind()] = part, true
		}
		if errand, ok := part.(game.Errand); ok {
			r.errands[errand.Command] = key
		}
	}
}

func (r *rig) Emit(effects ...game.Effect) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, effect := range effects {
		if say, ok := effect.(game.Say); ok && say.Place == game.Chat {
			r.chat = append(r.chat, say.Text.String())
		}
	}
}

func (r *rig) Bridge() *wire.Hello {
	return &wire.Hello{Version: "8.8", Host: "paper", Minecraft: "26.2", Placeholders: r.hasPlaceholders}
}

func (r *rig) Probe(_ context.Context, probe wire.Probe) (*wire.Probed, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	probed := &wire.Probed{
		Started: 1, Java: "Temurin 25", Software: []string{"Paper 26.2-7", "Multiverse-Core 5.0", "Parlor 8.8"}, Worlds: slices.Clone(r.owners),
		Chunk:  &wire.ProbedChunk{Time: 18000},
		Player: &wire.ProbedPlayer{Location: game.Location{World: "world"}, Mode: "survival", Items: map[int]wire.ItemSummary{3: {Item: "minecraft:diamond", Count: 2}}},
	}
	for _, part := range r.described() {
		switch part := part.(type) {
		case game.World:
			probed.Worlds = append(probed.Worlds, part.Name)
		case game.Visit:
			if !r.escaped {
				probed.Player.Location, probed.Player.Items, probed.Owed = *part.Entrance, nil, true
			}
		}
	}
	if r.offline || probe.Player == "" {
		probed.Player = nil
	}
	return probed, nil
}

func (r *rig) read(query engine.Query) (engine.Reading, error) {
	box := query.Box
	b := voxel.NewBuilder(box)
	b.Fill(box, voxel.Air)
	b.Fill(floor.Move(voxel.Pos{Y: -1}), stone)
	b.Fill(floor, quartz)
	return engine.Reading{
		Inspection: game.Inspection{Survey: game.Survey{Blocks: b.Volume(), MinY: -64, MaxY: 319}},
		Chunks:     []engine.Chunk{{Box: box, Stamps: []string{query.Stamp}}},
	}, nil
}

func (r *rig) Load() (map[game.RoomID][]byte, error) { return maps.Clone(r.saved), nil }

func (r *rig) Save(id game.RoomID, record []byte, _ map[string][]byte) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.saved[id] = record
	return nil
}

func (r *rig) Delete(id game.RoomID) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.saved, id)
	return nil
}

func (r *rig) LoadBlob(game.RoomID, string) ([]byte, error) { return nil, errors.ErrUnsupported }
func (r *rig) Blobs(game.RoomID) ([]string, error)          { return nil, nil }
func (r *rig) AddResult(string, string, []byte) error       { return errors.ErrUnsupported }
func (r *rig) Index() *results.Index                        { return r.index }
