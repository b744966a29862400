package archive_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/archive"
	"github.com/parlormc/parlor/sidecar/internal/store"
)

// games is a store with one room and two results.
type games struct{ room string }

func (g games) EachRoom(visit func(store.Room) error) error {
	return visit(store.Room{ID: game.RoomID{Kind: "track", Name: g.room}, Record: []byte(`{"At":5}`), Blobs: map[string][]byte{"floor": []byte("stone")}})
}

func (games) EachResult(visit func(results.Result) error) error {
	return errors.Join(visit(results.Result{Topic: "wins", ID: "b", Data: []byte(`"<1>"`)}), visit(results.Result{Topic: "wins", ID: "a", Data: []byte("2")}))
}

func sample(t *testing.T, room, path string) []byte {
	var out bytes.Buffer
	w := archive.NewWriter(&out, time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC))
	if err := errors.Join(w.AddGames(games{room}), w.AddFile(path, 0o600, strings.NewReader("size: 3")), w.Close()); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func read(data []byte) (all string, err error) {
	r, err := archive.Open(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return "", err
	}
	err = errors.Join(
		r.EachRoom(func(room store.Room) error { all += fmt.Sprintf("%s ", room); return nil }),
		r.EachResult(func(each results.Result) error {
			all += fmt.Sprintf("%s.%s=%s ", each.Topic, each.ID, each.Data)
			return nil
		}),
		r.EachFile(func(path string, _ fs.FileMode, content io.Reader) error {
			text, err := io.ReadAll(content)
			all += path + "=" + string(text)
			return err
		}))
	return all, err
}

func TestDamageAnywhereIsRefusedOrChangesNothing(t *testing.T) {
	const want = `{track/a {"At":5} map[floor:stone]} wins.b="<1>" wins.a=2 styles/mine.yml=size: 3`
	whole := sample(t, "a", "styles/mine.yml")
	if got, err := read(whole); got != want {
		t.Fatalf("read back %s (%v)", got, err)
	}
	for i := range whole {
		if _, err := read(whole[:i]); err == nil {
			t.Errorf("accepted the first %d of %d bytes", i, len(whole))
		}
		flipped := slices.Clone(whole)
		flipped[i] ^= 4
		if got, err := read(flipped); got != want && (got != "" || err == nil) {
			t.Errorf("with byte %d damaged, read %s (%v)", i, got, err)
		}
	}
}

func TestANameCannotLeaveTheDataFolderOrItsSubject(t *testing.T) {
	for want, data := range map[string][]byte{"outside the data folder": sample(t, "a", "../outside"), "track/a.>": sample(t, "a.>", "inside")} {
		if _, err := read(data); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
