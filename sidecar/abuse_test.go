package sidecar_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

func TestABadFrameEndsTheSessionAndTheNextPlaysOn(t *testing.T) {
	t.Parallel()
	r := start(t, t.TempDir(), race())
	b := withTrack(r)
	frames := map[string]string{
		"nested without end": `"click","body":{"pos":` + strings.Repeat("[", 500_000),
		"nested deeply":      `"click","body":{"more":` + strings.Repeat("[", 20_000) + strings.Repeat("]", 20_000) + "}}",
		"a number too large": `"click","body":{"pos":{"x":1e400}}}`,
		"no body":            `"click"}`,
		"a huge volume":      `"region","body":{"volume":{"size":{"x":8192,"y":1,"z":8192},"palette":["a"],"runs":"gICAIAA="}}}`,
		"an empty volume":    `"region","body":{"volume":{"size":{"x":-1,"y":1,"z":-1},"palette":["a"],"runs":"AQA="}}}`,
	}
	for _, path := range must(filepath.Glob("internal/wire/testdata/up/*.json")) {
		var frame wire.Frame
		check(t, json.Unmarshal(must(os.ReadFile(path)), &frame))
		frames["a truncated "+filepath.Base(path)] = fmt.Sprintf(`%q,"body":%s`, frame.Type, frame.Body[:len(frame.Body)/2])
	}
	x := 0
	for name, rest := range frames {
		b.sent++
		check(t, b.conn.Publish(b.up, fmt.Appendf(nil, `{"v":2,"session":%q,"seq":%d,"type":%s`, b.session, b.sent, rest)))
		b.send("beat", wire.BridgeBeat{})

		next[wire.Call](b, "call")
		x++
		wantEqual(t, "changes after "+name, b.handshake(), "")
		wantEqual(t, "a click after "+name, b.click(b.aim(x)), fmt.Sprint("Moved to ", x))
		b.takeChanges()
	}
	wantEqual(t, "complaints", strings.Count(r.logged(), "Ignored a malformed message"), len(frames))
}

func TestNATSRefusesAnOversizedFrame(t *testing.T) {
	t.Parallel()
	r := start(t, t.TempDir(), race())
	b := withTrack(r)
	wantEqual(t, "the client's refusal", errors.Is(b.conn.Publish(b.up, make([]byte, wire.MaxPayload+1)), nats.ErrMaxPayload), true)

	// A client that does not check for itself.
	raw := must(net.Dial("tcp", strings.TrimPrefix(r.address.URL, "nats://")))
	defer raw.Close()
	check(t, raw.SetDeadline(time.Now().Add(patience)))
	must(fmt.Fprintf(raw, "CONNECT {\"user\":%q,\"pass\":%q}\r\nPUB %s %d\r\n", r.address.User, r.address.Password, b.up, wire.MaxPayload+1))
	var answer bytes.Buffer
	must(answer.ReadFrom(raw))

	wantWords(t, answer.String(), "Maximum Payload Violation")
	wantEqual(t, "the next click", b.click(b.aim(5)), "Moved to 5")
}

func TestAFloodOfComplaintsLeavesTheLogSmallAndEachOnOneLine(t *testing.T) {
	t.Parallel()
	r := start(t, t.TempDir(), race())
	b := withTrack(r)

	b.send("problem", wire.Problem{Key: "a\nlevel=ERROR forged\x1b[2J", Reason: strings.Repeat("x", 900_000)})
	for range 2000 {
		check(t, b.conn.Publish(b.up, []byte("not JSON")))
		b.send("problem", wire.Problem{})
	}

	wantEqual(t, "the next click", b.click(b.aim(5)), "Moved to 5")
	log := r.logged()
	wantEqual(t, "lines of junk", strings.Count(log, "Ignored a malformed message"), 100)
	wantEqual(t, "lines of problems", strings.Count(log, "could not carry out"), 100)
	wantEqual(t, "notes of the rest", strings.Count(log, "are left out"), 2)
	wantEqual(t, "the log is small", len(log) < 64<<10, true)
	wantEqual(t, "a line was forged", strings.Contains(log, "\nlevel=ERROR") || strings.Contains(log, "\x1b"), false)
}

