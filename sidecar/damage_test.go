package sidecar_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar"
	"github.com/parlormc/parlor/sidecar/internal/broker"
	"github.com/parlormc/parlor/sidecar/internal/store"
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
func inStore(t *testing.T, dir string, use func(saved *store.Store, record []byte)) {
	nats := must(broker.Config{Dir: dir, Listen: "127.0.0.1:0", Server: "main", Log: slog.New(slog.DiscardHandler)}.Start())
	defer nats.Close()
	saved := must(store.Config{Conn: nats.Conn, Server: "main"}.Open(t.Context()))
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
	inStore(t, dir, func(_ *store.Store, record []byte) { sound = string(record) })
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
		inStore(t, dir, func(saved *store.Store, _ []byte) { check(t, saved.Save(bobs(), []byte(damaged))) })

		wantWords(t, wantOnlyBobSetAside(t, dir, b), cause)

		inStore(t, dir, func(_ *store.Store, record []byte) { wantEqual(t, "the record", string(record), damaged) })
	}

	inStore(t, dir, func(saved *store.Store, _ []byte) { check(t, saved.Save(bobs(), []byte(sound))) })
	b.connect(start(t, dir, diaries()))
	wantEqual(t, "changes once it is mended, with its blob", b.handshake(), "")
	wantEqual(t, "its entry", fmt.Sprint(b.run("write bob again").Lines), "[last-of-bob]")
}

func TestARoomWhoseBlobIsMissingIsSetAside(t *testing.T) {
	t.Parallel()
	dir, b := threeDiaries(t)
	inStore(t, dir, func(saved *store.Store, _ []byte) {
		check(t, saved.SweepBlobs(func(id game.RoomID, _ string) bool { return id != bobs() }))
	})

	wantWords(t, wantOnlyBobSetAside(t, dir, b), "reading blob")
}

// flip changes a bit of a stream's file, some bytes on from where words last stand in it.
func flip(t *testing.T, dir, stream, words string, offset int) (path string, flipped []byte) {
	path = must(filepath.Glob(filepath.Join(dir, "state/jetstream/*/streams", stream, "msgs/1.blk")))[0]
	flipped = must(os.ReadFile(path))
	at := bytes.LastIndex(flipped, []byte(words))
	if at < 0 {
		t.Fatalf("%s has no %q", path, words)
	}
	flipped[at+offset] ^= 1
	check(t, os.WriteFile(path, flipped, 0o600))
	return path, flipped
}

// asAfterACrash takes away the summaries that JetStream writes as it stops.
func asAfterACrash(t *testing.T, dir string) {
	for _, path := range must(filepath.Glob(filepath.Join(dir, "state/jetstream/*/streams/*/msgs/index.db"))) {
		check(t, os.Remove(path))
	}
}

func TestAFlippedBitOnDiskCostsOneRoomAndIsReported(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		stream, words string
		offset        int
		crashed       bool
	}{
		"a record":                {"PARLOR_ROOMS", "last-of-bob", 0, false},
		"a record, after a crash": {"PARLOR_ROOMS", "last-of-bob", 0, true},
		"a blob":                  {"OBJ_PARLOR_BLOBS", "cover-of-bob", 0, false},
		"a blob's description":    {"OBJ_PARLOR_BLOBS", "main/diary/bob", 0, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir, b := threeDiaries(t)
			_, flipped := flip(t, dir, c.stream, c.words, c.offset)
			if c.crashed {
				asAfterACrash(t, dir)
			}

			wantWords(t, wantOnlyBobSetAside(t, dir, b), "A saved message is damaged")

			copies := must(filepath.Glob(filepath.Join(dir, "state/damaged/*")))
			wantEqual(t, "the file as it was found is kept", len(copies) == 1 && bytes.Equal(must(os.ReadFile(copies[0])), flipped), true)
		})
	}
}

func TestDamageThatHidesNothingCostsNothing(t *testing.T) {
	t.Parallel()
	for name, damage := range map[string]func(t *testing.T, dir, stream string){
		"a record that has been replaced": func(t *testing.T, dir, _ string) {
			flip(t, dir, "PARLOR_ROOMS", "first-of-bob", 0)
			asAfterACrash(t, dir)
		},
		"a record's headers": func(t *testing.T, dir, _ string) {
			flip(t, dir, "PARLOR_ROOMS", "NATS/1.0", 12)
			asAfterACrash(t, dir)
		},
		"a room's name": func(t *testing.T, dir, _ string) { flip(t, dir, "PARLOR_ROOMS", `"name":"bob"`, 8) },
		"a write that a power cut tore": func(t *testing.T, dir, stream string) {
			data := must(os.ReadFile(stream + "/msgs/1.blk"))
			check(t, os.WriteFile(stream+"/msgs/1.blk", append(data, data[:40]...), 0o600))
			asAfterACrash(t, dir)
		},
		"the stream's summary": func(t *testing.T, _, stream string) {
			check(t, os.WriteFile(stream+"/msgs/index.db", bytes.Repeat([]byte{22}, 200), 0o600))
		},
		"the stream's settings": func(t *testing.T, _, stream string) {
			check(t, os.WriteFile(stream+"/meta.inf", []byte("{"), 0o600))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir, b := threeDiaries(t)
			damage(t, dir, must(filepath.Glob(filepath.Join(dir, "state/jetstream/*/streams/PARLOR_ROOMS")))[0])

			b.connect(start(t, dir, diaries()))

			wantEqual(t, "changes", b.handshake(), "")
			wantEqual(t, "bob's entry", fmt.Sprint(b.run("write bob again").Lines), "[last-of-bob]")
		})
	}
}

func TestADamagedResultIsReportedAndTheOthersAreKept(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	r := start(t, dir, race())
	b := withTrack(r)
	b.finishAt(5, "[5]")
	b.finishAt(7654321, "[5 7654321]")
	b.finishAt(6, "[5 7654321 6]")
	r.stop()
	flip(t, dir, "PARLOR_RESULTS", "7654321", 0)
	asAfterACrash(t, dir)

	r = start(t, dir, race())

	wantWords(t, r.logged(), "A saved message is damaged", "subject=parlor-results.laps.")
	b.connect(r)
	b.handshake()
	b.finishAt(8, "[5 6 8]")
}

func TestDamageToNoKnownRoomStopsTheStartAndChangesNothing(t *testing.T) {
	t.Parallel()
	// The last message is cat's, and its subject comes before the length of its headers.
	for name, offset := range map[string]int{"the subject's root": -25, "its slot, which becomes another": -5} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir, _ := threeDiaries(t)
			path, flipped := flip(t, dir, "PARLOR_ROOMS", "NATS/1.0", offset)
			ctx, cancel := context.WithTimeout(t.Context(), patience)
			defer cancel()

			err := sidecar.Run(ctx, sidecar.Config{Dir: dir, Log: slog.New(slog.DiscardHandler)}, diaries())

			wantEqual(t, "it is for the owner", errors.As(err, new(*sidecar.SetupError)), true)
			wantWords(t, fmt.Sprint(err), path+" is damaged at byte", "Restore a backup")
			_, _, err = sidecar.Backup(ctx, sidecar.Config{Dir: dir}, diaries())
			wantWords(t, fmt.Sprint(err), path+" is damaged at byte")
			wantEqual(t, "the file is as it was", bytes.Equal(must(os.ReadFile(path)), flipped), true)
		})
	}
}
