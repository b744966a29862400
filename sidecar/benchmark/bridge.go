package main

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"log"
	"path"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
	"github.com/parlormc/parlor/sidecar/internal/broker"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

const (
	world     = "world"
	beatEvery = 200 * time.Millisecond
)

// bridge speaks for a server whose world is empty, over NATS and with a bridge's login.
type bridge struct {
	conn    *nats.Conn
	up      string
	session string
	// received counts the bytes of all frames from the sidecar.
	received atomic.Int64
	synced   atomic.Bool

	mu    sync.Mutex
	sent  uint64
	epoch time.Time
	parts map[string]wire.Entry
	// everybody and operators are the permissions that they have by default.
	everybody, operators []string
	players              map[game.PlayerID]*player
	replies              chan wire.Reply
}

func connect(dir string) (*bridge, error) {
	address, err := broker.ReadAddress(dir)
	if err != nil {
		return nil, err
	}
	b := &bridge{
		up: wire.UpSubject(address.Server), session: rand.Text(),
		parts: map[string]wire.Entry{}, players: map[game.PlayerID]*player{}, replies: make(chan wire.Reply, 1),
	}
	if b.conn, err = nats.Connect(address.URL, nats.UserInfo(address.User, address.Password), nats.NoReconnect()); err != nil {
		return nil, err
	}
	if _, err := b.conn.Subscribe(wire.DownSubject(address.Server), b.receive); err != nil {
		return nil, err
	}
	b.send("hello", wire.Hello{Host: "simulated"})
	b.send("server", game.Server{MainWorld: world, Worlds: []string{world}})
	b.send("roster", wire.Roster{})
	go func() {
		for ; !b.conn.IsClosed(); time.Sleep(beatEvery) {
			b.send("beat", wire.BridgeBeat{})
		}
	}()
	return b, await("the scene", b.synced.Load)
}

func (b *bridge) close() { b.conn.Close() }

// send ignores failures, since whoever waits for the answer gives up.
func (b *bridge) send(messageType string, message any) {
	body, _ := json.Marshal(message)
	b.mu.Lock()
	defer b.mu.Unlock()
	b.sent++
	frame, _ := json.Marshal(wire.Frame{Version: wire.Version, Session: b.session, Seq: b.sent, Type: messageType, Body: body})
	_ = b.conn.Publish(b.up, frame)
}

func (b *bridge) receive(message *nats.Msg) {
	b.received.Add(int64(len(message.Data)))
	// Each frame is parsed once, since the sidecar has to share its cores with this.
	frame := message.Data
	_, rest, _ := bytes.Cut(frame, []byte(`"type":"`))
	switch messageType, _, _ := bytes.Cut(rest, []byte(`"`)); string(messageType) {
	case "welcome":
		b.mu.Lock()
		b.epoch = time.Now().Add(-time.Duration(body[wire.Welcome](frame).Clock) * time.Millisecond)
		b.mu.Unlock()
	case "synced":
		b.synced.Store(true)
	case "scene":
		b.apply(body[wire.Scene](frame))
	case "say":
		say := body[game.Say](frame)
		b.mu.Lock()
		b.players[say.Player].notice(string(say.Place) + ": " + say.Text.String())
		b.mu.Unlock()
	case "reply":
		b.replies <- body[wire.Reply](frame)
	case "read":
		read := body[wire.Read](frame)
		b.send("region", wire.Region{ID: read.ID, MinY: -64, MaxY: 319, Volume: voxel.Solid(read.Box.Size(), voxel.Air)})
	}
}

func (b *bridge) apply(change wire.Scene) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, key := range change.Remove {
		if b.parts[key].Kind == "menu" {
			b.players[game.PlayerID(path.Base(key))].notice(menuClosed)
		}
		delete(b.parts, key)
	}
	for _, entry := range change.Put {
		b.parts[entry.Key] = entry
		switch entry.Kind {
		case "menu":
			b.players[game.PlayerID(path.Base(entry.Key))].notice(menuOpened)
		case "permission":
			b.grant(decode[game.Permission](entry.Data))
		}
	}
}

func (b *bridge) grant(p game.Permission) {
	nodes := append(p.Children, p.Node) //nolint:gocritic // p is not used again.
	if b.operators = append(b.operators, nodes...); p.Grant == game.Everyone {
		b.everybody = append(b.everybody, nodes...)
	}
}

// held returns the parts whose keys start with a prefix.
func (b *bridge) held(prefix string) (entries []wire.Entry) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for key, entry := range b.parts {
		if strings.HasPrefix(key, prefix) {
			entries = append(entries, entry)
		}
	}
	return entries
}

// press stamps an input to a part as it is now.
func (b *bridge) press(sender game.Sender, key string) wire.Press {
	b.mu.Lock()
	defer b.mu.Unlock()
	return wire.Press{At: time.Since(b.epoch).Milliseconds(), Sender: sender, Key: key, Hash: b.parts[key].Hash}
}

// run gives a command and waits for its success. Only one may be under way.
func (b *bridge) run(sender game.Sender, line string) error {
	return b.ask("command", wire.Command{At: b.press(sender, "").At, Sender: sender, Line: line})
}

func (b *bridge) ask(messageType string, message any) error {
	b.send(messageType, message)
	select {
	case reply := <-b.replies:
		if !reply.OK {
			return fmt.Errorf("%v: %v", message, reply.Lines)
		}
		return nil
	case <-time.After(patience):
		return fmt.Errorf("%v got no answer", message)
	}
}

func (b *bridge) operator() game.Sender {
	return game.Sender{Player: game.Player{Name: "Console"}, Location: game.Location{World: world}, Permissions: b.operators}
}

func (b *bridge) console(line string) error { return b.run(b.operator(), line) }

func body[T any](frame []byte) T { return decode[struct{ Body T }](frame).Body }

func decode[T any](data []byte) (value T) {
	if err := json.Unmarshal(data, &value); err != nil {
		log.Fatalf("The sidecar sent a malformed %T: %v", value, err)
	}
	return value
}
