package web

import (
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
	connections, streams int
	requests             *rate.Limiter
}

func newUsage(share Share) *usage {
	return &usage{Share: share, requests: rate.NewLimiter(rate.Limit(share.PerSecond), share.Burst)}
}

func newGate(limits Limits) *gate {
	return &gate{limits: limits, all: newUsage(limits.All), each: map[netip.Addr]*usage{}}
}

// usagesOf returns what an address counts against, its own first. The caller holds the lock.
func (g *gate) usagesOf(address netip.Addr) []*usage {
	if !address.IsValid() {
		return []*usage{g.all}
	}
	if address = address.Unmap(); address.Is6() {
		// One household has a whole /64.
		network, _ := address.Prefix(64)
		address = network.Addr()
	}
	if now := time.Now(); now.Sub(g.forgotten) > forgetEvery {
		g.forgotten = now
		for known, u := range g.each {
			if u.connections == 0 && u.streams == 0 && u.requests.Tokens() >= float64(u.Burst) {
				delete(g.each, known)
			}
		}
	}
	if g.each[address] == nil {
		g.each[address] = newUsage(g.limits.Each)
	}
	return []*usage{g.each[address], g.all}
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
		next, cost, held := pages, 1, 0
		if strings.HasSuffix(asked, site.EventsSuffix) {
			next, held = streams, 1
		} else if strings.HasSuffix(asked, ".png") {
			cost = pictureCost
		}
		usages, admitted := g.take(readerOf(r), cost, held)
		if !admitted {
			w.Header().Set("Connection", "close")
			refuse(w, http.StatusTooManyRequests, "Too many requests. Try again in a moment.")
			return
		}
		defer g.release(usages, held)
		next.ServeHTTP(w, r)
	})
}

// take asks an address's own share first, so that one who floods uses up nobody else's.
func (g *gate) take(address netip.Addr, cost, streams int) (usages []*usage, admitted bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	usages = g.usagesOf(address)
	for _, u := range usages {
		if u.streams+streams > u.Streams || !u.requests.AllowN(time.Now(), cost) {
			return nil, false
		}
	}
	for _, u := range usages {
		u.streams += streams
	}
	return usages, true
}

func (g *gate) release(usages []*usage, streams int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, u := range usages {
		u.streams -= streams
	}
}
