package monitor

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
)

type metrics struct {
	registry *prometheus.Registry
	saves    prometheus.Histogram
	failures prometheus.Counter
}

func newMetrics(version string, status func() Status) *metrics {
	m := &metrics{
		registry: prometheus.NewRegistry(),
		saves: prometheus.NewHistogram(prometheus.HistogramOpts{
			Name: "parlor_save_seconds", Help: "Time to save a room.", Buckets: prometheus.ExponentialBuckets(0.0005, 2, 14),
		}),
		failures: prometheus.NewCounter(prometheus.CounterOpts{Name: "parlor_save_failures_total", Help: "Saves that failed."}),
	}
	m.registry.MustRegister(m.saves, m.failures, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		prometheus.CollectorFunc(func(out chan<- prometheus.Metric) { collect(out, version, status()) }))
	return m
}

// Saved counts one attempt to save a room.
func (m *metrics) Saved(took time.Duration, err error) {
	m.saves.Observe(took.Seconds())
	if err != nil {
		m.failures.Inc()
	}
}

func collect(out chan<- prometheus.Metric, version string, s Status) {
	gauge := func(name, help string, value int, labels prometheus.Labels) {
		out <- prometheus.MustNewConstMetric(prometheus.NewDesc(name, help, nil, labels), prometheus.GaugeValue, float64(value))
	}
	one := map[bool]int{true: 1}
	gauge("parlor_build_info", "The sidecar's version.", 1, prometheus.Labels{"version": version})
	gauge("parlor_active", "Whether this sidecar holds its server's lease.", one[s.Role == Active], nil)
	gauge("parlor_nats_connected", "Whether NATS is connected.", one[s.NATS], nil)
	gauge("parlor_bridge_connected", "Whether a bridge is connected.", one[s.Bridge], nil)
	gauge("parlor_players_online", "Players on the server.", s.Players, nil)
	gauge("parlor_rooms_set_aside", "Saved rooms that could not be opened.", s.SetAside, nil)
	for kind, count := range s.Rooms {
		gauge("parlor_rooms", "Open rooms.", count, prometheus.Labels{"kind": kind})
	}
}
