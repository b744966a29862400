// Package web listens for the website's readers, and holds them to its limits. Package
// site makes the pages. It must not import NATS, the engine or any game.
package web

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/klauspost/compress/gzhttp"
)

const (
	headerTimeout = 5 * time.Second
	// answerTimeout does not bind a live page's stream, which has a deadline for each push.
	answerTimeout  = 15 * time.Second
	idleTimeout    = 30 * time.Second
	maxHeaderBytes = 16 << 10
	// listenEvery is how often a port that is in use is tried again.
	listenEvery = 2 * time.Second
)

// Config is what a [Server] is made from.
type Config struct {
	// Listen is a host and a port, or "off".
	Listen string
	// AnyPort lets the server take a free port if that one is in use.
	AnyPort bool
	Limits  Limits
	Log     *slog.Logger
}

// Server outlasts the sites that it serves. It is safe for concurrent use.
type Server struct {
	config Config
	http   *http.Server
	gate   *gate
	site   atomic.Pointer[http.Handler]
	url    atomic.Value
	stop   context.CancelFunc
}

// Start never fails, since games must not wait for a port. [Server.Close] must follow.
func (c Config) Start() *Server {
	ctx, stop := context.WithCancel(context.Background())
	s := &Server{config: c, gate: newGate(c.Limits), stop: stop}
	s.Serve(nil)
	// Streams are compressed once for all their readers, and pictures already are.
	compress, _ := gzhttp.NewWrapper(gzhttp.ExceptContentTypes([]string{"text/event-stream", "image/png"}), gzhttp.EnableZstd(false))
	pages := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { (*s.site.Load()).ServeHTTP(w, r) })
	s.http = &http.Server{
		Handler: s.gate.admit(compress(pages), pages), ConnState: s.gate.count,
		ReadTimeout: headerTimeout, WriteTimeout: answerTimeout, IdleTimeout: idleTimeout, MaxHeaderBytes: maxHeaderBytes,
		ErrorLog: slog.NewLogLogger(c.Log.Handler(), slog.LevelWarn),
	}
	if c.Listen == "off" {
		return s
	}
	if err := s.listen(); err != nil {
		c.Log.Warn("The website is not served until its address is free; check web.listen in config.yml", "cause", err)
		go s.keepTrying(ctx)
	}
	return s
}

func (s *Server) listen() error {
	listener, err := net.Listen("tcp", s.config.Listen)
	if host, _, _ := net.SplitHostPort(s.config.Listen); err != nil && s.config.AnyPort {
		listener, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	if err != nil {
		return err
	}
	s.url.Store("http://" + listener.Addr().String())
	s.config.Log.Info("Serving the website", "url", s.URL())
	go func() { _ = s.http.Serve(listener) }()
	return nil
}

func (s *Server) keepTrying(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(listenEvery):
			if s.listen() == nil {
				return
			}
		}
	}
}

// URL returns where it listens, or nothing.
func (s *Server) URL() string {
	url, _ := s.url.Load().(string)
	return url
}

// Serve sets the site, which is nil while no games run.
func (s *Server) Serve(site http.Handler) {
	if site == nil {
		site = http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Refresh", "5")
			refuse(w, http.StatusServiceUnavailable, "The games are not running just now. This page will try again in a moment.")
		})
	}
	s.site.Store(&site)
}

// Close stops serving, and drops every reader.
func (s *Server) Close() {
	s.stop()
	_ = s.http.Close()
}

func refuse(w http.ResponseWriter, status int, reason string) {
	w.Header().Set("Retry-After", "5")
	http.Error(w, reason, status)
}
