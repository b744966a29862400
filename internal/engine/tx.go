package engine

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

// tx implements [game.Tx] by editing a copy of the room's record.
type tx struct {
	*room
	archive
	engine  *Engine
	next    record
	now     time.Time
	clock   time.Duration
	random  *rand.PCG
	effects []game.Effect
	jobs    []job
	// removed are the acked messages that left the outbox with this save.
	removed []outboxMessage
	// interrupted are the players whose windows close.
	interrupted []game.PlayerID
	// sender is whoever asked for the transaction, if anybody did.
	sender game.Sender
	// stale says that the transaction's cause dates from before the engine started. Any ground that it
	// gains is checked, since somebody may have built there meanwhile.
	stale       bool
	takesGround bool
	// redescribes has every group of the scene described again.
	redescribes bool
	defersSave  bool
}

func (e *Engine) begin(r *room) *tx {
	elapsed, _ := e.playtime.read()
	if r.record.Suspended != nil {
		r.clockOffset = r.record.Clock - elapsed
	}
	return &tx{room: r, archive: e.archive(), engine: e, next: r.record.clone(), now: e.config.Clock.Now(), clock: elapsed + r.clockOffset}
}

func (t *tx) Now() time.Time { return t.now }

func (t *tx) Clock() time.Duration { return t.clock }

func (t *tx) Rand() *rand.Rand {
	if t.random == nil {
		t.random = new(rand.PCG)
		if err := t.random.UnmarshalBinary(t.next.Random); err != nil {
			panic(err)
		}
	}
	return rand.New(t.random)
}

func (t *tx) After(name string, delay time.Duration) {
	if t.next.Timers == nil {
		t.next.Timers = map[string]time.Duration{}
	}
	t.next.Timers[name] = t.clock + max(delay, 0)
}

func (t *tx) Cancel(name string) { delete(t.next.Timers, name) }

func (t *tx) Go(name string, work func(context.Context) any) {
	t.jobs = append(t.jobs, job{name: name, work: work})
}

func (t *tx) GoCall(name string, work func(game.Call) any) {
	e := t.engine
	t.jobs = append(t.jobs, job{name: name, entersRooms: true, work: func(ctx context.Context) any {
		return work(jobCall{e.newCall(Request{Read: e.readWorld}), ctx})
	}})
}

func (t *tx) Server() game.Server { return t.engine.serverInfo() }

func (t *tx) HasRoom(id game.RoomID) bool {
	t.engine.mu.Lock()
	defer t.engine.mu.Unlock()
	other := t.engine.rooms[id]
	underWay := func(msg outboxMessage) bool { return msg.To == id && !t.isAcked(msg) }
	return t.engine.setAside[id] == nil && (other != nil && !other.closed || slices.ContainsFunc(t.next.Outbox, underWay))
}

func (t *tx) IsSetAside(id game.RoomID) bool { return t.engine.isSetAside(id) }

func (t *tx) Online(player game.PlayerID) bool {
	_, online := t.engine.player(player)
	return online
}

func (t *tx) Claim(player game.PlayerID) error {
	if slices.Contains(t.next.Players, player) {
		return nil
	}
	if t.isSuspended() {
		return game.T("<0> is suspended, and takes no players until an operator has seen to it.", t.id.Name)
	}
	if t.sender.ID == player && t.sender.Hindrance == game.WrongWorld {
		return game.WrongWorld.Refusal()
	}
	if err := t.engine.claims.reservePlayer(t.id, player); err != nil {
		return err
	}
	t.next.Players = append(t.next.Players, player)
	return nil
}

func (t *tx) Release(player game.PlayerID) {
	t.next.Players = slices.DeleteFunc(t.next.Players, func(p game.PlayerID) bool { return p == player })
}

func (t *tx) ClaimRegion(region game.Region) error {
	if err := t.engine.claims.reserveRegion(t.id, region); err != nil {
		return err
	}
	if !slices.Contains(t.next.Regions, region) {
		t.next.Regions = append(t.next.Regions, region)
	}
	return nil
}

func (t *tx) ReleaseRegion(region game.Region) {
	t.next.Regions = slices.DeleteFunc(t.next.Regions, func(r game.Region) bool { return r == region })
}

func (t *tx) Tell(player game.PlayerID, text game.Text) {
	t.Emit(game.Say{Player: player, Place: game.Chat, Text: text})
}

func (t *tx) Emit(effect game.Effect) { t.effects = append(t.effects, effect) }

func (t *tx) CloseWindow(player game.PlayerID) { t.interrupted = append(t.interrupted, player) }

func (t *tx) DeferSave() { t.defersSave = true }

func (t *tx) Send(to game.RoomID, topic string, body any) {
	t.next.Sent++
	t.next.Outbox = append(t.next.Outbox, outboxMessage{t.next.Sent, to, topic, mustMarshal(body)})
}

func (t *tx) KeepBlob(value any) string {
	data := mustMarshal(value)
	sum := sha256.Sum256(data)
	id := hex.EncodeToString(sum[:16])
	if !slices.Contains(t.next.Blobs, id) {
		if t.newBlobs == nil {
			t.newBlobs = map[string][]byte{}
		}
		t.newBlobs[id] = data
		t.next.Blobs = append(t.next.Blobs, id)
	}
	return id
}

func (t *tx) Close() { t.next.Closed = true }

// mustMarshal panics, and so fails the transaction, on what JSON can't hold.
func mustMarshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
