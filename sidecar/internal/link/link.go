// Package link is the sidecar's end of the conversation with one server's
// bridge: it keeps a session going, and turns its messages into the engine's
// inputs. It must not import any game.
package link

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/catalogue"
	"github.com/parlormc/parlor/sidecar/internal/scene"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

const (
	beatInterval = 250 * time.Millisecond
	maxSilence   = 4 * time.Second
	// credit is how long rooms' clocks run on after a frame. It bridges two late beats.
	credit    = 700 * time.Millisecond
	inboxSize = 8192
)

// Config is what a [Link] is made from.
type Config struct {
	Conn *nats.Conn
	// Server is the id that the subjects are named for.
	Server string
	// Lease is this sidecar's term. The bridge refuses frames of an earlier one.
	Lease   uint64
	Version string
	Log     *slog.Logger
	// Greet returns what the sidecar itself has to say to a player who has come.
	Greet func(game.Player) []game.Effect
	// OnProblem hears of each part that the server could not carry out. It must not wait.
	OnProblem func(wire.Problem)
	// Slack is added to each limit on how long the bridge may take.
	Slack time.Duration
}

// Link is the engine's [engine.Output].
type Link struct {
	*scene.Reconciler
	config  Config
	started time.Time
	inbox   chan *nats.Msg
	subs    []*nats.Subscription
	current atomic.Pointer[session]
	words   atomic.Pointer[catalogue.Catalogue]
	// locales has the locale of each online player's client, by their id.
	locales sync.Map
	// suspensions counts those in force, and suspended tells Serve of a new one.
	suspensions atomic.Int64
	suspended   chan struct{}

	// The rest belongs to the goroutine in Serve.
	engine   *engine.Engine
	mismatch int
}

// New starts listening. Nothing is answered until [Link.Declare] and
// [Link.Serve], and [Link.Close] must follow.
func (c Config) New() (*Link, error) {
	l := &Link{
		config:    c,
		started:   time.Now(),
		inbox:     make(chan *nats.Msg, inboxSize),
		suspended: make(chan struct{}, 1),
		mismatch:  wire.Version,
	}
	l.Reconciler = scene.New(c.Log, l.translate)
	for _, subject := range []string{wire.UpSubject(c.Server), reportSubject(c.Server)} {
		sub, err := c.Conn.ChanSubscribe(subject, l.inbox)
		if err != nil {
			l.Close()
			return nil, err
		}
		l.subs = append(l.subs, sub)
	}
	if err := c.Conn.Flush(); err != nil {
		l.Close()
		return nil, err
	}
	return l, nil
}

// Bridge returns how the bridge introduced itself, or nil if none is connected.
func (l *Link) Bridge() *wire.Hello {
	if s := l.current.Load(); s != nil {
		return s.hello
	}
	return nil
}

// Owed returns the players whose own things the server has still to give back.
func (l *Link) Owed() []game.Player {
	if s := l.current.Load(); s != nil && s.owed.Load() != nil {
		return *s.owed.Load()
	}
	return nil
}

// Vanished returns the players who are hidden from most others.
func (l *Link) Vanished() []game.PlayerID {
	if s := l.current.Load(); s != nil && s.vanished.Load() != nil {
		return *s.vanished.Load()
	}
	return nil
}

// Close stops listening.
func (l *Link) Close() {
	for _, sub := range l.subs {
		_ = sub.Unsubscribe()
	}
}

// Emit implements [engine.Output]. With no bridge, the effects are lost.
func (l *Link) Emit(effects ...game.Effect) {
	if s := l.current.Load(); s != nil && len(effects) > 0 {
		messages := make([]wire.Down, len(effects))
		for i, effect := range effects {
			messages[i] = wire.Effect{Effect: effect}
		}
		s.sendAll(messages...)
	}
}

// Suspend ends the session, so that nothing more is said in it, and accepts no
// other until lift is called. To players it is as if the sidecar were away.
func (l *Link) Suspend() (lift func()) {
	l.suspensions.Add(1)
	if s := l.current.Load(); s != nil {
		s.close()
	}
	select {
	case l.suspended <- struct{}{}:
	default:
	}
	return func() { l.suspensions.Add(-1) }
}

