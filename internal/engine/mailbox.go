package engine

import (
	"slices"
	"sync"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	// playerShare is how many jobs one player may have waiting in a mailbox. It
	// is more than the bridge lets through at once.
	playerShare = 64
	// consoleShare is for all senders who are not players, and has room for a script.
	consoleShare = 1024
	// promptJobs is how many of a player's waiting jobs keep their place in line.
	promptJobs = 4
	// maxWaiting bounds the jobs from outside in all mailboxes together.
	maxWaiting = 1 << 16
)

// mailboxes runs the jobs of each key one at a time, in the order they were
// posted, except that nobody waits behind another player's flood. A key with
// nothing to do costs nothing.
type mailboxes[K comparable] struct {
	spawn func(func())

	mu      sync.Mutex
	queues  map[K][]queuedJob
	waiting int
	stopped bool
	running sync.WaitGroup
}

type queuedJob struct {
	job func()
	// offered says that the job counts against the share of from.
	offered bool
	from    game.PlayerID
	// surplus lets other players' jobs go first.
	surplus bool
}

func newMailboxes[K comparable](spawn func(func())) *mailboxes[K] {
	return &mailboxes[K]{spawn: spawn, queues: map[K][]queuedJob{}}
}

// offer queues what somebody asks for, and reports false if they have had their share.
func (m *mailboxes[K]) offer(key K, from game.PlayerID, job func()) bool {
	return m.enqueue(key, queuedJob{job: job, offered: true, from: from}, true)
}

// report queues an event from the server, which would not be sent again. Only the overall limit
// applies to it, which a working bridge never reaches.
func (m *mailboxes[K]) report(key K, job func()) { m.enqueue(key, queuedJob{job: job}, true) }

// post queues one of the engine's own jobs, of which a room only ever has a few.
func (m *mailboxes[K]) post(key K, job func()) { m.enqueue(key, queuedJob{job: job}, false) }

func (m *mailboxes[K]) enqueue(key K, next queuedJob, bounded bool) bool {
	m.mu.Lock()
	queue, running := m.queues[key]
	place, fits := next.placeIn(queue)
	if !fits || m.stopped || bounded && m.waiting >= maxWaiting {
		m.mu.Unlock()
		return false
	}
	m.queues[key] = slices.Insert(queue, place, next)
	m.waiting++
	if !running {
		m.running.Add(1)
	}
	m.mu.Unlock()
	if !running {
		m.spawn(func() { m.drain(key) })
	}
	return true
}

// placeIn returns where a job goes in a queue, and whether its sender is within their share. It
// overtakes only other players' surplus jobs, so each player's jobs keep their order, among themselves
// and with reported and posted jobs.
func (m *queuedJob) placeIn(queue []queuedJob) (place int, fits bool) {
	place = len(queue)
	if !m.offered {
		return place, true
	}
	own := 0
	for _, each := range queue {
		if each.offered && each.from == m.from {
			own++
		}
	}
	m.surplus = own >= promptJobs
	for !m.surplus && place > 0 && queue[place-1].surplus && queue[place-1].from != m.from {
		place--
	}
	return place, own < playerShare || m.from == "" && own < consoleShare
}

func (m *mailboxes[K]) drain(key K) {
	defer m.running.Done()
	growStack(0)
	for {
		m.mu.Lock()
		queue := m.queues[key]
		if len(queue) == 0 {
			delete(m.queues, key)
			m.mu.Unlock()
			return
		}
		m.queues[key] = queue[1:]
		m.waiting--
		m.mu.Unlock()
		queue[0].job()
	}
}

// growStack gives a new goroutine the stack that a transaction needs while it is still empty. Otherwise
// it would be copied several times, from deep within SQLite or JSON, which adds about 3% to the CPU time
// of a game's end.
//
//go:noinline
func growStack(i int) byte {
	var frame [20 << 10]byte
	return frame[i]
}

// stop refuses new jobs and waits for those already queued.
func (m *mailboxes[K]) stop() {
	m.mu.Lock()
	m.stopped = true
	m.mu.Unlock()
	m.running.Wait()
}
