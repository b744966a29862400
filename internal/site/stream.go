package site

import (
	"bytes"
	"compress/flate"
	"html/template"
	"net/http"
	"strings"
	"sync"
	"time"
)

const (
	// slowReader is how long a reader may take over one frame before they are dropped.
	slowReader = 5 * time.Second
	// pingEvery keeps proxies from closing a quiet stream, and lets the page's script notice a dead one.
	pingEvery = 20 * time.Second
	// gzipHeader starts a stream that never ends, and so needs no checksum.
	gzipHeader = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
)

// frame is a server-sent event.
type frame struct {
	plain []byte
	// deflated refers to nothing before itself, so that the same bytes fit every reader's stream.
	deflated func() []byte
}

// A compressor is about a megabyte.
var compressors = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, flate.BestSpeed)
	return w
}}

var (
	pingFrame = eventFrame("event: ping\ndata:\n\n")
	lineEnds  = strings.NewReplacer("\r\n", "\ndata: ", "\r", "\ndata: ", "\n", "\ndata: ")
)

func newFrame(main template.HTML) *frame {
	return eventFrame("data: " + lineEnds.Replace(string(main)) + "\n\n")
}

func eventFrame(event string) *frame {
	plain := []byte(event)
	return &frame{plain, sync.OnceValue(func() []byte {
		var out bytes.Buffer
		w := compressors.Get().(*flate.Writer)
		defer compressors.Put(w)
		w.Reset(&out)
		_, _ = w.Write(plain)
		_ = w.Flush()
		return out.Bytes()
	})}
}

// stream sends a page's main part as it is now, and again after each change.
func (s *Site) stream(w http.ResponseWriter, r *http.Request, t target) {
	frames := make(watcher, 1)
	f := s.watch(t, frames, ReaderOf(r.Context()))
	if f != nil {
		defer s.feeds.leave(f, frames)
	}
	// Without the bridge nobody seems to be online, so readers keep what they have.
	if f == nil || !s.engine.Load().Presence().Connected {
		send(w, http.StatusServiceUnavailable, "text/plain", nil)
		return
	}
	// The feed's last frame would have old clocks.
	var m made
	if err := s.inTurn(r.Context(), t, m.render); err != nil {
		m = s.explain(t, err)
	}
	f.joined.Store(true)
	if m.status >= http.StatusInternalServerError {
		send(w, m.status, "text/plain", nil)
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	// These keep proxies from holding frames back.
	w.Header().Set("Cache-Control", "no-store, no-transform")
	w.Header().Set("X-Accel-Buffering", "no")
	if m.Live == 0 || r.Method == http.MethodHead {
		_, _ = w.Write(append(newFrame(m.main).plain, "event: done\ndata:\n\n"...))
		return
	}
	compressed := strings.Contains(r.Header.Get("Accept-Encoding"), "gzip")
	if compressed {
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = w.Write([]byte(gzipHeader))
	}
	connection, pings := http.NewResponseController(w), time.NewTicker(pingEvery)
	defer pings.Stop()
	for next := newFrame(m.main); ; {
		data := next.plain
		if compressed {
			data = next.deflated()
		}
		_ = connection.SetWriteDeadline(time.Now().Add(slowReader))
		if _, err := w.Write(data); err != nil || connection.Flush() != nil {
			return
		}
		select {
		case next = <-frames:
		case <-pings.C:
			next = pingFrame
		case <-f.ended.Done():
			return
		case <-r.Context().Done():
			return
		}
	}
}
