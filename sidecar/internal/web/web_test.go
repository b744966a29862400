package web

import (
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/internal/site"
)

func start(t *testing.T, c Config) *Server {
	t.Helper()
	c.Log = slog.New(slog.DiscardHandler)
	if c.Limits == (Limits{}) {
		c.Limits = StockLimits()
	}
	s := c.Start()
	t.Cleanup(s.Close)
	return s
}

// echo answers with the path, and keeps a stream open.
func echo(w http.ResponseWriter, r *http.Request) {
	_, _ = io.WriteString(w, strings.Repeat(r.URL.Path, 1000))
	if strings.Contains(r.URL.Path, ".events") {
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	}
}

// get has a reader ask through a proxy. The answer stays open until the test ends.
func get(t *testing.T, url, reader string) *http.Response {
	t.Helper()
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	request.Header.Set("X-Forwarded-For", reader)
	answer, err := http.DefaultClient.Do(request)
	if err != nil {
		return &http.Response{Status: err.Error()}
	}
	return answer
}

func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for " + what)
		}
	}
}

func TestAPortInUseIsLeftOrWaitedFor(t *testing.T) {
	first := start(t, Config{Listen: "127.0.0.1:0"})
	address := strings.TrimPrefix(first.URL(), "http://")
	if moved := start(t, Config{Listen: address, AnyPort: true}); moved.URL() == "" || moved.URL() == first.URL() {
		t.Errorf("a server that may move is at %q", moved.URL())
	}
	waiting := start(t, Config{Listen: address})
	if waiting.URL() != "" || start(t, Config{Listen: "off"}).URL() != "" {
		t.Errorf("a server listens that should not")
	}
	first.Close()
	await(t, "the port", func() bool { return waiting.URL() == "http://"+address })

	if got := get(t, waiting.URL(), ""); got.StatusCode != http.StatusServiceUnavailable {
		t.Errorf("with no site it answers %s", got.Status)
	}
	waiting.Serve(http.HandlerFunc(echo))
	if got := get(t, waiting.URL()+"/page", ""); got.StatusCode != http.StatusOK || !got.Uncompressed {
		t.Errorf("it answers %s, compressed: %v", got.Status, got.Uncompressed)
	}
}

func TestRequestsPastALimitAreRefused(t *testing.T) {
	limits := Limits{All: Share{Connections: 100, Streams: 3, Burst: 22}, Each: Share{Streams: 2, Burst: 12}}
	for name, steps := range map[string][]string{
		"one reader's requests": {"a /x.png 200", "a /x 200", "a /x 200", "a /x 429", "b /x 200"},
		"everybody's requests":  {"a /x.png 200", "a /x.png/ 429", "b /x.png 200", "c /x.png 429", "c /x 200"},
		"streams":               {"a /x.events 200", "a /x.events/ 200", "a /x.events 429", "a /x 200", "b /x.events 200", "b /x.events 429"},
	} {
		s := start(t, Config{Listen: "127.0.0.1:0", Limits: limits})
		s.Serve(http.HandlerFunc(echo))
		for _, step := range steps {
			words := strings.Fields(step)
			if got := get(t, s.URL()+words[1], fmt.Sprint("203.0.113.", words[0][0])); !strings.HasPrefix(got.Status, words[2]) {
				t.Errorf("%s: %s: got %s", name, step, got.Status)
			}
		}
	}
}

func TestANewcomerGetsAStreamFromTheAddressThatHoldsMost(t *testing.T) {
	limits := StockLimits()
	limits.All.Streams = 3
	s := start(t, Config{Listen: "127.0.0.1:0", Limits: limits})
	ended := make(chan string, 5)
	s.Serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		echo(w, r)
		ended <- site.ReaderOf(r.Context()).String()
	}))
	for _, step := range []string{"1 200", "2 200", "2 200", "3 200", "4 429", "2 429"} {
		reader, status, _ := strings.Cut(step, " ")
		if got := get(t, s.URL()+"/x.events", "203.0.113."+reader); !strings.HasPrefix(got.Status, status) {
			t.Fatalf("%s: got %s", step, got.Status)
		}
	}
	await(t, "a stream to end", func() bool { return len(ended) > 0 })
	if reader := <-ended; reader != "203.0.113.2" {
		t.Errorf("a stream of %s was ended", reader)
	}
}

func TestWhatAReaderHeldIsFreedWhenTheyGo(t *testing.T) {
	limits := StockLimits()
	limits.All.Connections, limits.All.Streams = 2, 1
	s := start(t, Config{Listen: "127.0.0.1:0", Limits: limits})
	s.Serve(http.HandlerFunc(echo))
	stream := get(t, s.URL()+"/x.events", "")
	other, err := net.Dial("tcp", strings.TrimPrefix(s.URL(), "http://"))
	if err != nil {
		t.Fatal(err)
	}
	defer other.Close()
	if got := get(t, s.URL(), ""); got.StatusCode != 0 {
		t.Errorf("a third connection was answered %s", got.Status)
	}
	_ = stream.Body.Close()
	await(t, "a free stream", func() bool { return get(t, s.URL()+"/x.events", "").StatusCode == http.StatusOK })

	_ = other.SetReadDeadline(time.Now().Add(time.Minute))
	if _, err := io.ReadAll(other); err != nil {
		t.Errorf("a connection that asks for nothing is kept: %v", err)
	}
}

func TestOnlyTheOwnersProxyIsBelieved(t *testing.T) {
	for _, c := range []struct{ peer, forwarded, want string }{
		{"203.0.113.1:1", "198.51.100.1", "203.0.113.1"},
		{"127.0.0.1:1", "198.51.100.1, 203.0.113.2", "203.0.113.2"},
		{"[::ffff:172.18.0.2]:1", "2001:db8::1", "2001:db8::1"},
		{"127.0.0.1:1", "", "invalid IP"},
	} {
		r := httptest.NewRequest(http.MethodGet, "/", nil)
		r.RemoteAddr = c.peer
		r.Header.Set("X-Forwarded-For", c.forwarded)
		if got := readerOf(r).String(); got != c.want {
			t.Errorf("%v: got %s", c, got)
		}
	}
}
