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

	mu          sync.Mutex
	accumulated time.Duration
	since       time.Time
	running     bool
	// until is where the stopwatch halts by itself, or zero for nowhere.
	until time.Time
}

func (p *playtime) read() (elapsed time.Duration, running bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.at(p.clock.Now())
}

func (p *playtime) at(now time.Time) (elapsed time.Duration, running bool) {
	switch {
	case !p.running:
		return p.accumulated, false
	case !p.until.IsZero() && now.After(p.until):
		return p.accumulated + max(p.until.Sub(p.since), 0), false
	}
	return p.accumulated + now.Sub(p.since), true
}

func (p *playtime) run(running bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := p.clock.Now()
	p.accumulated, _ = p.at(now)
	p.since, p.running = now, running
}

// extend lets the stopwatch run until credit from now, and reports whether it had already halted.
func (p *playtime) extend(credit time.Duration) (halted bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := p.clock.Now()
	elapsed, running := p.at(now)
	p.accumulated, p.since, p.until = elapsed, now, now.Add(credit)
	return p.running && !running
}
