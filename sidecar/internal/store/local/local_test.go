package local

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/internal/sqlite"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/store"
	"github.com/parlormc/parlor/sidecar/internal/store/shared"
)

func at(dir string) Config {
	return Config{Dir: dir, Server: "main", Log: slog.New(slog.DiscardHandler), Damaged: func(error) {}}
}

func room(n int) game.RoomID { return game.RoomID{Kind: "pad", Name: fmt.Sprint("r", n)} }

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

// contents opens a store, and returns its rooms and results.
func contents(t *testing.T, c Config) string {
	t.Helper()
	s, err := c.Open()
	check(t, err)
	defer s.Close()
	return fmt.Sprintf("%s %s", must(s.Load()), must(s.Index().Results("wins")))
}

const (
	asSnapshot = "map[pad/r0:ann-early pad/r1:bob-early] [111 222]"
	asCrashed  = "map[pad/r0:ann-later pad/r1:bob-later] [111 222]"
)

// crashed returns a store whose snapshots are an hour older than its last write.
func crashed(t *testing.T) Config {
	c := at(t.TempDir())
	s := must(c.Open())
	check(t, errors.Join(s.Save(room(0), []byte("ann-early"), nil), s.Save(room(1), []byte("bob-early"), map[string][]byte{"cover": []byte("leather")})))
	check(t, errors.Join(s.AddResult("wins", "a", []byte("111")), s.AddResult("wins", "b", []byte("222"))))
	s.Close()
	db := must(schema().Open(c.path(roomsFile), sqlite.Synced))
	defer db.Close()
	check(t, db.Do(func(tx *sqlite.Tx) {
		write(tx, "main", store.Room{ID: room(0), Record: []byte("ann-later")}.Compressed(), store.Room{ID: room(1), Record: []byte("bob-later")}.Compressed())
		tx.Exec("UPDATE state SET saved = saved + 3600000")
	}))
	return c
}

func edit(t *testing.T, path string, change func([]byte) []byte) []byte {
	changed := change(must(os.ReadFile(path)))
	check(t, os.WriteFile(path, changed, 0o600))
	return changed
}

func replacing(old, with string) func([]byte) []byte {
	return func(data []byte) []byte { return bytes.ReplaceAll(data, []byte(old), []byte(with)) }
}

func TestADamagedFileIsKeptAndItsSnapshotTakesItsPlace(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"emptied":              func([]byte) []byte { return []byte{} },
		"cut short":            func(data []byte) []byte { return data[:len(data)/2] },
		"overwritten":          func(data []byte) []byte { return bytes.Repeat([]byte("x"), len(data)) },
		"with a page of zeros": func(data []byte) []byte { clear(data[4096:8192]); return data },
		"with a wild version":  func(data []byte) []byte { data[61] = 7; return data },
		"with another schema":  replacing("commits", "commuts"),
	} {
		t.Run(name, func(t *testing.T) {
			c := crashed(t)
			found := edit(t, c.path(roomsFile), damage)
			later := time.Now().Add(time.Hour)
			check(t, os.Chtimes(c.path(roomsFile), later, later))
			for range 2 {
				if got := contents(t, c); got != asSnapshot {
					t.Errorf("opened %s", got)
				}
			}
			told := c.Recoveries()
			if len(told) != 1 || told[0].Lost.Round(time.Hour) != time.Hour || time.Since(told[0].Back).Round(time.Hour) != 0 {
				t.Fatalf("the owner is told %+v", told)
			}
			if !bytes.Equal(must(os.ReadFile(filepath.Join(told[0].Folder, roomsFile))), found) {
				t.Error("the file was not kept as it was found")
			}
		})
	}
}

