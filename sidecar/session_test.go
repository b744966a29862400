package sidecar_test

import (
	"crypto/rand"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

func TestOnlyDifferencesAreSent(t *testing.T) {
	b := newBridge(start(t, t.TempDir(), race()))
	wantEqual(t, "at first", b.handshake(),
		strings.ReplaceAll("+command/parlor +command/race +mark/parlor_selftest +notices +permission/parlor.* +permission/parlor.admin "+
			"+permission/parlor.bypass.commands +permission/parlor.bypass.worlds +permission/parlor.hologram +permission/parlor.lobby +permission/parlor.moderator +permission/parlor.reload "+
			"+permission/parlor.rooms.discard +permission/parlor.rooms.list +permission/parlor.selftest +permission/parlor.status +policy", "+", "+@sidecar/games/"))
	b.run("race build")
	wantEqual(t, "a new room", b.takeChanges(), "+floor +piece/0 +piece/99 +target")
	before := maps.Clone(b.held)

	b.click(b.aim(5))
	wantEqual(t, "a move", b.takeChanges(), "+piece/5 +target -piece/0")
	b.click(b.aim(5))
	wantEqual(t, "no move", b.takeChanges(), "")
	wantEqual(t, "a reconnect", b.handshake(), "")

	b.held = before
	wantEqual(t, "a reconnect that missed the move", b.handshake(), "+piece/5 +target -piece/0")
}

func TestARestartKeepsRoomsAndTheSecret(t *testing.T) {
	dir := t.TempDir()
	first := start(t, dir, race())
	b := withTrack(first)
	b.click(b.aim(5))
	b.takeChanges()
	lease := b.lease

	first.stop()
	second := start(t, dir, race())
	b.connect(second)

	wantEqual(t, "changes", b.handshake(), "")
	wantEqual(t, "the lease rose", b.lease > lease, true)
	wantEqual(t, "the secret", second.address.Password, first.address.Password)
	b.click(b.aim(6))
	wantEqual(t, "the next move", b.takeChanges(), "+piece/6 +target -piece/5")
}

func TestTheRoomsOfAGameThatIsLeftOutStayStanding(t *testing.T) {
	dir := t.TempDir()
	first := start(t, dir, race())
	b := withTrack(first)
	first.stop()
	check(t, os.Remove(filepath.Join(dir, "config.yml")))

	b.connect(start(t, dir))

	wantEqual(t, "changes", b.handshake(), "-@sidecar/games/command/race -target")
}

func TestStaleInputIsRefused(t *testing.T) {
	b := withTrack(start(t, t.TempDir(), race()))
	const refusal = "That came too late, so nothing was done; try again."
	aimedEarlier := b.aim(6)
	wantEqual(t, "a fresh click", b.click(b.aim(5)), "Moved to 5")
	b.takeChanges()

	wantEqual(t, "a click on the last position", b.click(aimedEarlier), refusal)
	delayed := b.aim(7)
	delayed.At -= patience.Milliseconds() + 4000
	wantEqual(t, "a delayed click", b.click(delayed), refusal)
	b.send("command", wire.Command{At: delayed.At, Line: "race build"})
	wantEqual(t, "a delayed command", fmt.Sprint(next[wire.Reply](b, "reply").Lines), "["+refusal+"]")
	wantEqual(t, "changes", b.takeChanges(), "")
}

func TestRepeatedUnknownAndStrayFramesDoNoHarm(t *testing.T) {
	b := withTrack(start(t, t.TempDir(), race()))
	b.send("from-a-later-bridge", nil)
	b.sent--
	b.send("click", b.aim(6))
	b.publish(wire.Frame{Version: wire.Version, Session: "earlier", Seq: b.sent + 1, Type: "click", Body: []byte("{}")})
	check(t, b.conn.Publish(b.up, []byte("not JSON")))

	wantEqual(t, "the next click", b.click(b.aim(5)), "Moved to 5")
}

func TestAGapEndsTheSession(t *testing.T) {
	for name, lose := range map[string]func(*bridge){
		"lost":      func(b *bridge) { b.sent++ },
		"malformed": func(b *bridge) { b.send("click", "nonsense") },
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, t.TempDir(), race())
			b := withTrack(r)

			lose(b)
			b.send("click", b.aim(6))

			next[wire.Call](b, "call")
			r.awaitLog("went missing")
			wantEqual(t, "changes", b.handshake(), "")
			wantEqual(t, "the next click", b.click(b.aim(5)), "Moved to 5")
		})
	}
}

