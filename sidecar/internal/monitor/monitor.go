// Package monitor serves /healthz and /metrics. It must not import NATS, the
// engine or any game.
package monitor

import (
	"encoding/json"
	"log/slog"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Role is what a sidecar is doing for its server.
type Role string

// The roles.
const (
	Starting Role = "starting"
	Standby  Role = "standby"
	Active   Role = "active"
)

// Status is how a sidecar stands at one moment.
type Status struct {
	Role   Role `json:"role"`
	NATS   bool `json:"nats"`
	Bridge bool `json:"bridge"`
	// Rooms counts the rooms by kind.
	Rooms    map[string]int `json:"-"`
	SetAside int            `json:"-"`
	Players  int            `json:"-"`
}

// Monitor is safe for concurrent use.
type Monitor struct {
	*metrics
	source atomic.Pointer[func() Status]
	server *http.Server
	url    string
}

// Start serves at a host and port, unless the address is "off". [Monitor.Close] must follow.
func Start(address, version string, log *slog.Logger) (*Monitor, error) {
	m := &Monitor{}
	m.Follow(func() Status { return Status{Role: Starting} })
	m.metrics = newMetrics(version, m.Status)
	routes := http.NewServeMux()
	routes.HandleFunc("GET /healthz", m.health)
	routes.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	m.server = &http.Server{Handler: routes, ReadTimeout: 10 * time.Second, WriteTimeout: 10 * time.Second}
	if address == "off" {
		return m, nil
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, err
	}
	m.url = "http://" + listener.Addr().String()
	log.Info("Serving /healthz and /metrics", "url", m.url)
	go func() { _ = m.server.Serve(listener) }()
	return m, nil
}

// URL returns where it serves, or nothing.
func (m *Monitor) URL() string { return m.url }

// Follow sets where the status comes from.
func (m *Monitor) Follow(source func() Status) { m.source.Store(&source) }

// Status returns the present status.
func (m *Monitor) Status() Status { return (*m.source.Load())() }

// Close stops serving.
func (m *Monitor) Close() { _ = m.server.Close() }

// health does not count a missing bridge, since restarting the sidecar would not bring it back.
func (m *Monitor) health(w http.ResponseWriter, _ *http.Request) {
	status := m.Status()
	w.Header().Set("Content-Type", "application/json")
	if status.Role == Starting || !status.NATS {
		w.WriteHeader(http.StatusServiceUnavailable)
	}
	_ = json.NewEncoder(w).Encode(status)
}
