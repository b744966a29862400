package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/broker"
	"github.com/parlormc/parlor/sidecar/internal/store"
	"github.com/parlormc/parlor/sidecar/internal/store/local"
	"github.com/parlormc/parlor/sidecar/internal/store/shared"
)

// opened is a store that has been loaded.
type opened struct {
	store.Store
	source store.Source
	rooms  map[game.RoomID][]byte
}

// onBoth runs a test on each kind of store. Opening one for a server closes the last.
func onBoth(t *testing.T, test func(t *testing.T, open func(server string) opened)) {
	log := slog.New(slog.DiscardHandler)
	run := func(t *testing.T, open func(server string) (store.Store, store.Source)) {
		t.Parallel()
		last := func() {}
		t.Cleanup(func() { last() })
		test(t, func(server string) opened {
			last()
			s, source := open(server)
			last = s.Close
			return opened{s, source, must(s.Load())}
		})
	}
	t.Run("local", func(t *testing.T) {
		// The folder's name must not be taken for part of a URL.
		dir := filepath.Join(t.TempDir(), "my server #2 %41 ü")
		run(t, func(server string) (store.Store, store.Source) {
			config := local.Config{Dir: dir, Server: server, Log: log, Damaged: func(err error) { t.Error(err) }}
			return must(config.Open()), config
		})
	})
	t.Run("shared", func(t *testing.T) {
		nats, dir := must(broker.StartJetStream(t.TempDir())), t.TempDir()
		t.Cleanup(nats.Close)
		terms := map[string]uint64{}
		run(t, func(server string) (store.Store, store.Source) {
			s := must(shared.Config{Conn: nats.Conn, Server: server, Slack: time.Minute, Log: log}.Open(t.Context()))
			check(t, s.Follow(results.Config{Path: filepath.Join(dir, server), Log: log, Damaged: func(err error) { t.Error(err) }}))
			terms[server] = must(s.TakeLease(t.Context(), shared.Claim{LastTerm: terms[server], Now: time.Now}))
			return s, s
		})
	})
}

func room(n int) game.RoomID { return game.RoomID{Kind: "pad", Name: fmt.Sprint("r", n)} }

func noise(size int) []byte {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	return data
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAnyMixOfSavesBlobsAndDeletionsIsWhatOpensAndExports(t *testing.T) {
	onBoth(t, func(t *testing.T, open func(string) opened) {
		random, want := rand.New(rand.NewPCG(1, 0)), map[game.RoomID]store.Room{}
		for life := range 5 {
			s := open("main")
			if !maps.EqualFunc(s.rooms, want, func(got []byte, want store.Room) bool { return bytes.Equal(got, want.Record) }) {
				t.Fatalf("loaded %s, want %s", s.rooms, want)
			}
			for step := range 30 {
				id, record := room(random.IntN(6)), fmt.Append(nil, life, step)
				if random.IntN(4) == 0 {
					check(t, s.Delete(id))
					delete(want, id)
					continue
				}
				kept, blobs := store.Room{ID: id, Record: record, Blobs: map[string][]byte{}}, map[string][]byte{}
				if random.IntN(2) == 0 {
					blobs[fmt.Sprint("b", life, "-", step)] = record
				}
				check(t, s.Save(id, record, blobs))
				maps.Copy(kept.Blobs, want[id].Blobs)
				maps.Copy(kept.Blobs, blobs)
				want[id] = kept
			}
			exported := map[game.RoomID]store.Room{}
			check(t, s.source.EachRoom(func(r store.Room) error {
				if exported[r.ID] = r; len(must(s.Blobs(r.ID))) != len(r.Blobs) {
					t.Errorf("%v lists other blobs than %s", r.ID, r.Blobs)
				}
				return nil
			}))
			if fmt.Sprint(exported) != fmt.Sprint(want) {
				t.Fatalf("exported %s, want %s", exported, want)
			}
		}
	})
}

func TestBusyRoomsEachKeepTheirLastSaveForTheirOwnServer(t *testing.T) {
	onBoth(t, func(t *testing.T, open func(string) opened) {
		s := open("main")
		var saves sync.WaitGroup
		for i := range 30 {
			saves.Go(func() {
				for move := range 5 {
					if err := s.Save(room(i), fmt.Append(nil, i, move), nil); err != nil {
						t.Error(err)
					}
				}
			})
		}
		saves.Wait()
		if others := open("other").rooms; len(others) > 0 {
			t.Errorf("another server sees %s", others)
		}
		rooms := open("main").rooms
		for i := range 30 {
			if got := string(rooms[room(i)]); got != fmt.Sprint(i, 4) {
				t.Errorf("room %d holds %q", i, got)
			}
		}
	})
}

func TestALargeBlobLastsUntilItsRoomIsDeleted(t *testing.T) {
	onBoth(t, func(t *testing.T, open func(string) opened) {
		terrain := noise(3 << 20)
		check(t, open("main").Save(room(0), []byte("old"), map[string][]byte{"terrain": terrain}))
		s := open("main")
		if got, err := s.LoadBlob(room(0), "terrain"); err != nil || !bytes.Equal(got, terrain) {
			t.Fatalf("read back %d bytes (%v)", len(got), err)
		}
		check(t, s.Delete(room(0)))
		check(t, s.Save(room(0), []byte("new"), nil))
		if _, err := s.LoadBlob(room(0), "terrain"); !errors.Is(err, store.ErrNoBlob) {
			t.Errorf("a later room of the name got %v", err)
		}
	})
}

func TestARoomThatIsTooLargeIsRefusedAndLeavesNoBlob(t *testing.T) {
	onBoth(t, func(t *testing.T, open func(string) opened) {
		s := open("main")
		check(t, s.Save(room(0), noise(1000<<10), nil))
		err := s.Save(room(0), noise(1000<<10+1), map[string][]byte{"plan": []byte("island")})
		if err == nil || errors.Is(err, store.ErrInDoubt) || !strings.Contains(err.Error(), "keep large values as blobs") {
			t.Errorf("got %v", err)
		}
		if blobs := must(s.Blobs(room(0))); len(blobs) > 0 {
			t.Errorf("it left %v", blobs)
		}
	})
}

func TestEachResultIsKeptOnceAndSeenByEveryServer(t *testing.T) {
	onBoth(t, func(t *testing.T, open func(string) opened) {
		one := open("one")
		check(t, one.AddResult("wins", "b-1", []byte("1")))
		check(t, one.AddResult("wins", "b-1", []byte("1")))
		other := open("other")
		check(t, other.AddResult("draws", "b-1", []byte("2")))
		check(t, other.AddResult("wins", "a-1", []byte("3")))
		one = open("one")
		check(t, one.AddResult("wins", "b-1", []byte("1")))
		all := fmt.Sprintf("%s %s", must(one.Index().Results("wins")), must(one.Index().Results("draws")))
		check(t, one.source.EachResult(func(r results.Result) error {
			all += fmt.Sprintf(" %s.%s=%s", r.Topic, r.ID, r.Data)
			return nil
		}))
		if all != "[1 3] [2] wins.b-1=1 draws.b-1=2 wins.a-1=3" {
			t.Errorf("found %s", all)
		}
	})
}
