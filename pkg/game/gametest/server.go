// Package gametest lets a Go test play a game, with fake players and a fake
// clock. It runs the sidecar's own engine, in the test's goroutine: when a method
// returns, everything that follows from it has happened.
//
// It must not import the sidecar, NATS or any game.
package gametest

import (
	"cmp"
	"errors"
	"log/slog"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/internal/site"
	"github.com/parlormc/parlor/pkg/game"
)

// World is the name of the main world: grass at the height 63, with stone below and air above.
const World = "world"

// Config makes a [Server].
type Config struct {
	// Settings replaces defaults by key, with values of the settings' own types.
	Settings map[string]any
	// Dir is the data folder. It is an empty one unless set.
	Dir string
	// Server is what games are told of the server. Its main world is [World] unless set.
	Server game.Server
	// Seed decides every room's randomness.
	Seed uint64
	// WebURL is the setting web.url, without which chat has no links to the website.
	WebURL string
	// AllowFaults keeps a panic in the game, or a failed write, from failing the test.
	AllowFaults bool
}

// Server is a Minecraft server and a sidecar in one.
type Server struct {
	t       testing.TB
	config  engine.Config
	engine  *engine.Engine
	clock   *clock
	store   *store
	bridge  *fakeBridge
	players []*Player
	info    game.Server
	webURL  string
	site    *site.Site
}

// New starts games with their default settings.
func New(t testing.TB, games ...game.Game) *Server {
	t.Helper()
	return Config{}.New(t, games...)
}

// New starts games, and fails the test if they won't.
func (c Config) New(t testing.TB, games ...game.Game) *Server {
	t.Helper()
	if c.Dir == "" {
		c.Dir = t.TempDir()
	}
	log := slog.New(slog.NewTextHandler(testLog{t, c.AllowFaults}, nil))
	s := &Server{t: t, clock: newClock(), store: newStore(t, log), webURL: c.WebURL}
	s.bridge, s.info = newFakeBridge(s), c.Server
	s.info.MainWorld = cmp.Or(s.info.MainWorld, World)
	s.info.Loaded = map[string]string{World: "first"}
	inline := new(runner)
	s.config = engine.Config{
		Games:      games,
		Store:      s.store,
		Output:     s.bridge,
		ServerID:   "test",
		Clock:      s.clock,
		Log:        log,
		Seed:       rand.New(rand.NewPCG(c.Seed, 0)).Uint64,
		Spawn:      inline.spawn,
		SpawnLater: inline.spawnLater,

		Strict: true,
	}
	for key, value := range c.Settings {
		set(t, games, key, value)
	}
	for _, g := range games {
		if g.Start != nil {
			if err := g.Start(game.Env{Dir: c.Dir, Log: s.config.Log}); err != nil {
				t.Fatalf("starting %s: %v", g.Name, err)
			}
		}
		if g.Stop != nil {
			t.Cleanup(g.Stop)
		}
	}
	s.boot()
	return s
}

func set(t testing.TB, games []game.Game, key string, value any) {
	t.Helper()
	for _, g := range games {
		if i := slices.IndexFunc(g.Settings, func(s game.Setting) bool { return s.Key == key }); i >= 0 {
			reflect.ValueOf(g.Settings[i].Value).Elem().Set(reflect.ValueOf(value))
			return
		}
	}
	t.Fatalf("no game has the setting %s", key)
}

func (s *Server) boot() {
	s.t.Helper()
	s.startEngine()
	for _, id := range s.engine.SetAside() {
		left := maps.Clone(s.bridge.scenes[id])
		maps.DeleteFunc(left, func(_ string, part game.Part) bool { return part.PartKind() == game.Visit{}.PartKind() })
		s.bridge.Show(id, left)
	}
	var roster []game.Player
	for _, p := range s.players {
		if p.online {
			roster = append(roster, p.Player)
		}
	}
	s.engine.SetServer(s.info)
	s.engine.Resume(roster, s.read)
	for _, entity := range s.bridge.summoned {
		s.reportTags(entity)
	}
}

