package store

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
)

func wantRooms(t *testing.T, got, want map[game.RoomID][]byte) {
	t.Helper()
	if !maps.EqualFunc(got, want, bytes.Equal) {
		t.Fatalf("found %s, want %s", got, want)
	}
}

func TestSavesThatQueueUpShareOneMessage(t *testing.T) {
	conn := startNATS(t)
	s, _ := open(t, conn, "main")

	check(t, errors.Join(saveTogether(s, 40, "bundled")...))

	if got := messages(t, s); got != "2 0" {
		t.Errorf("the streams hold %s messages, want the first save and one bundle", got)
	}
	if _, rooms := open(t, conn, "main"); len(rooms) != 41 || string(rooms[room(17)]) != "bundled" {
		t.Errorf("found %s", rooms)
	}
}

func TestSavesThatAreTooLargeForOneBundleTakeSeveral(t *testing.T) {
	conn := startNATS(t)
	s, _ := open(t, conn, "main")
	noise := make([]byte, maxRecord*2/5)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)

	check(t, errors.Join(saveTogether(s, 5, string(noise))...))

	_, rooms := open(t, conn, "main")
	for i := range 6 {
		if !bytes.Equal(rooms[room(i)], noise) {
			t.Errorf("room %d holds %d bytes", i, len(rooms[room(i)]))
		}
	}
}

func TestAnyMixOfSavesBundlesAndDeletionsOutlastsCrashes(t *testing.T) {
	const rooms, lives, steps = 8, 8, 40
	random, want, dir := rand.New(rand.NewPCG(1, 0)), map[game.RoomID][]byte{}, t.TempDir()
	for life := range lives {
		s, found := open(t, startNATSIn(t, dir), "main")
		wantRooms(t, found, want)
		for step := range steps {
			n, record := random.IntN(rooms), fmt.Append(nil, life, step)
			switch choice := random.IntN(3); {
			case choice == 0:
				check(t, errors.Join(saveTogether(s, n, string(record))...))
				for i := range n + 1 {
					want[room(i)] = record
				}
			case choice == 1 && want[room(n)] != nil:
				check(t, s.Delete(room(n), nil))
				delete(want, room(n))
			default:
				check(t, s.Save(room(n), record))
				want[room(n)] = record
			}
		}
		stock, err := s.takeStock(t.Context())
		check(t, err)
		wantRooms(t, stock.records, want)
		if len(stock.revisions) > 2*rooms+1 {
			t.Fatalf("%d rooms take the subjects %v", rooms, stock.revisions)
		}
		// The files of a running server are what a crash leaves.
		crashed := t.TempDir()
		check(t, os.CopyFS(crashed, os.DirFS(dir)))
		dir = crashed
	}
}

func TestDamageInABundleShowsInOneRoomAndIsKept(t *testing.T) {
	conn := startNATS(t)
	s, _ := open(t, conn, "main")
	parcel := wrap(someSubject, []entry{newEntry(0, room(0), []byte("ann")), newEntry(1, room(1), []byte("bob"))})
	check(t, s.put(someSubject, bytes.Replace(parcel, []byte("bob"), []byte("box"), 1)))

	s, rooms := open(t, conn, "main")

	wantRooms(t, rooms, map[game.RoomID][]byte{room(0): []byte("ann"), room(1): []byte("!damagedbox")})
	check(t, s.Save(room(0), []byte("ann again")))
	if spare := s.shelf.spareBundle(); spare != 1 {
		t.Errorf("bundle %d would be overwritten", spare)
	}
}

func TestAMessageOfALaterVersionIsRefused(t *testing.T) {
	s, _ := open(t, startNATS(t), "main")
	check(t, s.put(s.roomPrefix()+"c0", []byte("unknown")))

	if _, err := s.Load(); err == nil || !strings.Contains(err.Error(), "upgrade the sidecar") {
		t.Errorf("got %v", err)
	}
}
