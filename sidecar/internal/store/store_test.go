package store

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/broker"
)

func startNATS(t *testing.T) *nats.Conn { return startNATSIn(t, t.TempDir()) }

func startNATSIn(t *testing.T, dir string) *nats.Conn {
	b, err := broker.Config{Dir: dir, Listen: "127.0.0.1:0", Server: "main", Log: slog.New(slog.DiscardHandler)}.Start()
	check(t, err)
	t.Cleanup(b.Close)
	return b.Conn
}

func open(t *testing.T, conn *nats.Conn, server string) (*Store, map[game.RoomID][]byte) {
	return openAs(t, Config{Conn: conn, Server: server})
}

func openAs(t *testing.T, config Config) (*Store, map[game.RoomID][]byte) {
	s, err := config.Open(t.Context())
	check(t, err)
	t.Cleanup(s.Close)
	rooms, err := s.Load()
	check(t, err)
	return s, rooms
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func room(n int) game.RoomID { return game.RoomID{Kind: "pad", Name: fmt.Sprint("r", n)} }

// saveTogether has saves of rooms 0 to n-1 queue up behind one whose caller is slow to take its answer.
func saveTogether(s *Store, n int, record string) []error {
	ahead := s.writeOf(room(n), []byte(record))
	ahead.done = make(chan error)
	before := s.revision(ahead.subject)
	s.writes <- ahead
	for s.revision(ahead.subject) == before {
		time.Sleep(time.Millisecond)
	}
	errs := make([]error, n+1)
	var saves sync.WaitGroup
	for i := range n {
		saves.Go(func() { errs[i] = s.Save(room(i), []byte(record)) })
	}
	for len(s.writes) < n {
		time.Sleep(time.Millisecond)
	}
	errs[n] = <-ahead.done
	saves.Wait()
	return errs
}

func (s *Store) subject(id game.RoomID) string { return s.writeOf(id, nil).subject }

func TestSavesThatQueueUpOnASharedNATSGoAsOneAtomicBatch(t *testing.T) {
	s, _ := openAs(t, Config{Conn: startNATS(t), Server: "main", Shared: true})
	check(t, s.Save(room(3), []byte("older")))
	const rooms = 40

	errs := saveTogether(s, rooms, "batched")

	batches := map[string]int{}
	for i := range rooms {
		check(t, errs[i])
		stored, err := s.stream.GetLastMsgForSubject(t.Context(), s.subject(room(i)))
		check(t, err)
		batches[stored.Header.Get("Nats-Batch-Id")]++
		want := wrap(stored.Subject, s.writeOf(room(i), []byte("batched")).entries)
		if got := s.revision(stored.Subject); got != stored.Sequence || !bytes.Equal(stored.Data, want) {
			t.Errorf("%s holds %q at revision %d, taken for %d", stored.Subject, stored.Data, stored.Sequence, got)
		}
	}
	if len(batches) != 1 || batches[""] > 0 {
		t.Errorf("the saves went in the batches %v", batches)
	}
}

func TestBusyRoomsEachKeepTheirLastSave(t *testing.T) {
	conn := startNATS(t)
	s, _ := open(t, conn, "main")
	var saves sync.WaitGroup
	for i := range 30 {
		saves.Go(func() {
			for move := range 10 {
				if err := s.Save(room(i), fmt.Append(nil, i, move)); err != nil {
					t.Error(err)
				}
			}
		})
	}
	saves.Wait()

	_, rooms := open(t, conn, "main")
	for i := range 30 {
		if got := string(rooms[room(i)]); got != fmt.Sprint(i, 9) {
			t.Errorf("room %d holds %q", i, got)
		}
	}
	if _, others := open(t, conn, "other"); len(others) > 0 {
		t.Errorf("another server sees %v", others)
	}
}

func TestARivalsWriteIsNotOverwrittenAndSpoilsNoOtherRoom(t *testing.T) {
	conn := startNATS(t)
	s, _ := openAs(t, Config{Conn: conn, Server: "main", Shared: true})
	check(t, s.Save(room(1), []byte("first")))
	rival, _ := open(t, conn, "main")
	check(t, rival.Save(room(1), []byte("theirs")))

	errs := saveTogether(s, 3, "ours")

	_, rooms := open(t, conn, "main")
	for i, want := range []string{"ours", "theirs", "ours"} {
		refused := errs[i] != nil && strings.Contains(errs[i].Error(), "another sidecar")
		if string(rooms[room(i)]) != want || refused != (want == "theirs") {
			t.Errorf("room %d holds %q (%v), want %q", i, rooms[room(i)], errs[i], want)
		}
	}
}

func TestALostAcknowledgementIsNotTakenForARival(t *testing.T) {
	s, _ := open(t, startNATS(t), "main")
	check(t, s.Save(room(0), []byte("one")))
	acknowledged := s.revision(s.subject(room(0)))
	check(t, s.Save(room(0), []byte("two")))
	s.setRevision(s.subject(room(0)), acknowledged)

	check(t, s.Save(room(0), []byte("three")))
}

func TestALargeBlobLastsUntilItsRoomIsDeleted(t *testing.T) {
	s, _ := open(t, startNATS(t), "main")
	terrain := make([]byte, 5<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(terrain)
	check(t, s.SaveBlob(room(0), "terrain", terrain))
	check(t, s.Save(room(0), []byte("old")))
	if got, err := s.LoadBlob(room(0), "terrain"); err != nil || !bytes.Equal(got, terrain) {
		t.Fatalf("read back %d bytes (%v)", len(got), err)
	}

	check(t, s.Delete(room(0), []string{"terrain", "never written"}))

	if _, err := s.LoadBlob(room(0), "terrain"); err == nil {
		t.Error("the blob is still there")
	}
	if rooms, err := s.Load(); err != nil || len(rooms) > 0 {
		t.Errorf("left %v (%v)", rooms, err)
	}
	check(t, s.Save(room(0), []byte("new")))
}

func TestABlobWithAChunkDeliveredTwiceIsNotTakenForSaved(t *testing.T) {
	conn := startNATS(t)
	s, _ := openAs(t, Config{Conn: conn, Server: "main", Shared: true})
	echo, err := conn.Subscribe("$O."+bucketName+".C.>", func(m *nats.Msg) { _ = conn.Publish(m.Subject, m.Data) })
	check(t, errors.Join(err, echo.AutoUnsubscribe(1)))
	terrain := make([]byte, 5<<20)

	if err := s.SaveBlob(room(0), "terrain", terrain); !errors.Is(err, ErrInDoubt) {
		_, loading := s.LoadBlob(room(0), "terrain")
		t.Fatalf("saving gave %v, and loading %v", err, loading)
	}

	check(t, s.SaveBlob(room(0), "terrain", terrain))
	if got, err := s.LoadBlob(room(0), "terrain"); err != nil || !bytes.Equal(got, terrain) {
		t.Errorf("read back %d bytes (%v)", len(got), err)
	}
}

func TestLeasesRiseWhenTheClockGoesBack(t *testing.T) {
	conn := startNATS(t)
	for _, start := range []struct {
		now  int64
		want uint64
	}{{5000, 5000}, {1000, 5001}, {9000, 9000}} {
		s, _ := open(t, conn, "main")
		if got, err := s.TakeLease(t.Context(), Claim{Now: func() time.Time { return time.UnixMilli(start.now) }}); err != nil || got != start.want {
			t.Errorf("at %d: got %d (%v), want %d", start.now, got, err, start.want)
		}
	}
}

func TestADeletedRoomStaysDeletedAfterACrash(t *testing.T) {
	live, crashed := t.TempDir(), t.TempDir()
	s, _ := open(t, startNATSIn(t, live), "main")
	check(t, s.Save(room(1), []byte("kept")))
	check(t, s.Save(room(0), []byte("open")))
	check(t, s.Save(room(0), []byte("closed")))
	check(t, s.Delete(room(0), nil))

	// The files of a running server are what a crash leaves.
	check(t, os.CopyFS(crashed, os.DirFS(live)))

	s, rooms := open(t, startNATSIn(t, crashed), "main")
	if len(rooms) != 1 || string(rooms[room(1)]) != "kept" {
		t.Errorf("found %q", rooms)
	}
	check(t, s.Save(room(0), []byte("new")))
}

// messages counts what JetStream holds of rooms, and of blobs.
func messages(t *testing.T, s *Store) string {
	rooms, err := s.js.Stream(t.Context(), streamName)
	check(t, err)
	blobs, err := s.js.Stream(t.Context(), "OBJ_"+bucketName)
	check(t, err)
	return fmt.Sprint(rooms.CachedInfo().State.Msgs, blobs.CachedInfo().State.Msgs)
}

func TestRoomsThatComeAndGoLeaveNothingBehind(t *testing.T) {
	conn := startNATS(t)
	s, _ := open(t, conn, "main")
	check(t, s.Save(room(0), []byte("stays")))
	for i := 1; i <= 20; i++ {
		check(t, s.SaveBlob(room(i), "plan", []byte("island")))
		check(t, s.Save(room(i), []byte("match")))
		check(t, s.Delete(room(i), []string{"plan"}))
		if i == 10 {
			s, _ = open(t, conn, "main")
		}
	}

	if got := messages(t, s); got != "2 0" {
		t.Errorf("the streams hold %s messages, want one room and one empty place", got)
	}
	if _, rooms := open(t, conn, "main"); fmt.Sprintf("%s", rooms) != "map[pad/r0:stays]" {
		t.Errorf("found %s", rooms)
	}
}

func TestASweepTakesOnlyThisServersUnwantedBlobs(t *testing.T) {
	conn := startNATS(t)
	s, _ := open(t, conn, "main")
	other, _ := open(t, conn, "other")
	for _, blob := range []string{"wanted", "stray"} {
		check(t, s.SaveBlob(room(0), blob, []byte("x")))
		check(t, other.SaveBlob(room(0), blob, []byte("x")))
	}

	check(t, s.SweepBlobs(func(id game.RoomID, blob string) bool { return id == room(0) && blob == "wanted" }))

	for each, want := range map[*Store]string{s: "[pad/r0/wanted]", other: "[pad/r0/wanted pad/r0/stray]"} {
		if names, err := each.blobNames(t.Context()); err != nil || fmt.Sprint(names) != want {
			t.Errorf("%s has %v (%v)", each.config.Server, names, err)
		}
	}
}

func TestARoomThatIsTooLargeIsRefusedWithItsSize(t *testing.T) {
	s, _ := open(t, startNATS(t), "main")
	noise := make([]byte, 2<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)

	if err := s.Save(room(0), noise); err == nil || !strings.Contains(err.Error(), "keep large values as blobs") {
		t.Errorf("got %v", err)
	}
}
