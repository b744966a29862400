package engine

import (
	"sync"
	"time"
)

// Clock is the engine's only source of time.
type Clock interface {
	Now() time.Time
	// AfterFunc has f run after delay, unless stop is called first.
	AfterFunc(delay time.Duration, f func()) (stop func())
}

// SystemClock is the real time.
type SystemClock struct{}

// Now implements [Clock].
func (SystemClock) Now() time.Time { return time.Now() }

// AfterFunc implements [Clock].
func (SystemClock) AfterFunc(delay time.Duration, f func()) func() {
	timer := time.AfterFunc(delay, f)
	return func() { timer.Stop() }
}

// playtime is a stopwatch that runs while players can reach the engine.
type playtime struct {
	clock Clock

	mu      sync.Mutex
	banked  time.Duration
	since   time.Time
	running bool
}

func (p *playtime) read() (elapsed time.Duration, running bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.running {
		return p.banked, false
	}
	return p.banked + p.clock.Now().Sub(p.since), true
}

func (p *playtime) run(running bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := p.clock.Now()
	if p.running {
		p.banked += now.Sub(p.since)
	}
	p.since, p.running = now, running
}
