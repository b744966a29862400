package stylecfg_test

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf16"

	"github.com/parlormc/parlor/pkg/stylecfg"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	boardFile = "board_styles/garden.yml"
	setFile   = "piece_styles/hedge.yml"

	garden = `square_size: 4
frame_width: 2
height: 4
white_square: 35:0
black_square: wool:green
frame: '17'
enclosure: air
piece_style: Hedge
`
	// The knight has a stair at its front left and a torch on its back.
	hedge = `materials:
  white: &white {0: air, 1: snow_block, N: 'wood_stairs:0', Y: 'torch:1'}
  black: {<<: *white, 1: '49'}
pieces:
  P: &stump [[1]]
  N: [[N00, 010], [000, 00Y]]
  B: *stump
  R: *stump
  Q: *stump
  K: [[1], [1], [1], [1]]
`
)

type files map[string]string

func (f files) library(t *testing.T) *stylecfg.Library {
	t.Helper()
	dir := t.TempDir()
	f.write(t, dir)
	return stylecfg.NewLibrary(dir)
}

func (f files) write(t *testing.T, dir string) {
	t.Helper()
	for name, text := range f {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
}

func load(t *testing.T, library *stylecfg.Library, name string) stylecfg.Style {
	t.Helper()
	style, err := library.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return style
}

func edit(text string, oldThenNew ...string) string {
	return strings.NewReplacer(oldThenNew...).Replace(text)
}

func TestBoardKeys(t *testing.T) {
	for extra, change := range map[string]func(*stylecfg.Board){
		"":                           func(*stylecfg.Board) {},
		"panel:\nmotto: [unknown]":   func(*stylecfg.Board) {},
		"lit: true":                  func(b *stylecfg.Board) { b.LightLevel = 15 },
		"light_level: 9":             func(b *stylecfg.Board) { b.LightLevel = 9 },
		"lit: Yes\nlight_level: 9":   func(b *stylecfg.Board) { b.LightLevel = 9 },
		"lit: false\nlight_level: 9": func(*stylecfg.Board) {},
		"struts: rock":               func(b *stylecfg.Board) { b.Struts = "minecraft:stone" },
		"highlight_square: ice":      func(b *stylecfg.Board) { b.HighlightWhite, b.HighlightBlack = "minecraft:ice", "minecraft:ice" },
		"Panel: 1":                   func(b *stylecfg.Board) { b.Panel = "minecraft:stone" },
		"highlight_style: None":      func(b *stylecfg.Board) { b.HighlightStyle = stylecfg.HighlightNone },
		"highlight_style: Chequered": func(b *stylecfg.Board) { b.HighlightStyle = stylecfg.HighlightCheckered },
		"highlight_selected: ice":    func(b *stylecfg.Board) { b.HighlightSelected = "minecraft:ice" },
		"highlight_white_square: 79": func(b *stylecfg.Board) { b.HighlightWhite = "minecraft:ice" },
		"highlight: ice\nhighlight_black_square: clay": func(b *stylecfg.Board) {
			b.HighlightWhite, b.HighlightBlack = "minecraft:ice", "minecraft:clay"
		},
	} {
		want := stylecfg.Board{
			Name: "garden", SquareSize: 4, FrameWidth: 2, Height: 4, PieceStyle: "hedge",
			WhiteSquare: "minecraft:white_wool", BlackSquare: "minecraft:green_wool",
			Frame: "minecraft:oak_log[axis=y]", Panel: "minecraft:oak_log[axis=y]", Enclosure: voxel.Air, Struts: voxel.Air,
			HighlightStyle: stylecfg.HighlightCorners, HighlightSelected: "minecraft:yellow_wool",
			HighlightWhite: "minecraft:glowstone", HighlightBlack: "minecraft:glowstone",
		}
		change(&want)
		if got := load(t, files{boardFile: garden + extra, setFile: hedge}.library(t), "Garden").Board; got != want {
			t.Errorf("with %q:\n got %+v\nwant %+v", extra, got, want)
		}
	}
}

func TestPiecesFaceWestAndTurn(t *testing.T) {
	set := load(t, files{boardFile: garden, setFile: hedge}.library(t), "garden").Set
	for _, test := range []struct {
		heading      voxel.Direction
		stair, torch voxel.Pos
	}{
		{voxel.West, voxel.Pos{Z: 2}, voxel.Pos{X: 1, Y: 1}},
		{voxel.North, voxel.Pos{}, voxel.Pos{X: 2, Y: 1, Z: 1}},
		{voxel.East, voxel.Pos{X: 1}, voxel.Pos{Y: 1, Z: 2}},
		{voxel.South, voxel.Pos{X: 2, Z: 1}, voxel.Pos{Y: 1}},
	} {
		knight, back := set.White["N"].Turn(voxel.West.To(test.heading)), test.heading.Turn(2).String()
		for at, name := range map[voxel.Pos]string{test.stair: "oak_stairs", test.torch: "wall_torch"} {
			if got := knight.At(at); got.Name() != name || got.Properties()["facing"] != back {
				t.Errorf("heading %v: %q at %v, want %s facing %s", test.heading, got, at, name, back)
			}
		}
	}
	if got := set.Black["N"].Palette(); !slices.Contains(got, "minecraft:obsidian") || !slices.Contains(got, voxel.Air) {
		t.Errorf("the black knight is made of %v", got)
	}
}

func utf16In(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want := load(t, files{boardFile: garden, setFile: hedge}.library(t), "garden")
	windows := func(text string) string { return "\ufeff" + edit(text, "\n", "\r\n") }
	for name, saved := range map[string]files{
		"BOM and CRLF":        {boardFile: windows(garden), setFile: windows(hedge)},
		"CR alone":            {boardFile: edit(garden, "\n", "\r"), setFile: edit(hedge, "\n", "\r")},
		"UTF-16":              {boardFile: utf16In(binary.LittleEndian, windows(garden)), setFile: utf16In(binary.BigEndian, windows(hedge))},
		"Latin-1 in comments": {boardFile: "# caf\xe9 \x85 \x81\n" + garden, setFile: edit(hedge, "pieces:", "pieces: # \xa9 Ren\xe9")},
		"capitals":            {boardFile: strings.ToUpper(garden), setFile: strings.ToUpper(hedge)},
		"small letters":       {boardFile: garden, setFile: edit(hedge, "  N:", "  n:", "N00", "n00")},
		"pieces by name":      {boardFile: garden, setFile: edit(hedge, "  N:", "  Knight:", "  K:", "  king:", "  Q:", "  queen:")},
		"no quotes":           {boardFile: edit(garden, "'", "", "Hedge", "Hedge.yml"), setFile: edit(hedge, "'", "")},
		"all quoted":          {boardFile: edit(garden, ": 4", ": '4'", ": 2", ": 2.0"), setFile: "name: hedge\ncomment: |\n  By\n  me\ntype: Block\n" + hedge},
		"no-break spaces":     {boardFile: edit(garden, " ", "\u00a0"), setFile: edit(hedge, " ", "\u00a0")},
		"other names":         {"board_styles/GARDEN.YML": garden, "piece_styles/Hedge.yaml": hedge},
		"document markers":    {boardFile: "---\n" + garden + "---\n", setFile: hedge + "...\n"},
	} {
		if got := load(t, saved.library(t), "garden"); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestFilesOverrideStockOnEveryCall(t *testing.T) {
	dir := t.TempDir()
	library := stylecfg.NewLibrary(dir)
	load(t, library, "standard")
	files{
		"board_styles/Standard.yml": edit(garden, "Hedge", "STANDARD"), "piece_styles/Standard.yml": hedge,
		"board_styles/Attic.yml": "broken", "board_styles/notes.txt": "", "board_styles/._Attic.yml": "",
	}.write(t, dir)
	if style := load(t, library, "standard"); style.Board.SquareSize != 4 || style.Set.White["P"].Size().Y != 1 {
		t.Errorf("got %+v", style)
	}
	if got := library.Boards(); !slices.Equal(got, append([]string{"attic"}, stylecfg.NewLibrary().Boards()...)) {
		t.Errorf("Boards() = %v", got)
	}
}

func TestNamesStayInTheFolder(t *testing.T) {
	library := files{boardFile: garden, setFile: hedge, "outside.yml": garden}.library(t)
	for _, name := range []string{"", "gardn", "../outside", "../board_styles/garden", "/garden"} {
		if _, err := library.Load(name); err == nil || !strings.HasPrefix(err.Error(), "there is no board style") || !strings.Contains(err.Error(), "garden, ") {
			t.Errorf("Load(%q) failed with %v", name, err)
		}
	}
}

func TestStyleSurvivesJSON(t *testing.T) {
	want := load(t, files{boardFile: garden + "lit: true", setFile: hedge}.library(t), "garden")
	data, err := json.Marshal(want)
	var got stylecfg.Style
	if err := errors.Join(err, json.Unmarshal(data, &got)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%s came back as %+v, %v", data, got, err)
	}
}

func TestConcurrentLoads(t *testing.T) {
	library := files{boardFile: garden, setFile: hedge}.library(t)
	var loads sync.WaitGroup
	for range 4 {
		loads.Go(func() {
			if _, err := library.Load("garden"); err != nil {
				t.Error(err)
			}
		})
	}
	loads.Wait()
}

func TestMonumentalStyleLoads(t *testing.T) {
	layer := "    -\n" + strings.Repeat("      - '"+strings.Repeat("01", 13)+"1'\n", 27)
	set, _, _ := strings.Cut(hedge, "  P:")
	for _, letter := range "PNBRQK" {
		set += fmt.Sprintf("  %c:\n%s", letter, strings.Repeat(layer, 60))
	}
	board := edit(garden, "square_size: 4", "square_size: 27", "height: 4", "height: 60")
	if got := load(t, files{boardFile: board, setFile: set}.library(t), "garden").Set.Black["K"].Size(); got != (voxel.Pos{X: 27, Y: 60, Z: 27}) {
		t.Errorf("the king's size is %v", got)
	}
}

func TestStockSet(t *testing.T) {
	set := load(t, stylecfg.NewLibrary(""), "standard").Set
	for block, models := range map[voxel.State]map[string]*voxel.Volume{"minecraft:iron_block": set.White, "minecraft:gold_block": set.Black} {
		for letter := range strings.SplitSeq("PNBRQK", "") {
			model := models[letter]
			if size := model.Size(); size.X != 3 || size.Z != 3 || len(model.Palette()) != 2 || model.At(voxel.Pos{X: 1, Z: 1}) != block {
				t.Errorf("%s: size %v, made of %v", letter, size, model.Palette())
			}
			if symmetric := reflect.DeepEqual(model, model.Turn(2)); symmetric == (letter == "N") {
				t.Errorf("%s: the knight, and only the knight, should have a front", letter)
			}
		}
	}
}

// ChessCraft's files are not ours to ship, so they are cut from its manual where there is a copy.
func TestChessCraftStandardLoadsUnchanged(t *testing.T) {
	manual, err := os.ReadFile("../../../shared/specs/chess-styles.txt")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("no copy of ChessCraft's manual")
	}
	parts := strings.Split(string(manual), "Standard.yml:\n")
	if len(parts) != 3 {
		t.Fatalf("found %d files in the manual, want 2 (%v)", len(parts)-1, err)
	}
	board, _, _ := strings.Cut(parts[1], "\nThe ")
	set, _, _ := strings.Cut(parts[2], "\nThe ")
	got := load(t, files{"board_styles/Standard.yml": board, "piece_styles/Standard.yml": set}.library(t), "standard")
	stock := load(t, stylecfg.NewLibrary(""), "standard")
	if got.Board != stock.Board {
		t.Errorf(" got %+v\nwant %+v", got.Board, stock.Board)
	}
	for letter, model := range stock.Set.White {
		if reflect.DeepEqual(model, got.Set.White[letter]) {
			t.Errorf("%s has the stock shape", letter)
		}
	}
	if nose := got.Set.Black["N"].At(voxel.Pos{Y: 3, Z: 1}); nose != "minecraft:gold_block" {
		t.Errorf("the knight has %s where its nose should point west", nose)
	}
}
