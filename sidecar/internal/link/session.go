package link

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

type publisher func(session string, first uint64, messages ...wire.Down)

// session is one unbroken conversation. Nothing is ever sent again: after a gap
// the session is given up, and the next one starts by comparing scenes.
type session struct {
	id      string
	hello   *wire.Hello
	publish publisher
	// patience is how long a read may take.
	patience time.Duration
	// alive ends with the session.
	alive context.Context
	close context.CancelFunc

	owed     atomic.Pointer[[]game.Player]
	vanished atomic.Pointer[[]game.PlayerID]
	// probes has the channel for the answer to each, by its id.
	probes    sync.Map
	lastProbe atomic.Int64

	// These belong to the goroutine in Serve.
	received uint64
	heard    time.Time
	held     wire.Holding
	// introduced is set by the roster. Commands wait in early until then, since one could otherwise survey a
	// world that has yet to be sent its restores.
	introduced bool
	early      []*wire.Command
	// stalled is what the last beat said. Players may type on while they see nothing.
	stalled bool

	mu       sync.Mutex
	sent     uint64
	lastRead int64
	reads    map[int64]*reading
}

func newSession(id string, hello *wire.Hello, publish publisher, patience time.Duration) *session {
	s := &session{
		id:       id,
		hello:    hello,
		publish:  publish,
		patience: patience,
		received: 1,
		heard:    time.Now(),
		held:     wire.Holding{Parts: map[string]string{}, Kinds: map[string]string{}},
		reads:    map[int64]*reading{},
	}
	s.alive, s.close = context.WithCancel(context.Background())
	return s
}

func (s *session) isAlive() bool { return s.alive.Err() == nil }

// Send implements [scene.Bridge].
func (s *session) Send(message wire.Down) { s.sendAll(message) }

func (s *session) sendAll(messages ...wire.Down) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.isAlive() {
		s.publish(s.id, s.sent+1, messages...)
		s.sent += uint64(len(messages))
	}
}
