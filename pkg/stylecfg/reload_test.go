package stylecfg_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/stylecfg"
)

func TestTheDataFolderWinsOverOtherFoldersAndThoseOverStock(t *testing.T) {
	data, old := t.TempDir(), filepath.Join(t.TempDir(), "ChessCraft")
	library := stylecfg.NewLibrary(data, filepath.Join(data, "absent"), old)
	files{setFile: hedge}.write(t, old)
	for i, place := range [][2]string{{old, ""}, {old, "custom/"}, {data, ""}, {data, "custom/"}} {
		files{"board_styles/" + place[1] + "Standard.yml": edit(garden, "size: 4", "size: 1"+string(rune('0'+i)))}.write(t, place[0])
		if got := load(t, library, "standard").Board.SquareSize; got != 10+i {
			t.Errorf("with a file in %v, squares are %d wide", place, got)
		}
	}
	files{"board_styles/custom/attic.yml": ""}.write(t, old)
	if _, err := library.Load("attic"); err == nil || !strings.HasPrefix(err.Error(), "ChessCraft/board_styles/custom/attic.yml: ") {
		t.Errorf("got %v", err)
	}
}

func TestAReloadKeepsWhatWorked(t *testing.T) {
	dir := t.TempDir()
	files{boardFile: garden, "board_styles/lawn.yml": garden, "board_styles/gone.yml": garden, setFile: hedge}.write(t, dir)
	library := stylecfg.NewLibrary(dir)
	if report := library.Reload(); report.Problems.Failed() || !slices.Contains(report.Loaded, "garden") {
		t.Fatalf("got %+v", report)
	}
	want := load(t, library, "garden")

	files{setFile: edit(hedge, "'49'", "obsidan"), "board_styles/new.yml": garden, "piece_styles/unused.yml": ""}.write(t, dir)
	if err := os.Remove(filepath.Join(dir, "board_styles/gone.yml")); err != nil {
		t.Fatal(err)
	}
	report := library.Reload()
	if !slices.Equal(report.Kept, []string{"garden", "lawn"}) || !slices.Equal(report.Failed, []string{"new"}) ||
		!slices.Contains(report.Loaded, "standard") || len(report.Problems) != 2 {
		t.Errorf("got %+v", report)
	}
	kept := load(t, library, "garden")
	if said := kept.Warnings.Error(); !reflect.DeepEqual(kept.Set, want.Set) || !strings.Contains(said, "obsidan") || !strings.Contains(said, "last worked") {
		t.Errorf("got %+v", kept)
	}
	for _, name := range []string{"new", "gone"} {
		if _, err := library.Load(name); err == nil {
			t.Errorf("%s loads", name)
		}
	}
	if _, err := library.LoadSet("Hedge"); !errors.As(err, new(stylecfg.Problems)) {
		t.Errorf("the broken set gave %v", err)
	}

	files{setFile: edit(hedge, "'49'", "ice")}.write(t, dir)
	if report := library.Reload(); report.Kept != nil || report.Failed != nil || reflect.DeepEqual(load(t, library, "garden").Set, want.Set) {
		t.Errorf("once mended: %+v", report)
	}
}

func TestAnUnreadableFolderDoesNotStopTheOthers(t *testing.T) {
	library := files{"board_styles": ""}.library(t)
	load(t, library, "standard")
	if got := library.Reload().Problems.Error(); !strings.HasPrefix(got, "board_styles: the folder can't be read") {
		t.Errorf("got %q", got)
	}
}
