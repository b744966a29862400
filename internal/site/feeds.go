package site

import (
	"context"
	"maps"
	"math"
	"net/http"
	"net/netip"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	// maxFeeds is how many different live pages can be open, each language counting apart.
	maxFeeds = 500
	// headStart lets the answer to a player's move leave before the watchers' copies are made.
	headStart = 3 * time.Millisecond
	// wokenAtOnce keeps the scheduler's queues short, so that no room waits behind a thousand watchers.
	wokenAtOnce = 8
	// retryAfter follows a page that could not be made.
	retryAfter = time.Second
)

// source is something that a page has read: a room, the rooms of a kind, or a topic.
type source struct {
	room  game.RoomID
	topic string
}

// everything is read by every page: who may be shown, and under which name.
var everything source

// feeds has a feed for each live page that somebody is watching.
type feeds struct {
	// mu guards the feeds' sources and watchers too. Rooms take it, so nothing slow is done under it.
	mu   sync.Mutex
	open map[string]*feed
	// making holds a token for each feed whose page is being made. Requests have their own, so a flood delays no push.
	making chan struct{}
}

// feed makes one page once for each change, however many watch it.
type feed struct {
	key     string
	changed chan struct{}
	ended   context.Context
	end     context.CancelFunc
	sources map[source]bool
	// watchers have their readers' addresses.
	watchers map[watcher]netip.Addr
	// joined says that a watcher was sent a frame of their own, which may differ from the last of the feed.
	joined atomic.Bool
}

// watcher holds the latest frame that its reader has yet to be sent. A slow reader skips frames.
type watcher chan *frame

func (all *feeds) wake(changed ...source) {
	all.mu.Lock()
	defer all.mu.Unlock()
	for _, f := range all.open {
		if slices.ContainsFunc(changed, func(each source) bool { return f.sources[each] }) {
			f.wake()
		}
	}
}

func (f *feed) wake() {
	select {
	case f.changed <- struct{}{}:
	default:
	}
}

func (all *feeds) closeAll() {
	all.mu.Lock()
	defer all.mu.Unlock()
	for _, f := range all.open {
		f.end()
	}
	clear(all.open)
}

// watch adds a watcher to a target's feed, and returns nil if there are too many feeds. leave must follow.
func (s *Site) watch(t target, w watcher, reader netip.Addr) *feed {
	all, key := &s.feeds, t.language+" "+t.path+t.query
	all.mu.Lock()
	defer all.mu.Unlock()
	f := all.open[key]
	if f == nil {
		if len(all.open) >= maxFeeds && !all.makeRoom(reader) {
			return nil
		}
		f = &feed{key: key, changed: make(chan struct{}, 1), sources: map[source]bool{}, watchers: map[watcher]netip.Addr{}}
		f.ended, f.end = context.WithCancel(s.closed)
		all.open[key] = f
		f.wake()
		go s.run(f, t)
	}
	f.watchers[w] = reader
	return f
}

// makeRoom ends the feed whose most modest reader holds the most streams, so that a few addresses can't lock out the
// rest. That reader must be left with no fewer than the newcomer gets, or they would take it back. The caller holds the lock.
func (all *feeds) makeRoom(newcomer netip.Addr) bool {
	held := map[netip.Addr]int{}
	for _, f := range all.open {
		for _, reader := range f.watchers {
			held[reader]++
		}
	}
	var victim *feed
	most := held[newcomer] + 1
	for _, f := range all.open {
		fewest := math.MaxInt
		for _, reader := range f.watchers {
			fewest = min(fewest, held[reader])
		}
		if fewest > most {
			victim, most = f, fewest
		}
	}
	if victim != nil {
		victim.end()
		delete(all.open, victim.key)
	}
	return victim != nil
}

func (all *feeds) leave(f *feed, w watcher) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if delete(f.watchers, w); len(f.watchers) == 0 {
		if f.end(); all.open[f.key] == f {
			delete(all.open, f.key)
		}
	}
}

func (s *Site) run(f *feed, t target) {
	var last made
	for {
		select {
		case <-f.ended.Done():
			return
		case <-f.changed:
		}
		time.Sleep(headStart)
		m, gap := s.remake(f, t), retryAfter
		switch {
		case m.status >= http.StatusInternalServerError:
			f.wake()
		case f.joined.Swap(false) || m.main != last.main:
			s.feeds.push(f, newFrame(m.main))
			last = m
			fallthrough
		default:
			if m.Live > 0 {
				gap = m.Live
			}
		}
		select {
		case <-f.ended.Done():
			return
		case <-time.After(gap):
		}
	}
}

// remake notes each source before it is read, so that no change falls between the two.
func (s *Site) remake(f *feed, t target) (m made) {
	read := map[source]bool{}
	err := s.work(f.ended, s.feeds.making, t, func(from source) {
		s.feeds.mu.Lock()
		defer s.feeds.mu.Unlock()
		read[from], f.sources[from] = true, true
	}, m.render)
	s.feeds.mu.Lock()
	f.sources = read
	s.feeds.mu.Unlock()
	if err != nil {
		return s.explain(t, err)
	}
	return m
}

func (all *feeds) push(f *feed, next *frame) {
	all.mu.Lock()
	watchers := slices.Collect(maps.Keys(f.watchers))
	all.mu.Unlock()
	for i, w := range watchers {
		if i%wokenAtOnce == wokenAtOnce-1 {
			runtime.Gosched()
		}
		select {
		case <-w:
		default:
		}
		w <- next
	}
}