func TestAnAnswerTooLongForAFrameIsCutShort(t *testing.T) {
	t.Parallel()
	b := newBridge(start(t, t.TempDir(), game.Game{Name: "echo", Commands: []game.Command{{
		Name: "echo", Usage: "<word>",
		Run: func(call game.Call) error {
			for range 20 {
				call.Reply(game.Plain(call.Args()[0]))
			}
			return nil
		},
	}}}))
	b.handshake()

	lines := b.run("echo " + strings.Repeat("<", 32_000)).Lines

	wantEqual(t, "lines", len(lines), 3)
	wantWords(t, lines[len(lines)-1].String(), "too long to show")
	wantEqual(t, "the next answer", len(b.run("echo x").Lines), 20)
}

func TestAReadTakesOnlyWhatItAskedForAndCanHold(t *testing.T) {
	t.Parallel()
	b := withTrack(start(t, t.TempDir(), race()))
	answer := func(pages int, size voxel.Pos) string {
		b.command("race inspect")
		reads := []wire.Read{next[wire.Read](b, "read"), next[wire.Read](b, "read")}
		for range pages {
			b.send("found", wire.Found{ID: reads[0].ID, Contents: []game.Contents{{Snapshot: strings.Repeat("x", 1_000_000)}}})
		}
		for _, read := range reads {
			b.send("region", wire.Region{ID: read.ID, Volume: voxel.Solid(size, voxel.Air)})
		}
		return fmt.Sprint(next[wire.Reply](b, "reply").Lines)
	}
	one := voxel.Pos{X: 1, Y: 1, Z: 1}

	wantWords(t, answer(0, one.Up(1)), "did not say what is there")
	wantWords(t, answer(34, one), "too much in the chests")
	wantEqual(t, "a read that fits", answer(1, one), "[0 1]")
}

func TestHashesWithoutEndAreNotKept(t *testing.T) {
	t.Parallel()
	b := withTrack(start(t, t.TempDir(), race()))
	b.session, b.sent, b.received = "endless", 0, 0
	b.send("hello", wire.Hello{})
	for page := range 2000 {
		b.send("holding", wire.Holding{Parts: map[string]string{fmt.Sprint("no/such/", page): "h"}})
	}

	b.send("roster", wire.Roster{})

	next[wire.Synced](b, "synced")
	wantEqual(t, "keys that were kept, and so removed", strings.Count(b.takeChanges(), "-no/such/"), 511)
}

func TestAKeyOrANameReachesNoOtherSubject(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	b := newBridge(start(t, dir, diaries()))
	b.handshake()
	for _, name := range []string{"*", ">", "a.b", "../a", "a/b", "a\x00", "A", "é", strings.Repeat("a", 41)} {
		wantWords(t, fmt.Sprint(b.run("write "+name+" x").Lines), "A name must be")
		b.send("done", wire.Done{Key: "diary/" + name + "/page"})
	}
	wantWords(t, b.status(), "diaries: on. Rooms: 0.")

	for _, id := range []string{"a.b", "*", ">", "a b", "../a", "a\r\nPUB x 0", strings.Repeat("a", 41)} {
		dir := folderWith(t, fmt.Sprintf("sidecar: {server_id: %q}", id))
		wantWords(t, parlor(t, "serve", "--data", dir), "failed", "sidecar.server_id")
	}
}

// status gives /parlor status as an operator.
func (b *bridge) status() string {
	b.send("command", wire.Command{At: b.now(), Sender: game.Sender{Permissions: []string{"parlor.status"}}, Line: "parlor status"})
	return fmt.Sprint(next[wire.Reply](b, "reply").Lines)
}
