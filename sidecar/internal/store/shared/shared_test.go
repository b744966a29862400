package shared

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/broker"
	"github.com/parlormc/parlor/sidecar/internal/store"
)

const patience = time.Minute

func startNATS(t *testing.T) *nats.Conn {
	b, err := broker.StartJetStream(t.TempDir())
	check(t, err)
	t.Cleanup(b.Close)
	return b.Conn
}

func open(t *testing.T, conn *nats.Conn) *Store {
	s, err := Config{Conn: conn, Server: "main", Slack: patience, Log: slog.New(slog.DiscardHandler)}.Open(t.Context())
	check(t, err)
	t.Cleanup(s.Close)
	return s
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func room(n int) game.RoomID { return game.RoomID{Kind: "pad", Name: fmt.Sprint("r", n)} }

func blob(data string) map[string][]byte { return map[string][]byte{"style": []byte(data)} }

func messages(t *testing.T, s *Store) uint64 {
	info, err := s.rooms.Info(t.Context())
	check(t, err)
	return info.State.Msgs
}

func TestRoomsThatComeAndGoLeaveNothingBehind(t *testing.T) {
	conn := startNATS(t)
	s, term, err := lease(t, conn, 0)
	check(t, err)
	check(t, s.Save(room(0), []byte("stays"), nil))
	before := messages(t, s)
	for i := 1; i <= 10; i++ {
		check(t, s.Save(room(i), []byte("match"), blob("island")))
		check(t, s.Delete(room(i)))
	}
	if after := messages(t, s); after != before {
		t.Errorf("the stream went from %d messages to %d", before, after)
	}

	// As after a crash before the purge, or one of NATS that undid it.
	check(t, s.Save(room(1), []byte("match"), blob("island")))
	check(t, s.Writer.Delete(room(1)))
	s, _, err = lease(t, conn, term)
	check(t, err)
	if rooms, err := s.Load(); fmt.Sprintf("%s", rooms) != "map[pad/r0:stays]" || messages(t, s) != before {
		t.Errorf("found %s (%v) in %d messages", rooms, err, messages(t, s))
	}
}

func TestAChunkDeliveredTwiceSavesAllOrNothing(t *testing.T) {
	conn := startNATS(t)
	s, _, err := lease(t, conn, 0)
	check(t, err)
	echo, err := conn.Subscribe(s.chunkSubject("pad.r0", "style", 0), func(m *nats.Msg) { _ = conn.PublishMsg(m) })
	check(t, errors.Join(err, echo.AutoUnsubscribe(1)))
	var terrain strings.Builder
	for i := range 400_000 {
		fmt.Fprintf(&terrain, "%x", uint32(i)*2654435761)
	}
	for err = store.ErrInDoubt; errors.Is(err, store.ErrInDoubt); {
		err = s.Save(room(0), []byte("open"), blob(terrain.String()))
	}
	if got, loading := s.LoadBlob(room(0), "style"); string(got) != terrain.String() {
		t.Errorf("saving gave %v, and loading %d bytes (%v)", err, len(got), loading)
	}
}

func TestALostDirectoryIsNotTakenForAnEmptyOne(t *testing.T) {
	s, _, err := lease(t, startNATS(t), 0)
	check(t, err)
	check(t, s.Save(room(0), []byte("open"), nil))
	check(t, s.rooms.Purge(t.Context(), jetstream.WithPurgeSubject(s.directorySubject())))
	before := messages(t, s)
	if _, err := s.Load(); !errors.Is(err, ErrIllegible) || messages(t, s) != before {
		t.Errorf("got %v", err)
	}
}

func TestACommitInDoubtIsWholeAfterAnotherRoomsCommit(t *testing.T) {
	conn := startNATS(t)
	s, term, err := lease(t, conn, 0)
	check(t, err)
	closed := startNATS(t)
	closed.Close()
	s.config.Conn = closed
	if err := s.Save(room(0), []byte("unsure"), blob("oak")); !errors.Is(err, store.ErrInDoubt) {
		t.Fatalf("got %v", err)
	}
	s.config.Conn = conn
	check(t, s.Save(room(1), []byte("sure"), nil))

	s, _, err = lease(t, conn, term)
	check(t, err)
	rooms, _ := s.Load()
	if style, err := s.LoadBlob(room(0), "style"); fmt.Sprintf("%s %s", rooms, style) != "map[pad/r0:unsure pad/r1:sure] oak" {
		t.Errorf("found %s and %q (%v)", rooms, style, err)
	}
}

func TestADirectoryOfALaterVersionIsRefused(t *testing.T) {
	s, _, err := lease(t, startNATS(t), 0)
	check(t, err)
	err = s.fenced("", map[string][]byte{s.directorySubject(): store.Compress([]byte(`{"format":3,"rooms":[]}`))})
	check(t, err)
	if _, err := s.Load(); !strings.Contains(fmt.Sprint(err), "later version") {
		t.Errorf("got %v", err)
	}
}

func TestABundleOfVersion1IsConvertedAndItsDamageCostsOneRoom(t *testing.T) {
	const line = `7daf7b04 {"subject":"parlor-store.main.room.b0","entries":[{"slot":3,"room":{"kind":"pad","name":"r0"},"size":3,"sum":3877663347},{"slot":4,"size":0,"sum":0},{"slot":0,"room":{"kind":"pad","name":"r1"},"size":12,"sum":3038500587,"s2":true}]}`
	const released = line + "\nann\xf0.\bbob\x11\x03\x19\x00a\x16\n" + line
	for message, want := range map[string]string{
		released: "ann",
		strings.Replace(released, "ann", "amm", 1): "!damagedamm",
		strings.Replace(released, "r0", "r7", 1):   "ann",
	} {
		conn := startNATS(t)
		js := open(t, conn).js
		_, err := js.Publish(t.Context(), "parlor-store.main.room.b0", []byte(message))
		check(t, err)
		bucket, err := js.CreateObjectStore(t.Context(), jetstream.ObjectStoreConfig{Bucket: blobsBucket})
		check(t, err)
		for _, name := range []string{"main/pad/r1/style", "hub/pad/r1/plan", "main/pad/r2/stray"} {
			_, err = bucket.PutString(t.Context(), name, "oak")
			check(t, err)
		}

		s, _, err := lease(t, conn, 0)
		check(t, err)
		rooms, err := s.Load()
		style, _ := s.LoadBlob(room(1), "style")
		if len(rooms) != 2 || string(rooms[room(0)]) != want || !bytes.Equal(rooms[room(1)], bytes.Repeat([]byte("bob"), 2000)) {
			t.Errorf("found %.20s (%v)", rooms, err)
		}
		if got := fmt.Sprint(s.listed(), string(style)); got != "map[pad.r0:map[] pad.r1:map[style:1]]oak" {
			t.Errorf("the blobs are %s", got)
		}
	}
}

func TestAnIndexFollowsOtherServersAndIsMadeAnewForAnotherStream(t *testing.T) {
	config := results.Config{Path: filepath.Join(t.TempDir(), "index.db"), Log: slog.New(slog.DiscardHandler), Damaged: func(error) {}}
	for _, run := range []struct{ id, results int }{{1, 150}, {2, 3}, {3, 3}} {
		conn := startNATS(t)
		s, err := Config{Conn: conn, Slack: patience, Log: config.Log}.Open(t.Context())
		check(t, err)
		check(t, s.Follow(config))
		other, want := open(t, conn), []string{}
		for i := range run.results {
			want = append(want, fmt.Sprint(run.id*1000+i))
			check(t, other.publish(results.Result{Topic: "wins", ID: want[i], Data: []byte(want[i])}))
		}
		for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
			if got, _ := s.Index().Results("wins"); fmt.Sprintf("%s", got) == fmt.Sprint(want) {
				break
			} else if time.Now().After(deadline) {
				t.Fatalf("the index has %s", got)
			}
		}
		s.Close()
	}
}
