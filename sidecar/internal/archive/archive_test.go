package archive_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/sidecar/internal/archive"
	"github.com/parlormc/parlor/sidecar/internal/store"
)

func sample(t *testing.T, path string) (archive.Archive, []byte) {
	a := archive.Archive{
		Made: time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC),
		Snapshot: store.Snapshot{
			Rooms:   map[string][]byte{"track.a": []byte(`{"At":5}`)},
			Blobs:   map[string][]byte{"track/a/floor": []byte("stone")},
			Results: []store.Result{{Key: "wins.b", Data: "1"}, {Key: "wins.a", Data: "2"}},
		},
		Files: map[string]archive.File{path: {Data: []byte("size: 3"), Mode: 0o600}},
	}
	data, err := a.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return a, data
}

func TestDamageAnywhereIsRefusedOrChangesNothing(t *testing.T) {
	want, whole := sample(t, "styles/mine.yml")
	if got, err := archive.Decode(whole); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("read back %+v (%v)", got, err)
	}
	for i := range whole {
		if _, err := archive.Decode(whole[:i]); err == nil {
			t.Errorf("accepted the first %d of %d bytes", i, len(whole))
		}
		flipped := slices.Clone(whole)
		flipped[i] ^= 4
		got, err := archive.Decode(flipped)
		if err == nil && (!reflect.DeepEqual(got.Snapshot, want.Snapshot) || string(got.Files["styles/mine.yml"].Data) != "size: 3") {
			t.Errorf("with byte %d damaged, read %+v", i, got)
		}
	}
}

func TestAFileCannotLeaveTheDataFolder(t *testing.T) {
	_, data := sample(t, "../outside")
	if _, err := archive.Decode(data); err == nil || !strings.Contains(err.Error(), "outside the data folder") {
		t.Errorf("got %v", err)
	}
}
