package site_test

import (
	"bufio"
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/internal/site"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

// stream is a reader of a live page. Its client asks for gzip, as a browser does.
type stream struct {
	t     *testing.T
	lines *bufio.Scanner
}

func (c *club) serve() *httptest.Server {
	server := httptest.NewServer(c.Website())
	c.t.Cleanup(server.Close)
	return server
}

func (c *club) follow(server *httptest.Server, path string) stream {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.t.Context(), time.Minute)
	c.t.Cleanup(cancel)
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, server.URL+path, nil)
	answer, err := server.Client().Do(request)
	if err != nil || answer.StatusCode != http.StatusOK {
		c.t.Fatalf("%s: %v %v", path, answer, err)
	}
	lines := bufio.NewScanner(answer.Body)
	lines.Buffer(nil, 1<<20)
	return stream{c.t, lines}
}

func (s stream) await(words string) {
	s.t.Helper()
	for s.lines.Scan() {
		if strings.Contains(s.lines.Text(), words) {
			return
		}
	}
	s.t.Fatalf("the stream ended without %q: %v", words, s.lines.Err())
}

func TestAChangeIsMadeOnceForAllWatchers(t *testing.T) {
	c := newClub(t, gametest.Config{})
	c.ann.Run("duel say park hello")
	server := c.serve()
	var watchers []stream
	for i := range 30 {
		watchers = append(watchers, c.follow(server, fmt.Sprint("/duel/tables/park.events?junk=", i)))
		watchers[i].await("says hello.")
	}
	c.views.Store(0)
	for _, word := range []string{"one", "two", "three"} {
		c.ann.Run("duel say elsewhere " + word)
		c.ann.Run("duel say park " + word)
		for _, w := range watchers {
			w.await("says " + word)
		}
	}
	// The feed's first making may have come late.
	if views := c.views.Load(); views > 4 {
		t.Errorf("three changes had the page made %d times", views)
	}
	c.ann.Run("parlor web hide")
	watchers[0].await("Silence")
}

func TestListsFollowRoomsResultsAndPresence(t *testing.T) {
	c := newClub(t, gametest.Config{})
	server := c.serve()
	playing, leaders := c.follow(server, "/playing.events"), c.follow(server, "/plain/leaderboard.events")
	playing.await("Nobody is playing")
	leaders.await("Nobody is ranked")
	c.ann.Run("duel say park hello")
	playing.await("/duel/tables/park")
	c.ann.Run("plain beat Bob")
	leaders.await("1016")
	c.ann.Quit()
	playing.await("Nobody is playing")

	c.follow(server, "/plain/games/1.events").await("event: done")
	c.Crash(0)
	for leaders.lines.Scan() {
	}
	if err := leaders.lines.Err(); err != nil && !strings.Contains(err.Error(), "EOF") {
		t.Errorf("the stream outlived its sidecar: %v", err)
	}
}

func TestAReaderWhoStopsReadingIsDroppedAndDelaysNobody(t *testing.T) {
	c := newClub(t, gametest.Config{})
	c.ann.Run("duel say park hello")
	dropped := make(chan struct{}, 2)
	server := httptest.NewUnstartedServer(c.Website())
	server.Config.ConnState = func(conn net.Conn, state http.ConnState) {
		if _ = conn.(*net.TCPConn).SetWriteBuffer(64 << 10); state == http.StateClosed {
			dropped <- struct{}{}
		}
	}
	server.Start()
	t.Cleanup(server.Close)
	stalled, err := net.Dial("tcp", server.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer stalled.Close()
	fmt.Fprint(stalled, "GET /duel/tables/park.events HTTP/1.1\r\nHost: test\r\n\r\n")
	stream{t, bufio.NewScanner(stalled)}.await("says hello.")

	eager := c.follow(server, "/duel/tables/park.events")
	for i := range 20 {
		c.ann.Run(fmt.Sprint("duel say park w", i, " often"))
		eager.await(fmt.Sprint("says w", i, "w"))
	}
	select {
	case <-dropped:
	case <-time.After(time.Minute):
		t.Fatal("the stalled reader is still connected")
	}
	c.ann.Run("duel say park goodbye")
	eager.await("says goodbye.")
}

// quietReader takes a stream without a connection, and says when its first frame has come.
type quietReader struct {
	*httptest.ResponseRecorder
	flushed chan struct{}
}

func (r quietReader) Flush() {
	select {
	case r.flushed <- struct{}{}:
	default:
	}
}

func TestANewcomerGetsALivePageFromThoseWhoHoldMost(t *testing.T) {
	c := newClub(t, gametest.Config{})
	c.ann.Run("duel say park hello")
	website, ended := c.Website(), make(chan int, 2000)
	follow := func(reader, page int) (served bool) {
		ctx := site.WithReader(t.Context(), netip.AddrFrom4([4]byte{203, 0, 113, byte(reader)}))
		w, refused := quietReader{httptest.NewRecorder(), make(chan struct{}, 1)}, make(chan struct{})
		go func() {
			website.ServeHTTP(w, httptest.NewRequestWithContext(ctx, http.MethodGet, fmt.Sprint("/duel/tables/park.events?side=", page), nil))
			if w.Code == http.StatusOK {
				ended <- page
			} else {
				close(refused)
			}
		}()
		select {
		case <-w.flushed:
			return true
		case <-refused:
			return false
		}
	}
	// Ten addresses hold every page, and all but the last also have a reader who holds two or three.
	const unshared, newcomer = 499, 255
	for page := range 500 {
		if !follow(page%10, page) || page != unshared && !follow(10+page%200, page) {
			t.Fatalf("page %d was refused", page)
		}
	}
	if follow(9, 500) {
		t.Error("one who holds as many as anybody got another")
	}
	if !follow(newcomer, 501) {
		t.Fatal("the newcomer is locked out")
	}
	if page := <-ended; page != unshared {
		t.Errorf("page %d was closed, which somebody with few streams was watching", page)
	}
}
