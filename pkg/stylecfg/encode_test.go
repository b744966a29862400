package stylecfg_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/stylecfg"
	"github.com/parlormc/parlor/pkg/voxel"
)

// motley returns a set whose every piece has this many different states.
func motley(states int) stylecfg.Set {
	blocks := voxel.NewBuilder(voxel.Box{Max: voxel.Pos{X: 24, Y: 11}})
	blocks.Fill(voxel.Box{Max: voxel.Pos{X: 24, Y: 11}}, voxel.Air)
	instruments := strings.Fields("harp basedrum snare hat bass flute bell guitar chime xylophone bit banjo")
	for i := range states {
		state := voxel.NewState("note_block", map[string]string{"note": strconv.Itoa(i % 25), "instrument": instruments[i/25]})
		blocks.Set(voxel.Pos{X: i % 25, Y: i / 25}, state)
	}
	models := map[string]*voxel.Volume{}
	for _, letter := range "PNBRQK" {
		models[string(letter)] = blocks.Volume()
	}
	return stylecfg.Set{Name: "motley", White: models, Black: models}
}

func TestASetIsSavedWithAsManyMaterialsAsAFileHolds(t *testing.T) {
	dir, want := t.TempDir(), motley(255)
	data, err := stylecfg.EncodeSet(want)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := stylecfg.SaveSet(dir, want.Name, data); err != nil {
		t.Fatal(err)
	}
	if got, err := stylecfg.NewLibrary(dir).LoadSet(want.Name); !reflect.DeepEqual(got, want) {
		t.Errorf("the set came back changed, with the error %v", err)
	}
	if _, err := stylecfg.EncodeSet(motley(256)); err == nil || !strings.Contains(err.Error(), "use at most 256") {
		t.Errorf("one more material gave %v", err)
	}
}

func TestSavingASetLeavesOtherFilesAlone(t *testing.T) {
	dir := t.TempDir()
	other := filepath.Join(dir, "config.yml")
	for _, err := range []error{
		os.WriteFile(other, []byte("precious"), 0o600),
		os.Mkdir(filepath.Join(dir, "piece_styles"), 0o750),
		os.Symlink(other, filepath.Join(dir, "piece_styles", "link.yml")),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	for name, saved := range map[string]bool{"link": true, "../config": false, "": false} {
		if _, err := stylecfg.SaveSet(dir, name, []byte("set")); (err == nil) != saved {
			t.Errorf("%q gave %v", name, err)
		}
	}
	if data, _ := os.ReadFile(other); string(data) != "precious" {
		t.Errorf("the other file holds %q", data)
	}
}
