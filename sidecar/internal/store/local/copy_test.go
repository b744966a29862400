package local

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/parlormc/parlor/internal/sqlite"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/sidecar/internal/store"
)

const busyRooms = 12

// record is several pages long, and can be made again from the number that it starts with.
func record(n, round int) []byte {
	data := make([]byte, 9000+round%7*1000)
	_, _ = rand.NewChaCha8([32]byte{byte(n), byte(round), byte(round >> 8)}).Read(data)
	return append(fmt.Appendf(nil, "%d ", round), data...)
}

func wins() []standings.Scoring {
	return []standings.Scoring{standings.Topic[int]{Name: "wins", Summarize: func(n int) standings.Summary {
		id := fmt.Sprint(n % 5)
		return standings.Summary{Entrants: []standings.Entrant{{Player: game.Player{ID: game.PlayerID(id), Name: id}, Outcome: standings.Won}}}
	}}.Untyped()}
}

// copyLate lists a folder, and then reads each file in any order, with pauses before it and
// in the middle of it. Like some archivers, it may read no more than was listed.
func copyLate(t *testing.T, from, to string, random *rand.Rand, pause func()) {
	var names []string
	sizes := map[string]int64{}
	check(t, fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
		if info, gone := entry.Info(); gone == nil && entry.IsDir() {
			return os.MkdirAll(filepath.Join(to, name), 0o700)
		} else if gone == nil {
			names, sizes[name] = append(names, name), info.Size()
		}
		return err
	}))
	random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	asListed := random.IntN(2) == 0
	for _, name := range names {
		pause()
		file, err := os.Open(filepath.Join(from, name))
		if err != nil {
			continue
		}
		var data bytes.Buffer
		head := make([]byte, sizes[name]/2)
		n, _ := file.Read(head)
		data.Write(head[:n])
		pause()
		must(data.ReadFrom(file))
		if asListed {
			data.Truncate(min(data.Len(), int(sizes[name])))
		}
		check(t, file.Close())
		check(t, os.WriteFile(filepath.Join(to, name), data.Bytes(), 0o600))
	}
}

func TestEveryCopyOfABusyFolderOpensWithEveryRoom(t *testing.T) {
	const copies = 60
	live := at(t.TempDir())
	s := must(live.Open())
	for n := range busyRooms {
		check(t, s.Save(room(n), record(n, 0), map[string][]byte{"plan": record(n, 1)}))
	}
	s.Close()
	// Older snapshots would have the rooms too, on a server that has run for a while.
	for _, name := range []string{"minute.db", "hour.db"} {
		check(t, os.Remove(live.path(snapshotsFolder, name)))
	}
	check(t, live.snapshot(0))
	s = must(live.Open())
	defer s.Close()
	check(t, s.Index().Score(wins()))

	var rounds atomic.Int64
	var playing sync.WaitGroup
	ctx, stop := context.WithCancel(t.Context())
	defer playing.Wait()
	defer stop()
	playing.Go(func() {
		for round := 1; ctx.Err() == nil; round++ {
			err := s.AddResult("wins", fmt.Sprint(round), fmt.Append(nil, round))
			for n := 0; n < busyRooms && err == nil; n++ {
				if round%(n+1) == 0 {
					err = s.Save(room(n), record(n, round), nil)
				}
			}
			if rounds.Add(1); err != nil {
				t.Error(err)
			}
		}
	})
	random, torn := rand.New(rand.NewPCG(7, 0)), 0
	pause := func() {
		for until := rounds.Load() + int64(random.IntN(4)); rounds.Load() < until; {
			time.Sleep(100 * time.Microsecond)
		}
	}
	for range copies {
		copied, before := at(t.TempDir()), int(rounds.Load())
		copyLate(t, live.Dir, copied.Dir, random, pause)
		opened, err := copied.Open()
		check(t, err)
		check(t, opened.Index().Score(wins()))
		games, counted := len(must(opened.Index().Results("wins"))), 0
		for _, r := range opened.Index().Standings("wins").Top(standings.ByWins, 0, 10) {
			counted += r.Won
		}
		opened.Close()
		if games < before || counted != games {
			t.Errorf("of %d results, a copy has %d and counts %d", before, games, counted)
		}
		rooms := 0
		check(t, copied.EachRoom(func(r store.Room) error {
			var n, round int
			_, _ = fmt.Sscanf(r.ID.Name, "r%d", &n)
			_, _ = fmt.Sscan(string(r.Record), &round)
			if rooms++; !bytes.Equal(r.Record, record(n, round)) || !bytes.Equal(r.Blobs["plan"], record(n, 1)) {
				t.Errorf("%v is not as it ever was: %.20q", r.ID, r.Record)
			}
			return nil
		}))
		if rooms != busyRooms {
			t.Errorf("a copy has %d rooms", rooms)
		}
		torn += min(len(copied.Recoveries()), 1)
	}
	if t.Logf("%d of %d copies were torn", torn, copies); torn == 0 {
		t.Error("no copy was torn, so nothing was shown")
	}
}

func TestALargeFileOfResultsWithALaterLogIsNotTakenForClosed(t *testing.T) {
	live, copied := at(t.TempDir()), at(t.TempDir())
	s := must(live.Open())
	check(t, s.AddResult("long", "a", bytes.Repeat([]byte("1"), 5<<20)))
	s.Close()
	closed := must(os.ReadFile(live.path(resultsFile)))
	s = must(live.Open())
	defer s.Close()
	// Enough for SQLite to start its log again.
	const added = 150
	for i := range added {
		check(t, s.AddResult("wins", fmt.Sprint(i), bytes.Repeat([]byte("1"), 30_000)))
	}
	check(t, os.CopyFS(copied.Dir, os.DirFS(live.Dir)))
	check(t, os.WriteFile(copied.path(resultsFile), closed, 0o600))

	damage := make(chan error, 10)
	copied.Damaged = func(err error) { damage <- err }
	opened := must(copied.Open())
	if len(copied.Recoveries()) == 0 {
		if err := <-damage; !errors.Is(err, sqlite.ErrDamaged) {
			t.Errorf("it was told %v", err)
		}
		opened.Close()
		opened = must(copied.Open())
	}
	defer opened.Close()
	if found := len(must(opened.Index().Results("wins"))); found != added {
		t.Errorf("the copy has %d results", found)
	}
}