func TestASilentBridgePausesTheGames(t *testing.T) {
	t.Parallel()
	r := startWithSlack(t, t.TempDir(), 0, race())
	b := newBridge(r)
	b.greet()

	next[wire.Beat](b, "beat")
	r.awaitLog("games are paused")

	b.send("beat", wire.BridgeBeat{})
	next[wire.Call](b, "call")
}

func TestAnotherVersionIsToldWhichToUpgrade(t *testing.T) {
	r := start(t, t.TempDir(), race())
	b := newBridge(r)
	for version, older := range map[int]string{wire.Version + 1: "sidecar", wire.Version - 1: "bridge"} {
		b.session = older
		b.publish(wire.Frame{Version: version, Session: b.session, Seq: 1, Type: "hello"})

		next[wire.Call](b, "call")
		r.awaitLog(fmt.Sprintf("wire version %d and this sidecar speaks %d; upgrade the %s", version, wire.Version, older))
	}
}

func TestASurveyIsReadChunkByChunk(t *testing.T) {
	b := withTrack(start(t, t.TempDir(), race()))

	b.command("race survey")
	for range 3 {
		read := next[wire.Read](b, "read")
		state := voxel.State(fmt.Sprint(read.Box.Min.X, "..", read.Box.Max.X))
		b.send("region", wire.Region{ID: read.ID, Volume: voxel.Solid(read.Box.Size(), state), BlockEntities: []voxel.Pos{read.Box.Max}})
	}
	wantEqual(t, "the survey", next[wire.Reply](b, "reply").Lines[0].String(), "[-1..-1 0..15 16..16] [-1 0 0 15 0 0 16 0 0]")

	b.command("race survey")
	b.send("region", wire.Region{ID: next[wire.Read](b, "read").ID, Error: "no such world"})
	wantEqual(t, "a failed survey", next[wire.Reply](b, "reply").Lines[0].String(), "The world could not be read: no such world.")
}

func TestAnInspectionJoinsItsPagesAndCountsAnEntityOnce(t *testing.T) {
	b := withTrack(start(t, t.TempDir(), race()))

	b.command("race inspect")
	for range 2 {
		read := next[wire.Read](b, "read")
		for _, id := range []string{"in both chunks", fmt.Sprint(read.ID)} {
			entity := game.Specimen{Original: game.Original{ID: id}}
			b.send("found", wire.Found{ID: read.ID, Entities: []game.Specimen{entity}, Contents: []game.Contents{{}}})
		}
		b.send("region", wire.Region{ID: read.ID, Volume: voxel.Solid(read.Box.Size(), "minecraft:air")})
	}
	wantEqual(t, "entities and contents", next[wire.Reply](b, "reply").Lines[0].String(), "3 4")
}

// crowd has more parts, and more bytes, than one message can carry.
type crowd struct{}

func (*crowd) Handle(game.Tx, game.Event) error { return nil }

func (*crowd) Describe(scene game.Scene) {
	for i := range 600 {
		scene.Put(fmt.Sprint(i), game.Menu{Title: game.Plain(strings.Repeat("x", 5000))})
	}
	scene.Put("huge", game.Menu{Title: game.Plain(strings.Repeat("x", wire.MaxPayload))})
}

func TestALargeSceneIsSplitAndAnOversizedPartIsLeftOut(t *testing.T) {
	crowds := game.Kind[*crowd]{Name: "crowd", New: func() *crowd { return new(crowd) }}
	r := start(t, t.TempDir(), game.Game{Name: "crowd", Rooms: []game.AnyKind{crowds}, Commands: []game.Command{{
		Name: "gather",
		Run: func(call game.Call) error {
			return crowds.Create(call, "a", func(*crowd, game.Tx) error { return nil })
		},
	}}})
	b := newBridge(r)
	b.handshake()

	b.run("gather")

	wantEqual(t, "parts", len(strings.Fields(b.takeChanges())), 600)
	r.awaitLog("describe it as several parts")
}

func TestACommandWaitsForTheEndOfTheHandshake(t *testing.T) {
	b := newBridge(start(t, t.TempDir(), race()))
	b.session = rand.Text()
	b.send("hello", wire.Hello{})
	next[wire.Welcome](b, "welcome")
	b.send("command", wire.Command{At: math.MaxInt32, Sender: game.Sender{Player: ann()}, Line: "race build"})
	b.send("complete", wire.Complete{Sender: game.Sender{Player: ann()}, Line: "race "})
	next[wire.Completions](b, "completions")

	b.send("roster", wire.Roster{Players: []game.Player{ann()}})

	wantEqual(t, "built", next[wire.Reply](b, "reply").OK, true)
}
