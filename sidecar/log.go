package sidecar

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"time"
)

const (
	likeLinesAMinute = 100
	// maxLogValue is in bytes, and has room for a stack trace.
	maxLogValue = 8 << 10
)

// rateLimitedLog keeps a flood of bad input from filling the owner's disk.
type rateLimitedLog struct {
	slog.Handler
	tally *logTally
}

// logTally counts like lines since the start of a minute.
type logTally struct {
	mu     sync.Mutex
	since  time.Time
	counts map[string]int
}

func rateLimited(log *slog.Logger) *slog.Logger {
	return slog.New(rateLimitedLog{log.Handler(), new(logTally)})
}

func (l rateLimitedLog) Handle(ctx context.Context, record slog.Record) error {
	// What NATS says differs after its colon, by the address of each client.
	topic, _, _ := strings.Cut(record.Message, ": ")
	count := l.tally.add(topic, record.Time)
	if count > likeLinesAMinute {
		return nil
	}
	short := slog.NewRecord(record.Time, record.Level, clip(record.Message), record.PC)
	for attr := range record.Attrs {
		if text := attr.Value.String(); len(text) > maxLogValue {
			attr.Value = slog.StringValue(clip(text))
		}
		short.AddAttrs(attr)
	}
	if count == likeLinesAMinute {
		short.AddAttrs(slog.String("note", "more lines like this are left out for up to a minute"))
	}
	return l.Handler.Handle(ctx, short)
}

func (l rateLimitedLog) WithAttrs(attrs []slog.Attr) slog.Handler {
	return rateLimitedLog{l.Handler.WithAttrs(attrs), l.tally}
}

func (l rateLimitedLog) WithGroup(name string) slog.Handler {
	return rateLimitedLog{l.Handler.WithGroup(name), l.tally}
}

func (t *logTally) add(topic string, now time.Time) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.counts == nil || now.Sub(t.since) >= time.Minute {
		t.since, t.counts = now, map[string]int{}
	}
	t.counts[topic]++
	return t.counts[topic]
}

func clip(text string) string {
	if len(text) <= maxLogValue {
		return text
	}
	return strings.ToValidUTF8(text[:maxLogValue], "") + "..."
}