func TestWhatIsLeftOfAStoreOpens(t *testing.T) {
	garbage := func(t *testing.T, path string) { edit(t, path, func([]byte) []byte { return []byte("garbage") }) }
	for name, c := range map[string]struct {
		damage     func(*testing.T, Config)
		want       string
		recoveries int
	}{
		"nothing is damaged": {func(*testing.T, Config) {}, asCrashed, 0},
		"the snapshots are gone": {func(t *testing.T, c Config) {
			check(t, os.RemoveAll(c.path(snapshotsFolder)))
		}, asCrashed, 0},
		"the rooms are gone": {func(t *testing.T, c Config) { check(t, os.Remove(c.path(roomsFile))) }, asSnapshot, 1},
		"the rooms are older than their snapshot": {func(t *testing.T, c Config) {
			edit(t, c.path(roomsFile), func([]byte) []byte { return must(os.ReadFile(c.path(snapshotsFolder, "hour.db"))) })
		}, asSnapshot, 1},
		"the latest snapshot is damaged too": {func(t *testing.T, c Config) {
			garbage(t, c.path(roomsFile))
			edit(t, c.path(snapshotsFolder, "minute.db"), func([]byte) []byte { return must(os.ReadFile(c.path(snapshotsFolder, "latest.db"))) })
			garbage(t, c.path(snapshotsFolder, "latest.db"))
		}, asSnapshot, 1},
		"a bit of one record": {func(t *testing.T, c Config) {
			edit(t, c.path(roomsFile), replacing("bob-later", "bob-latex"))
		}, "map[pad/r0:ann-later pad/r1:bob-early] [111 222]", 1},
		"a bit of one blob": {func(t *testing.T, c Config) {
			edit(t, c.path(roomsFile), replacing("leather", "feather"))
		}, "map[pad/r0:ann-later pad/r1:bob-early] [111 222]", 1},
		"a record that no snapshot has": {func(t *testing.T, c Config) {
			edit(t, c.path(roomsFile), replacing("bob-later", "bob-latex"))
			check(t, os.RemoveAll(c.path(snapshotsFolder)))
		}, "map[pad/r0:ann-later pad/r1:!damaged\t bob-latex] [111 222]", 0},
		"a bit of one result":  {func(t *testing.T, c Config) { edit(t, c.path(resultsFile), replacing("111", "117")) }, asCrashed, 1},
		"the file of results":  {func(t *testing.T, c Config) { garbage(t, c.path(resultsFile)) }, asCrashed, 1},
		"the results are gone": {func(t *testing.T, c Config) { check(t, os.Remove(c.path(resultsFile))) }, asCrashed, 1},
		"their snapshot has lost its start, and then they are gone": {func(t *testing.T, c Config) {
			edit(t, c.copyPath(), func(data []byte) []byte { return data[3:] })
			contents(t, c)
			check(t, os.Remove(c.path(resultsFile)))
		}, asCrashed, 1},
		"the snapshots are removed in play, and then the results": {func(t *testing.T, c Config) {
			s := must(c.Open())
			check(t, errors.Join(os.RemoveAll(c.path(snapshotsFolder)), s.AddResult("draws", "a", []byte("3"))))
			s.Close()
			check(t, os.Remove(c.path(resultsFile)))
		}, asCrashed, 1},
		"their snapshot is cut short, and then they are gone": {func(t *testing.T, c Config) {
			edit(t, c.copyPath(), func(data []byte) []byte { return data[:len(data)-3] })
			contents(t, c)
			check(t, os.Remove(c.path(resultsFile)))
		}, asCrashed, 1},
	} {
		t.Run(name, func(t *testing.T) {
			folder := crashed(t)
			c.damage(t, folder)
			for range 2 {
				if got := contents(t, folder); got != c.want || len(folder.Recoveries()) != c.recoveries {
					t.Errorf("opened %q, and told %+v", got, folder.Recoveries())
				}
			}
		})
	}
}

func TestEachRoomThatGoesBackIsToldItsOwnLoss(t *testing.T) {
	c := crashed(t)
	edit(t, c.path(roomsFile), replacing("-later", "-latex"))
	if got := contents(t, c); got != asSnapshot {
		t.Errorf("opened %s", got)
	}
	if told := c.Recoveries(); len(told) != 2 || told[0].Lost.Round(time.Hour) != time.Hour || told[1].Lost != told[0].Lost {
		t.Errorf("the owner is told %+v", told)
	}
}

