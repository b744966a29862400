package chesscraft_test

import (
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// liveServer runs chess as the sidecar does, with a goroutine for each room and each sender, which
// gametest does not. It is the engine's store and output too, for a world of air.
type liveServer struct {
	// Store is nil, since a test that ends no game and never restarts needs only the methods below.
	engine.Store
	engine *engine.Engine
	index  *results.Index

	mu     sync.Mutex
	stamps map[string]bool
}

func (s *liveServer) Index() *results.Index                           { return s.index }
func (*liveServer) Load() (map[game.RoomID][]byte, error)             { return nil, nil }
func (*liveServer) Save(game.RoomID, []byte, map[string][]byte) error { return nil }
func (*liveServer) Show(game.RoomID, map[string]game.Part)            {}
func (*liveServer) Emit(...game.Effect)                               {}

func (s *liveServer) read(query engine.Query) (engine.Reading, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stamps[query.Stamp] = true
	box := query.Box
	return engine.Reading{
		Inspection: game.Inspection{Survey: game.Survey{Blocks: voxel.Solid(box.Size(), voxel.Air), MaxY: 319}},
		Chunks:     []engine.Chunk{{Box: box, Stamps: slices.Collect(maps.Keys(s.stamps))}},
	}, nil
}

func newLiveServer(t *testing.T, players []game.Player) *liveServer {
	s, chess, log := &liveServer{stamps: map[string]bool{}}, chesscraft.New(), slog.New(slog.DiscardHandler)
	err := chess.Start(game.Env{Dir: t.TempDir(), Log: log})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(chess.Stop)
	if s.index, err = (results.Config{Log: log}).Open(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.index.Close)
	s.engine, err = engine.Config{
		Games: []game.Game{chess}, Store: s, Output: s, Clock: engine.SystemClock{}, Log: log, Seed: rand.Uint64,
		Spawn: func(run func()) { go run() },
	}.New()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.engine.Stop)
	s.engine.SetServer(game.Server{MainWorld: "world", Loaded: map[string]string{"world": "first"}})
	s.engine.Resume(players, s.read)
	return s
}

// run gives a command, and fails the test if it is refused. It may be called from any goroutine.
func (s *liveServer) run(t *testing.T, player game.Player, line string) (answer string) {
	sender := game.Sender{
		Player: player, Location: game.Location{World: "world", Z: -500},
		Permissions: []string{perm.CreateBoard, perm.Abort, perm.Play, perm.SetClock, perm.List},
	}
	done := make(chan struct{})
	s.engine.Run(engine.Request{Sender: sender, Line: line, Read: s.read, Wanted: func() bool { return true }}, func(lines []game.Text, ok bool) {
		if answer = fmt.Sprint(lines); !ok {
			t.Errorf("%s: /%s: %s", player.Name, line, answer)
		}
		close(done)
	})
	<-done
	return answer
}

func TestPlayersWhoAskAtOnceFillEveryFreeBoard(t *testing.T) {
	for line, test := range map[string]struct {
		players int
		listed  string
	}{"chess play": {6, " against "}, "chess clock 5+3": {3, " wants an opponent"}} {
		t.Run(line, func(t *testing.T) {
			var players []game.Player
			for i := range test.players {
				players = append(players, game.Player{ID: game.PlayerID(fmt.Sprint("id", i)), Name: fmt.Sprint("Player", i)})
			}
			s, console, boards := newLiveServer(t, players), game.Player{Name: "Console"}, []string{"a", "b", "c"}
			for i, name := range boards {
				s.run(t, console, fmt.Sprintf("chess board create %s %d 63 0 north", name, 100*i))
			}
			// Each round is another chance for the searches to overlap.
			for round := 0; round < 20 && !t.Failed(); round++ {
				var asking sync.WaitGroup
				for _, player := range players {
					asking.Go(func() { s.run(t, player, line) })
				}
				asking.Wait()

				wantEqual(t, "boards in use", strings.Count(s.run(t, console, "chess list"), test.listed), len(boards))
				for _, name := range boards {
					s.run(t, console, "chess abort "+name)
				}
			}
		})
	}
}
