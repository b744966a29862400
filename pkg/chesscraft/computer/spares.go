package computer

import (
	"sync"
	"time"
)

// spares keeps engines between searches, and lets them go when none has been
// used for a while, so that an idle server holds none.
type spares[E any] struct {
	linger  time.Duration
	discard func(*E)

	mu     sync.Mutex
	idle   []*E
	reaper *time.Timer
	closed bool
}

// take returns nil if no engine is idle.
func (s *spares[E]) take() (engine *E) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if last := len(s.idle) - 1; last >= 0 {
		engine, s.idle[last], s.idle = s.idle[last], nil, s.idle[:last]
	}
	return engine
}

func (s *spares[E]) keep(engine *E) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		s.discard(engine)
		return
	}
	s.idle = append(s.idle, engine)
	if s.reaper != nil {
		s.reaper.Stop()
	}
	s.reaper = time.AfterFunc(s.linger, s.discardIdle)
}

func (s *spares[E]) discardIdle() {
	for engine := s.take(); engine != nil; engine = s.take() {
		s.discard(engine)
	}
}

func (s *spares[E]) close() {
	s.mu.Lock()
	s.closed = true
	s.mu.Unlock()
	s.discardIdle()
}
