package sidecar_test

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// bridge is the server's end of the wire, saying whatever a test tells it to.
type bridge struct {
	t    *testing.T
	conn *nats.Conn
	down *nats.Subscription
	up   string

	hello          wire.Hello
	session        string
	sent, received uint64
	lease          uint64
	clockStarted   time.Time
	held           map[string]string
	kinds          map[string]string
	data           map[string]json.RawMessage
	// beats has each of the sidecar's beats answered, so that rooms' clocks run.
	beats bool
	// built is what the world is full of, if not air.
	built   voxel.State
	stamps  []string
	changes []string
}

func ann() game.Player { return game.Player{ID: "ann", Name: "Ann"} }

func newBridge(r *running) *bridge {
	b := &bridge{t: r.t, held: map[string]string{}, kinds: map[string]string{}, data: map[string]json.RawMessage{}}
	b.connect(r)
	return b
}

// withTrack returns a bridge in session with a sidecar that has one room.
func withTrack(r *running) *bridge {
	b := newBridge(r)
	b.handshake()
	wantEqual(r.t, "built", b.run("race build").OK, true)
	b.takeChanges()
	return b
}

func (b *bridge) connect(r *running) {
	b.conn = must(nats.Connect(r.address.URL, nats.UserInfo(r.address.User, r.address.Password), nats.NoReconnect()))
	b.t.Cleanup(b.conn.Close)
	b.up, b.down = wire.UpSubject(r.address.Server), must(b.conn.SubscribeSync(wire.DownSubject(r.address.Server)))
}

// greet says hello until it is welcomed, as a real bridge does. One can be lost while a cluster learns of a subscription.
func (b *bridge) greet() {
	b.session, b.sent, b.received = rand.Text(), 1, 0
	hello := must(json.Marshal(wire.Frame{Version: wire.Version, Session: b.session, Seq: 1, Type: "hello", Body: must(json.Marshal(b.hello))}))
	welcomed := make(chan struct{})
	var greeting sync.WaitGroup
	defer greeting.Wait()
	defer close(welcomed)
	greeting.Go(func() {
		for b.conn.Publish(b.up, hello) == nil {
			select {
			case <-welcomed:
				return
			case <-time.After(time.Second):
			}
		}
	})
	b.clockStarted = time.Now().Add(-time.Duration(next[wire.Welcome](b, "welcome").Clock) * time.Millisecond)
}

// handshake starts a session, and returns what it changed.
func (b *bridge) handshake() string {
	b.greet()
	b.send("holding", wire.Holding{Parts: b.held, Kinds: b.kinds})
	b.send("roster", wire.Roster{Players: []game.Player{ann()}})
	next[wire.Synced](b, "synced")
	return b.takeChanges()
}

func (b *bridge) now() int64 { return time.Since(b.clockStarted).Milliseconds() }

func (b *bridge) send(messageType string, body any) {
	b.sent++
	b.publish(wire.Frame{Version: wire.Version, Session: b.session, Seq: b.sent, Type: messageType, Body: must(json.Marshal(body))})
}

func (b *bridge) publish(frame wire.Frame) {
	check(b.t, b.conn.Publish(b.up, must(json.Marshal(frame))))
}

func (b *bridge) command(line string) {
	b.send("command", wire.Command{At: b.now(), Sender: game.Sender{Player: ann()}, Line: line})
}

func (b *bridge) run(line string) wire.Reply {
	b.command(line)
	return next[wire.Reply](b, "reply")
}

// aim returns a click on the track as the bridge now holds it.
func (b *bridge) aim(x int) wire.Click {
	const key = "track/a/target"
	return wire.Click{Press: wire.Press{At: b.now(), Sender: game.Sender{Player: ann()}, Key: key, Hash: b.held[key]}, Pos: voxel.Pos{X: x}}
}

// click returns what the player is told.
func (b *bridge) click(click wire.Click) string {
	b.send("click", click)
	return next[game.Say](b, "say").Text.String()
}

// takeChanges lists the keys put and removed since it was last called.
func (b *bridge) takeChanges() string {
	changes := slices.Sorted(slices.Values(b.changes))
	b.changes = nil
	return strings.Join(changes, " ")
}

// next takes in the session's frames up to one of a type.
func next[M any](b *bridge, messageType string) (message M) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); ; {
		raw, err := b.down.NextMsg(time.Until(deadline))
		if err != nil {
			b.t.Fatalf("waiting for %s: %v", messageType, err)
		}
		var frame wire.Frame
		check(b.t, json.Unmarshal(raw.Data, &frame))
		if frame.Session != b.session {
			continue
		}
		b.take(frame)
		if b.beats && frame.Type == "beat" {
			b.send("beat", wire.BridgeBeat{})
		}
		if !b.answerCheck(frame) && frame.Type == messageType {
			check(b.t, json.Unmarshal(frame.Body, &message))
			return message
		}
	}
}

// answerCheck deals with a read that checks or stamps ground.
func (b *bridge) answerCheck(frame wire.Frame) bool {
	var read wire.Read
	if frame.Type != "read" || json.Unmarshal(frame.Body, &read) != nil || !read.Raw {
		return false
	}
	b.stamps = append(b.stamps, read.Stamp)
	b.send("region", wire.Region{ID: read.ID, Volume: voxel.Solid(read.Box.Size(), cmp.Or(b.built, voxel.Air)), Stamps: b.stamps})
	return true
}

func (b *bridge) take(frame wire.Frame) {
	b.lease = frame.Lease
	wantEqual(b.t, "version", frame.Version, wire.Version)
	if frame.Type != "call" {
		b.received++
		wantEqual(b.t, fmt.Sprint("the place of ", frame.Type), frame.Seq, b.received)
	}
	if frame.Type != "scene" {
		return
	}
	var scene wire.Scene
	check(b.t, json.Unmarshal(frame.Body, &scene))
	for _, key := range scene.Remove {
		delete(b.held, key)
		delete(b.kinds, key)
		b.note("-", key)
	}
	for _, entry := range scene.Put {
		b.held[entry.Key] = entry.Hash
		b.kinds[entry.Key], b.data[entry.Key] = entry.Kind, entry.Data
		b.note("+", entry.Key)
	}
}

// note leaves out ground, whose keys are random.
func (b *bridge) note(sign, key string) {
	if !strings.Contains(key, "/@ground/") {
		b.changes = append(b.changes, sign+strings.TrimPrefix(key, "track/a/"))
	}
}