// Crash kills the sidecar, lets downtime pass, and starts it from what it had
// saved. Any games given take the place of the old ones, as after an upgrade.
func (s *Server) Crash(downtime time.Duration, games ...game.Game) {
	s.t.Helper()
	// A crash gets no last write.
	writesLeft := s.store.writesLeft
	s.store.writesLeft = 0
	s.engine.Stop()
	s.store.writesLeft = writesLeft
	s.clock.advance(downtime)
	if len(games) > 0 {
		s.config.Games = games
	}
	s.boot()
}

// CrashServer is a Crash of the server too, so that everybody is offline afterwards.
func (s *Server) CrashServer(downtime time.Duration) {
	s.t.Helper()
	for _, p := range s.players {
		p.online = false
	}
	s.Crash(downtime)
}

// ReplaceWorld stops the server, puts a flat new map in place of the main world, and
// starts again once build has built in it.
func (s *Server) ReplaceWorld(build func()) {
	s.t.Helper()
	s.engine.Stop()
	s.bridge.built, s.bridge.summoned = nil, nil
	clear(s.bridge.stamps)
	clear(s.bridge.drawn)
	s.info.Loaded = map[string]string{World: s.info.Loaded[World] + " replaced"}
	build()
	s.CrashServer(0)
}

// Advance lets time pass, and fires each timer at its moment.
func (s *Server) Advance(d time.Duration) { s.clock.advance(d) }

// Writes returns how many times a room has been saved.
func (s *Server) Writes() int { return s.store.writes }

// SavedRooms returns how many rooms are on the disk. A closed one stays there
// until its messages have arrived.
func (s *Server) SavedRooms() int { return len(s.store.rooms) }

// LoseRoom crashes the sidecar, and starts it without one of its rooms, as after damage to the disk.
func (s *Server) LoseRoom(id game.RoomID) {
	s.t.Helper()
	s.engine.Stop()
	_ = s.store.Delete(id)
	s.bridge.Show(id, gone(s.bridge.scenes[id]))
	s.boot()
}

func gone(scene map[string]game.Part) map[string]game.Part {
	removed := map[string]game.Part{}
	for key := range scene {
		removed[key] = nil
	}
	return removed
}

// FailWritesAfter makes the disk fail after n more writes. A negative n mends it.
func (s *Server) FailWritesAfter(n int) { s.store.writesLeft = n }

// Console gives a command, without its slash, and returns the answer: as an error if it failed.
func (s *Server) Console(line string) (string, error) {
	return s.answer(s.request(s.console(), line))
}

func (s *Server) console() game.Sender {
	return game.Sender{
		Player:      game.Player{Name: "Console"},
		Location:    spawn(),
		Permissions: s.permissions(func(game.Permission) bool { return true }),
	}
}

func (s *Server) answer(request engine.Request) (answer string, err error) {
	s.engine.Run(request, func(lines []game.Text, ok bool) {
		for _, p := range s.players {
			if p.ID == request.Sender.ID {
				p.answer = lines
			}
		}
		var plain []string
		for _, each := range lines {
			plain = append(plain, each.String())
		}
		if answer = strings.Join(plain, "\n"); !ok {
			answer, err = "", errors.New(answer)
		}
	})
	return answer, err
}

func (s *Server) request(sender game.Sender, line string) engine.Request {
	s.reportVanished()
	request := engine.Request{Sender: sender, Line: line, Read: s.read, Wanted: func() bool { return true }}
	for _, p := range s.players {
		if p.Vanished && p.online && sender.IsPlayer() && p.ID != sender.ID {
			request.Hidden = append(request.Hidden, p.ID)
		}
	}
	return request
}

func (s *Server) permissions(held func(game.Permission) bool) []string {
	var nodes []string
	for _, g := range s.config.Games {
		for i, p := range g.AllPermissions() {
			if isGroup := i >= len(g.Permissions); held(p) && isGroup {
				nodes = append(nodes, p.Children...)
			} else if held(p) {
				nodes = append(nodes, p.Node)
			}
		}
	}
	return nodes
}

// testLog fails the test on any error that the engine or a game logs.
type testLog struct {
	t           testing.TB
	allowErrors bool
}

func (l testLog) Write(line []byte) (int, error) {
	l.t.Log(strings.ReplaceAll(string(line), `\n`, "\n"))
	if !l.allowErrors && strings.Contains(string(line), "level=ERROR") {
		l.t.Fail()
	}
	return len(line), nil
}
