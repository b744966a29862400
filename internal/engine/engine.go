// Package engine runs games: their rooms, transactions, claims, timers and commands.
//
// The sidecar and gametest both drive it, each with a store, a clock and an
// output of its own, so a game's tests exercise the code that runs it for real.
// It must not import NATS, the wire or any game.
package engine

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"

	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// Store keeps rooms durably. It is called for several rooms at once, but for
// each room by one caller at a time.
type Store interface {
	Load() (map[game.RoomID][]byte, error)
	// Save keeps a record and the blobs that are new in it, all or none.
	Save(id game.RoomID, record []byte, blobs map[string][]byte) error
	// Delete removes a room and its blobs.
	Delete(id game.RoomID) error
	LoadBlob(id game.RoomID, blob string) ([]byte, error)
	// Blobs lists those of a room.
	Blobs(id game.RoomID) ([]string, error)
	// AddResult returns once the result is on disk and in the index. It does
	// nothing if the topic already has a result of that id.
	AddResult(topic, id string, result []byte) error
	Index() *results.Index
}

// Output is told what rooms have committed. It is called in the room's turn.
type Output interface {
	// Show changes a room's scene. A nil part is one that has gone, and one that is left out stays.
	Show(id game.RoomID, scene map[string]game.Part)
	Emit(effects ...game.Effect)
}

// Config is what an [Engine] is made from.
type Config struct {
	Games []game.Game
	// Dormant are games that are switched off. Their rooms stay saved, and show nothing.
	Dormant []game.Game
	Store   Store
	Output  Output
	// ServerID is that of [game.Archive].
	ServerID string
	// Website is told of changes, if it is set.
	Website Website
	Clock   Clock
	Log     *slog.Logger
	// Seed gives new rooms their randomness. It must be safe for concurrent use.
	Seed func() uint64
	// TestSeed, if it is set, decides a new room's dice together with its id, in whatever order rooms are made.
	TestSeed string
	// Spawn runs a mailbox. One that runs it on the spot makes the engine synchronous.
	Spawn func(func())
	// SpawnLater is for a synchronous engine. It runs work once no mailbox is running, so that the work can wait for one.
	SpawnLater func(func())
	// Strict turns on the checks that are too slow for a server. Every group of a scene is described, and fails
	// if it differs although its basis does not. A command that only reads a room fails if it changes it.
	Strict bool
}

// Engine hosts the rooms of some games. It is safe for concurrent use.
type Engine struct {
	config   Config
	kinds    map[string]game.Kind[game.Room]
	topics   []string
	commands []command
	marks    []game.Mark
	turns    *mailboxes[game.RoomID]
	senders  *mailboxes[game.PlayerID]
	claims   *claims
	playtime *playtime
	jobs     *jobs
	windows  *windows
	reads    chan struct{}

	mu     sync.Mutex
	rooms  map[game.RoomID]*room
	online map[game.PlayerID]game.Player
	server game.Server
	// vanished are those whom somebody on the server can't see.
	vanished []game.PlayerID
	// read is nil while the engine is paused.
	read Reader
	// setAside holds the rooms that could not be loaded.
	setAside map[game.RoomID]*setAsideRoom
}