func TestAStoreThatFailedToOpenOnAFullDiskIsReadWithoutAWrite(t *testing.T) {
	c := crashed(t)
	check(t, os.WriteFile(c.path(roomsFile+"-wal"), nil, 0o600))
	before, rooms := listing(t, c.Dir), 0
	check(t, errors.Join(c.Check(), c.EachRoom(func(store.Room) error { rooms++; return nil }), c.EachResult(func(results.Result) error { return nil })))
	if rooms != 2 || listing(t, c.Dir) != before {
		t.Errorf("read %d rooms, and left %s", rooms, listing(t, c.Dir))
	}
}

func TestResultsThatOnlyTheirSnapshotHasAreTakenFromIt(t *testing.T) {
	c := crashed(t)
	older := must(os.ReadFile(c.path(resultsFile)))
	s := must(c.Open())
	for i := range 40 {
		check(t, s.AddResult("long", fmt.Sprint(i), bytes.Repeat([]byte("1\n"), 1000)))
	}
	s.Close()
	check(t, os.WriteFile(c.path(resultsFile), older, 0o600))
	s = must(c.Open())
	defer s.Close()
	if all := must(s.Index().Results("long")); len(all) != 40 || len(all[39]) != 2000 {
		t.Errorf("found %d results", len(all))
	}
}

func TestAStoreThatCannotBeMendedIsLeftAsItIs(t *testing.T) {
	for want, damage := range map[string]func([]byte) []byte{
		"Restore a backup": func(data []byte) []byte { return data[:5000] },
		// SQLite's header has the version at this place.
		"later version": func(data []byte) []byte { data[63] = store.Format + 1; return data },
	} {
		c := crashed(t)
		found := edit(t, c.path(roomsFile), damage)
		check(t, os.RemoveAll(c.path(snapshotsFolder)))
		if _, err := c.Open(); !strings.Contains(fmt.Sprint(err), want) || !bytes.Equal(must(os.ReadFile(c.path(roomsFile))), found) {
			t.Errorf("got %v, want %q and no change", err, want)
		}
	}
}

func TestDamageWhileOpenSpoilsNoSnapshot(t *testing.T) {
	c := crashed(t)
	told := make(chan error, 10)
	c.Damaged = func(err error) { told <- err }
	s := must(c.Open())
	check(t, s.rooms.Do(func(tx *sqlite.Tx) { tx.Exec("UPDATE rooms SET data = 'rot' WHERE blob = 'cover'") }))
	check(t, s.Save(room(0), []byte("ann-last"), nil))
	if err := <-told; !errors.Is(err, sqlite.ErrDamaged) {
		t.Errorf("it was told %v", err)
	}
	s.Close()
	s = must(c.Open())
	defer s.Close()
	if cover, err := s.LoadBlob(room(1), "cover"); string(cover) != "leather" {
		t.Errorf("the cover is %q (%v)", cover, err)
	}
}

// released returns the folder of state that 0.1.0 left, and a line for all that is in it.
func released(t *testing.T) (Config, string) {
	dir := t.TempDir()
	check(t, exec.Command("tar", "-xzf", "../../../../e2e/saved/0.1.0.tar.gz", "-C", dir, "./state").Run())
	c := at(filepath.Join(dir, "state"))
	return c, listing(t, filepath.Join(c.Dir, shared.FolderOfVersion1))
}

func listing(t *testing.T, dir string) (all string) {
	check(t, filepath.WalkDir(dir, func(path string, _ os.DirEntry, err error) error {
		data, _ := os.ReadFile(path)
		all += fmt.Sprintln(path, checksum(key{}, "", data))
		return err
	}))
	return all
}

