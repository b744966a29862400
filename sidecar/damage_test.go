package sidecar_test

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/internal/sqlite"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar"
	"github.com/parlormc/parlor/sidecar/internal/store/local"
)

// diary is a room with a last entry, and a cover that is kept as a blob.
type diary struct {
	Entry string
	Cover game.Blob[string]
}

func (*diary) Handle(game.Tx, game.Event) error { return nil }

func (d *diary) Describe(scene game.Scene) {
	scene.Put("page", game.Guard{Notice: game.Plain(*d.Cover.Get(scene) + d.Entry)})
}

func diaries() game.Game {
	kind := game.Kind[*diary]{Name: "diary", Version: 1, New: func() *diary { return new(diary) }}
	return game.Game{Name: "diaries", Rooms: []game.AnyKind{kind}, Commands: []game.Command{{
		Name: "write", Usage: "<diary> <entry>",
		Run: func(call game.Call) error {
			return kind.Ensure(call, call.Args()[0], func(d *diary, tx game.Tx) error {
				call.Reply(game.Plain(d.Entry))
				d.Entry, d.Cover = call.Args()[1], game.Keep(tx, new("cover-of-"+call.Args()[0]))
				return nil
			})
		},
	}}}
}

// threeDiaries returns a stopped sidecar's folder, in which bob's last entry lies
// between the others', and the bridge that holds their pages.
func threeDiaries(t *testing.T) (string, *bridge) {
	dir := t.TempDir()
	r := start(t, dir, diaries())
	b := newBridge(r)
	b.handshake()
	for _, entry := range []string{"first", "last"} {
		for _, name := range []string{"ann", "bob", "cat"} {
			wantEqual(t, "written", b.run(fmt.Sprintf("write %s %s-of-%s", name, entry, name)).OK, true)
		}
	}
	b.takeChanges()
	r.stop()
	return dir, b
}

// inStore lends a test the store of a sidecar that is not running, and bob's record.
func inStore(dir string, use func(saved *local.Store, record []byte)) {
	saved := must(local.Config{Dir: filepath.Join(dir, "state"), Server: "main", Log: slog.New(slog.DiscardHandler)}.Open())
	defer saved.Close()
	use(saved, must(saved.Load())[bobs()])
}

func bobs() game.RoomID { return game.RoomID{Kind: "diary", Name: "bob"} }

// wantOnlyBobSetAside starts a sidecar, plays on, stops it, and returns its log.
func wantOnlyBobSetAside(t *testing.T, dir string, b *bridge) string {
	t.Helper()
	r := start(t, dir, diaries())
	b.connect(r)
	wantEqual(t, "changes to the world", b.handshake(), "")
	wantWords(t, fmt.Sprint(b.run("write bob again").Lines), "The saved state of bob can't be opened")
	for _, name := range []string{"ann", "cat"} {
		wantEqual(t, name, fmt.Sprint(b.run("write "+name+" last-of-"+name).Lines), "[last-of-"+name+"]")
	}
	wantEqual(t, "a new room", b.run("write dan hello").OK, true)
	b.takeChanges()
	wantWords(t, b.status(), "Saved rooms that could not be opened: 1")
	r.stop()
	wantWords(t, r.logged(), `is left untouched" room=diary/bob`)
	return r.logged()
}

func TestARecordThatCannotBeReadIsSetAsideUntouched(t *testing.T) {
	t.Parallel()
	dir, b := threeDiaries(t)
	var sound string
	inStore(dir, func(_ *local.Store, record []byte) { sound = string(record) })
	for damaged, cause := range map[string]string{
		sound[:len(sound)/2]: "unexpected end",
		"\x00\xff":           "invalid character",
		"null":               "it is damaged",
		strings.Replace(sound, `"state"`, `"stale"`, 1):         "it is damaged",
		strings.Replace(sound, `"last-of-bob"`, `7`, 1):         "cannot unmarshal",
		strings.Replace(sound, `"format":1`, `"format":2`, 1):   "later version",
		strings.Replace(sound, `"version":1`, `"version":2`, 1): "later version",
		`{"format":2,"clock":"noon"}`:                           "later version",
	} {
		inStore(dir, func(saved *local.Store, _ []byte) { check(t, saved.Save(bobs(), []byte(damaged), nil)) })

		wantWords(t, wantOnlyBobSetAside(t, dir, b), cause)

		inStore(dir, func(_ *local.Store, record []byte) { wantEqual(t, "the record", string(record), damaged) })
	}

	inStore(dir, func(saved *local.Store, _ []byte) { check(t, saved.Save(bobs(), []byte(sound), nil)) })
	b.connect(start(t, dir, diaries()))
	wantEqual(t, "changes once it is mended, with its blob", b.handshake(), "")
	wantEqual(t, "its entry", fmt.Sprint(b.run("write bob again").Lines), "[last-of-bob]")
}