// New loads the saved rooms and shows their scenes. The engine starts paused.
func (c Config) New() (*Engine, error) {
	if c.Website == nil {
		c.Website = noWebsite{}
	}
	e := &Engine{
		config:   c,
		kinds:    map[string]game.Kind[game.Room]{},
		turns:    newMailboxes[game.RoomID](c.Spawn),
		senders:  newMailboxes[game.PlayerID](c.Spawn),
		claims:   newClaims(),
		jobs:     &jobs{cancels: map[jobKey]*context.CancelFunc{}},
		windows:  &windows{output: c.Output, open: map[game.PlayerID]*window{}},
		playtime: &playtime{clock: c.Clock},
		rooms:    map[game.RoomID]*room{},
		online:   map[game.PlayerID]game.Player{},
		setAside: map[game.RoomID]*setAsideRoom{},
		reads:    make(chan struct{}, readsAtOnce),
	}
	for _, g := range c.Games {
		if err := e.register(g); err != nil {
			return nil, fmt.Errorf("the game %s: %w", g.Name, err)
		}
	}
	if err := c.Store.Index().Score(standings.ScoringsOf(c.Games)); err != nil {
		return nil, fmt.Errorf("counting the results: %w", err)
	}
	saved, err := c.Store.Load()
	if err != nil {
		return nil, fmt.Errorf("loading the saved rooms: %w", err)
	}
	for id, data := range saved {
		if err := e.load(id, data); err != nil && !c.isDormant(id) {
			e.setAside[id] = &setAsideRoom{record: data, cause: err}
			c.Log.Error("A saved room can't be opened, and is left untouched", "room", id, "cause", err)
		}
	}
	for _, id := range e.standing() {
		if err := e.open(id); err != nil && e.setAside[id] == nil {
			return nil, fmt.Errorf("opening the room %v: %w", id, err)
		}
	}
	return e, nil
}

func (e *Engine) open(id game.RoomID) error {
	return e.transact(id, game.MayBeNew, func(_ game.Room, t *tx) error {
		t.groundPending = t.saved == nil && e.reader() == nil
		return nil
	})
}

func (c Config) isDormant(id game.RoomID) bool {
	return slices.ContainsFunc(c.Dormant, func(g game.Game) bool {
		return slices.ContainsFunc(g.Rooms, func(kind game.AnyKind) bool { return kind.Untyped().Name == id.Kind })
	})
}

func (e *Engine) standing() (ids []game.RoomID) {
	for _, g := range e.config.Games {
		ids = append(ids, g.Standing...)
	}
	return ids
}

func (e *Engine) register(g game.Game) error {
	for _, each := range g.Rooms {
		kind := each.Untyped()
		if _, taken := e.kinds[kind.Name]; taken || !game.IsRoomName(kind.Name) {
			return fmt.Errorf("the kind of room %q needs a name of its own, of a-z, 0-9, '-' and '_'", kind.Name)
		}
		e.kinds[kind.Name] = kind
	}
	for _, topic := range g.Topics {
		if name := topic.TopicName(); slices.Contains(e.topics, name) || !game.IsRoomName(name) {
			return fmt.Errorf("the topic %q needs a name of its own, of a-z, 0-9, '-' and '_'", name)
		}
		e.topics = append(e.topics, topic.TopicName())
	}
	if err := e.registerMarks(g); err != nil {
		return err
	}
	return e.registerCommands(g)
}

// Census returns the number of rooms of each kind, and of players online.
func (e *Engine) Census() (rooms map[string]int, players int) {
	e.mu.Lock()
	defer e.mu.Unlock()
	rooms = map[string]int{}
	for kind := range e.kinds {
		rooms[kind] = 0
	}
	for id, r := range e.rooms {
		if !r.closed {
			rooms[id.Kind]++
		}
	}
	return rooms, len(e.online)
}

// Stop pauses the engine, waits for the work in hand, and makes the saves that were deferred.
func (e *Engine) Stop() {
	e.Pause()
	e.senders.stop()
	e.turns.stop()
	e.Pause()
	e.jobs.running.Wait()
	for _, id := range e.roomIDs() {
		if r := e.room(id); r.saveDeferred {
			// A failure loses only menus, and each further one could take long.
			if e.config.Store.Save(id, r.saved, nil) != nil {
				return
			}
			r.saveDeferred = false
		}
	}
}

func (e *Engine) room(id game.RoomID) *room {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.rooms[id]
}

// inTurn has a job run in a room's turn, if the room is still there.
func (e *Engine) inTurn(id game.RoomID, job func(*room)) {
	e.turns.post(id, func() {
		if r := e.room(id); r != nil {
			job(r)
		}
	})
}

func (e *Engine) roomIDs() []game.RoomID {
	e.mu.Lock()
	defer e.mu.Unlock()
	return sortedIDs(e.rooms)
}

func sortedIDs[V any](byID map[game.RoomID]V) []game.RoomID {
	return slices.SortedFunc(maps.Keys(byID), func(a, b game.RoomID) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name))
	})
}