func wantConverted(t *testing.T, c Config, oldFiles string) {
	t.Helper()
	contents(t, c)
	var rooms, blobs, games int
	check(t, c.EachRoom(func(r store.Room) error { rooms, blobs = rooms+1, blobs+len(r.Blobs); return nil }))
	check(t, c.EachResult(func(results.Result) error { games++; return nil }))
	if got := fmt.Sprint(rooms, blobs, games, exists(filepath.Join(c.Dir, barFile)), len(must(os.ReadDir(c.Dir)))); got != "7 6 1 true 2" {
		t.Errorf("rooms, blobs, results, the bar and folders: %s", got)
	}
	if listing(t, filepath.Join(c.Dir, shared.FolderOfVersion1)) != oldFiles {
		t.Error("the old files were changed")
	}
}

const convertVariable = "PARLOR_TEST_CONVERT"

func TestAKillAtAnyMomentOfTheConversionLeavesItToBeDoneAgain(t *testing.T) {
	if dir := os.Getenv(convertVariable); dir != "" {
		contents(t, at(dir))
		return
	}
	// Each path comes to be at a later step than the one before.
	for _, step := range []string{"reading", "draft", "draft/sqlite/rooms.db", "draft/sqlite/results.db", "draft/sqlite/snapshots/results.txt", barFile, Folder} {
		c, oldFiles := released(t)
		child := exec.Command(os.Args[0], "-test.run", t.Name())
		child.Env = append(os.Environ(), convertVariable+"="+c.Dir)
		check(t, child.Start())
		for deadline := time.Now().Add(time.Minute); !exists(filepath.Join(c.Dir, step)) && !c.Exists() && time.Now().Before(deadline); {
			time.Sleep(100 * time.Microsecond)
		}
		_, _ = child.Process.Kill(), child.Wait()
		if c.Exists() && !exists(filepath.Join(c.Dir, barFile)) {
			t.Errorf("killed at %s, 0.1.0 would start on its stale games", step)
		}
		wantConverted(t, c, oldFiles)
	}
}

func TestADamagedFolderOfVersion1IsNotConvertedInPart(t *testing.T) {
	for _, stream := range []string{"PARLOR_ROOMS", "PARLOR_RESULTS", "OBJ_PARLOR_BLOBS"} {
		for _, afterACrash := range []bool{false, true} {
			c, _ := released(t)
			messages := filepath.Join(c.Dir, shared.FolderOfVersion1, "streams", stream, "msgs")
			edit(t, filepath.Join(messages, "1.blk"), func(data []byte) []byte { data[bytes.LastIndex(data, []byte("chess"))] ^= 1; return data })
			if afterACrash {
				check(t, os.Remove(filepath.Join(messages, "index.db")))
			}
			before := listing(t, c.Dir)
			if _, err := c.Open(); !strings.Contains(fmt.Sprint(err), "start 0.1.0 once") || listing(t, c.Dir) != before {
				t.Errorf("%s, crashed %v: got %v", stream, afterACrash, err)
			}
		}
	}
}

func TestAStoreThatHasGoneIsNotReplacedByTheOldFiles(t *testing.T) {
	c, oldFiles := released(t)
	wantConverted(t, c, oldFiles)
	check(t, os.RemoveAll(c.path()))
	if _, err := c.Open(); !strings.Contains(fmt.Sprint(err), "sqlite is missing") {
		t.Errorf("got %v", err)
	}
	check(t, os.Remove(filepath.Join(c.Dir, barFile)))
	wantConverted(t, c, oldFiles)
}

func TestAFolderThatBothVersionsHaveUsedIsLeftToTheOwner(t *testing.T) {
	c, oldFiles := released(t)
	wantConverted(t, c, oldFiles)
	check(t, os.Remove(filepath.Join(c.Dir, barFile)))
	if _, err := c.Open(); !strings.Contains(fmt.Sprint(err), "0.1.0 may have run here") {
		t.Errorf("got %v", err)
	}
	check(t, os.RemoveAll(filepath.Join(c.Dir, "jetstream")))
	if contents(t, c); !exists(filepath.Join(c.Dir, barFile)) {
		t.Error("without the old files, 0.1.0 would start on no games")
	}
}