// Serve talks to the bridge for an engine until ctx is done.
func (l *Link) Serve(ctx context.Context, e *engine.Engine) {
	l.engine = e
	beats := time.NewTicker(beatInterval)
	defer beats.Stop()
	l.call("")
	for {
		select {
		case message := <-l.inbox:
			if message.Subject == reportSubject(l.config.Server) {
				l.answer(message)
			} else {
				l.receive(message.Data)
			}
		case <-beats.C:
			l.beat()
		case <-l.suspended:
			if s := l.current.Load(); s != nil {
				l.end("")
				l.call(s.id)
			}
		case <-ctx.Done():
			l.end("")
			return
		}
	}
}

func (l *Link) beat() {
	s := l.current.Load()
	switch {
	case s == nil:
	case time.Since(s.heard) > maxSilence+l.config.Slack && len(l.inbox) == 0:
		l.end("it does not answer")
	default:
		s.Send(wire.Beat{Clock: l.clock()})
	}
}

func (l *Link) receive(data []byte) {
	frame, message, err := wire.Decode(data)
	hello, greeting := message.(*wire.Hello)
	s := l.current.Load()
	ours := s != nil && s.id == frame.Session
	switch {
	case err != nil:
		// The gap that it leaves ends the session, if it belonged to one.
		l.config.Log.Warn("Ignored a malformed message from the bridge", "cause", err)
	case frame.Version != wire.Version:
		l.refuse(frame)
	case greeting && l.suspensions.Load() > 0:
		// The bridge says it again.
	case greeting && !ours:
		l.welcome(frame.Session, hello)
	case !ours:
		l.call(frame.Session)
	case frame.Seq == s.received+1:
		s.received, s.heard = frame.Seq, time.Now()
		if beat, ok := message.(*wire.BridgeBeat); ok {
			s.stalled = beat.Stalled
		}
		if !s.stalled {
			l.engine.Heartbeat(credit)
		}
		l.dispatch(s, message)
	case frame.Seq > s.received:
		l.end("a message from it went missing")
		l.call(frame.Session)
	}
}

func (l *Link) welcome(id string, hello *wire.Hello) {
	l.end("")
	s := newSession(id, hello, l.publish, readTimeout+l.config.Slack)
	s.Send(wire.Welcome{Version: l.config.Version, Clock: l.clock()})
	l.current.Store(s)
	l.mismatch = wire.Version
	l.config.Log.Info("A bridge connected", "version", hello.Version, "host", hello.Host, "minecraft", hello.Minecraft)
}

// refuse answers a bridge of another version, which learns ours from the frame.
func (l *Link) refuse(frame wire.Frame) {
	if frame.Version != l.mismatch {
		l.mismatch = frame.Version
		older := "bridge"
		if frame.Version > wire.Version {
			older = "sidecar"
		}
		l.config.Log.Error(fmt.Sprintf(
			"The bridge speaks wire version %d and this sidecar speaks %d; upgrade the %s", frame.Version, wire.Version, older))
	}
	l.call(frame.Session)
}

// call asks the bridge to give up a session, or any that it had with an earlier sidecar.
func (l *Link) call(session string) { l.publish(session, 0, wire.Call{}) }

// publish encodes all its messages first, so that they pass through NATS and the socket together.
// It only logs a failure, because the bridge will notice the gap.
func (l *Link) publish(session string, first uint64, messages ...wire.Down) {
	c := l.config
	frames, failures := make([][]byte, len(messages)), make([]error, len(messages))
	for i, message := range messages {
		frames[i], failures[i] = l.encode(session, first+uint64(i), message)
	}
	for i, err := range failures {
		if err == nil {
			err = c.Conn.Publish(wire.DownSubject(c.Server), frames[i])
		}
		if err != nil && c.Conn.IsConnected() {
			c.Log.Error("A message to the bridge was not sent", "cause", err)
		}
	}
}

func (l *Link) encode(session string, seq uint64, message wire.Down) ([]byte, error) {
	data, err := wire.Encode(session, seq, l.config.Lease, message)
	// Parts are translated before they are hashed.
	if _, translated := message.(wire.Scene); !translated {
		data = l.translate(message, data)
		if typed := catalogue.SpellOutLinks(data); len(typed) <= wire.MaxPayload {
			data = typed
		}
	}
	return data, err
}

func (l *Link) end(reason string) {
	if s := l.current.Swap(nil); s != nil {
		s.close()
		l.engine.Pause()
		if reason != "" {
			l.config.Log.Warn("Lost the bridge, so games are paused", "cause", reason)
		}
	}
}

// clock is the time by which the bridge stamps inputs, so that their age does
// not depend on two machines agreeing on the time of day.
func (l *Link) clock() int64 { return time.Since(l.started).Milliseconds() }
