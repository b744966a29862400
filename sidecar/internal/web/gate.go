package web

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"path"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/parlormc/parlor/internal/site"
)

// Limits bounds what all readers together may have, and what one address may.
type Limits struct {
	All, Each Share
}

// Share is an allowance.
type Share struct {
	Connections int
	// Streams are connections that follow a live page.
	Streams int
	// PerSecond is the lasting rate of requests, and Burst how many may come at once.
	PerSecond, Burst int
}

// StockLimits are those that docs/owners/website.md states.
func StockLimits() Limits {
	return Limits{
		All:  Share{Connections: 3000, Streams: 2000, PerSecond: 200, Burst: 2500},
		Each: Share{Connections: 100, Streams: 50, PerSecond: 20, Burst: 200},
	}
}

const (
	// pictureCost is how many requests a picture counts as, since it takes longer to make.
	pictureCost = 10
	// sendBuffer bounds what the system keeps for a reader who has stopped reading.
	sendBuffer = 64 << 10
	// forgetEvery is how often addresses that hold nothing are forgotten.
	forgetEvery = time.Minute
)

// gate refuses what is over the limits, before any page is made.
type gate struct {
	limits Limits

	mu        sync.Mutex
	all       *usage
	each      map[netip.Addr]*usage
	forgotten time.Time
}

type usage struct {
	Share
	connections int
	streams     map[*stream]bool
	requests    *rate.Limiter
}

// stream is a request that follows a live page, and what it counts against.
type stream struct {
	end    context.CancelFunc
	usages []*usage
}

// drop may be repeated. The caller holds the lock.
func (s *stream) drop() {
	s.end()
	for _, u := range s.usages {
		delete(u.streams, s)
	}
}

func newUsage(share Share) *usage {
	return &usage{Share: share, streams: map[*stream]bool{}, requests: rate.NewLimiter(rate.Limit(share.PerSecond), share.Burst)}
}

func newGate(limits Limits) *gate {
	return &gate{limits: limits, all: newUsage(limits.All), each: map[netip.Addr]*usage{}}
}

// usagesOf returns what an address counts against, its own first. The caller holds the lock.
func (g *gate) usagesOf(address netip.Addr) []*usage {
	if !address.IsValid() {
		return []*usage{g.all}
	}
	address = householdOf(address)
	if now := time.Now(); now.Sub(g.forgotten) > forgetEvery {
		g.forgotten = now
		for known, u := range g.each {
			if u.connections == 0 && len(u.streams) == 0 && u.requests.Tokens() >= float64(u.Burst) {
				delete(g.each, known)
			}
		}
	}
	if g.each[address] == nil {
		g.each[address] = newUsage(g.limits.Each)
	}
	return []*usage{g.each[address], g.all}
}

// householdOf counts an IPv6 address with its /64, all of which one household has.
func householdOf(address netip.Addr) netip.Addr {
	if address = address.Unmap(); address.Is6() {
		network, _ := address.Prefix(64)
		return network.Addr()
	}
	return address
}

// peerOf returns no address for the owner's own machine or network, since that may be a proxy with everybody behind it.
func peerOf(remote string) netip.Addr {
	peer, _ := netip.ParseAddrPort(remote)
	if address := peer.Addr().Unmap(); !address.IsLoopback() && !address.IsPrivate() {
		return address
	}
	return netip.Addr{}
}

// readerOf believes only a proxy of the owner's, and only the address that it added last.
func readerOf(r *http.Request) netip.Addr {
	address := peerOf(r.RemoteAddr)
	if !address.IsValid() {
		forwarded := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		address, _ = netip.ParseAddr(strings.TrimSpace(forwarded[strings.LastIndex(forwarded, ",")+1:]))
	}
	return address
}

// count closes a connection that is one too many.
func (g *gate) count(conn net.Conn, state http.ConnState) {
	change := map[http.ConnState]int{http.StateNew: 1, http.StateClosed: -1}[state]
	if change == 0 {
		return
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, u := range g.usagesOf(peerOf(conn.RemoteAddr().String())) {
		if u.connections += change; change > 0 && u.connections > u.Connections {
			_ = conn.Close()
		}
	}
	if tcp, ok := conn.(*net.TCPConn); ok && change > 0 {
		_ = tcp.SetWriteBuffer(sendBuffer)
	}
}

func (g *gate) admit(pages, streams http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// The site cleans the path, so a trailing slash must not hide what is asked for.
		asked := path.Clean(r.URL.Path)
		next, cost, reader := pages, 1, readerOf(r)
		var held *stream
		if strings.HasSuffix(asked, site.EventsSuffix) {
			ctx, end := context.WithCancel(site.WithReader(r.Context(), householdOf(reader)))
			next, held, r = streams, &stream{end: end}, r.WithContext(ctx)
			defer g.release(held)
		} else if strings.HasSuffix(asked, ".png") {
			cost = pictureCost
		}
		if !g.take(reader, cost, held) {
			w.Header().Set("Connection", "close")
			refuse(w, http.StatusTooManyRequests, "Too many requests. Try again in a moment.")
			return
		}
		next.ServeHTTP(w, r)
	})
}

// take asks an address's own share first, so that one who floods uses up nobody else's. held is nil but for a stream.
func (g *gate) take(address netip.Addr, cost int, held *stream) (admitted bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	usages := g.usagesOf(address)
	var victim *stream
	for _, u := range usages {
		full := held != nil && len(u.streams) >= u.Streams
		if full && u == g.all {
			victim = g.victimFor(usages[0])
		}
		if full && victim == nil || !u.requests.AllowN(time.Now(), cost) {
			return false
		}
	}
	if victim != nil {
		victim.drop()
	}
	if held != nil {
		held.usages = usages
		for _, u := range usages {
			u.streams[held] = true
		}
	}
	return true
}

// victimFor returns a stream of the address that holds most, so that a few can't lock out the rest. It
// returns nil if that would leave it with fewer than the newcomer, since it would then take one back.
func (g *gate) victimFor(newcomer *usage) (victim *stream) {
	most := len(newcomer.streams) + 1
	for s := range g.all.streams {
		if own := s.usages[0]; own != g.all && len(own.streams) > most {
			victim, most = s, len(own.streams)
		}
	}
	return victim
}

func (g *gate) release(held *stream) {
	g.mu.Lock()
	defer g.mu.Unlock()
	held.drop()
}
