package engine

import "sync"

// mailboxes runs the jobs of each key one at a time, in the order they were
// posted. A key with nothing to do costs nothing.
type mailboxes[K comparable] struct {
	spawn func(func())
	limit int

	mu      sync.Mutex
	queues  map[K][]func()
	stopped bool
	running sync.WaitGroup
}

func newMailboxes[K comparable](spawn func(func()), limit int) *mailboxes[K] {
	return &mailboxes[K]{spawn: spawn, limit: limit, queues: map[K][]func(){}}
}

// offer queues a job from outside, and reports false if the mailbox is full.
func (m *mailboxes[K]) offer(key K, job func()) bool { return m.enqueue(key, job, true) }

// post queues one of the engine's own jobs, of which there are only ever a few.
func (m *mailboxes[K]) post(key K, job func()) { m.enqueue(key, job, false) }

func (m *mailboxes[K]) enqueue(key K, job func(), bounded bool) bool {
	m.mu.Lock()
	queue, running := m.queues[key]
	if m.stopped || bounded && len(queue) >= m.limit {
		m.mu.Unlock()
		return false
	}
	m.queues[key] = append(queue, job)
	if !running {
		m.running.Add(1)
	}
	m.mu.Unlock()
	if !running {
		m.spawn(func() { m.drain(key) })
	}
	return true
}

func (m *mailboxes[K]) drain(key K) {
	defer m.running.Done()
	for {
		m.mu.Lock()
		queue := m.queues[key]
		if len(queue) == 0 {
			delete(m.queues, key)
			m.mu.Unlock()
			return
		}
		m.queues[key] = queue[1:]
		m.mu.Unlock()
		queue[0]()
	}
}

// stop refuses new jobs and waits for those already queued.
func (m *mailboxes[K]) stop() {
	m.mu.Lock()
	m.stopped = true
	m.mu.Unlock()
	m.running.Wait()
}