func TestARoomWhoseBlobIsMissingIsSetAside(t *testing.T) {
	t.Parallel()
	dir, b := threeDiaries(t)
	inStore(dir, func(saved *local.Store, record []byte) {
		check(t, errors.Join(saved.Delete(bobs()), saved.Save(bobs(), record, nil)))
	})
	wantWords(t, wantOnlyBobSetAside(t, dir, b), "reading blob")
}

func TestARecordThatIsDamagedInEverySnapshotCostsItsRoom(t *testing.T) {
	t.Parallel()
	dir, b := threeDiaries(t)
	for _, path := range append(must(filepath.Glob(filepath.Join(dir, "state/sqlite/snapshots/*.db"))), filepath.Join(dir, "state/sqlite/rooms.db")) {
		check(t, os.WriteFile(path, bytes.ReplaceAll(must(os.ReadFile(path)), []byte("-of-bob"), []byte("-of-box")), 0o600))
	}
	wantWords(t, wantOnlyBobSetAside(t, dir, b), "it is damaged on disk")
}

func TestAfterGoingBackToASnapshotEverybodyIsToldUntilTheOwnerClearsUp(t *testing.T) {
	t.Parallel()
	dir, b := threeDiaries(t)
	live, later := filepath.Join(dir, "state/sqlite/rooms.db"), time.Now().Add(90*time.Minute)
	check(t, errors.Join(os.WriteFile(live, []byte("torn"), 0o600), os.Chtimes(live, later, later)))

	doctor := func() string { return fmt.Sprint(sidecar.Diagnose(t.Context(), sidecar.Config{Dir: dir}, diaries())) }
	wantWords(t, doctor(), live+": the file is damaged")

	r := start(t, dir, diaries())
	b.connect(r)
	wantEqual(t, "changes", b.handshake(), "")
	greeting := next[game.Say](b, "say")
	wantEqual(t, "who is told at login", greeting.Permission, "parlor.status")
	for _, told := range []string{r.logged(), greeting.Text.String(), b.status(), doctor()} {
		wantWords(t, told, "All games went back to", "up to 1h30m", filepath.Join(dir, "state/sqlite/damaged"))
	}
	wantEqual(t, "bob's entry", fmt.Sprint(b.run("write bob again").Lines), "[last-of-bob]")

	check(t, os.RemoveAll(filepath.Join(dir, "state/sqlite/damaged")))
	wantEqual(t, "it is still told", strings.Contains(b.status()+doctor(), "went back"), false)
}

func TestDamageThatIsFoundInPlayIsMendedWithoutARestart(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	r := start(t, dir, race())
	b := withTrack(r)
	b.finishAt(5, "[5]")
	r.await("the result's snapshot", func() bool {
		return bytes.Contains(must(os.ReadFile(filepath.Join(dir, "state/sqlite/snapshots/results.txt"))), []byte(" laps "))
	})
	db := must(sqlite.Schema{Format: 2}.Open(filepath.Join(dir, "state/sqlite/results.db"), sqlite.Synced))
	check(t, db.Do(func(tx *sqlite.Tx) { tx.Exec("UPDATE results SET data = '7'") }))
	db.Close()

	b.command("race results")
	r.awaitLog("Results read back from their snapshot: 1")
	r.await("the next term", func() bool { return strings.Count(r.logged(), "Waiting for the bridge") >= 2 })
	b.handshake()
	b.awaitResults("[5]")
}
