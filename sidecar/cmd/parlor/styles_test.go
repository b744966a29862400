package main

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	lawnStyle = "square_size: 3\nframe_width: 2\nheight: 3\nwhite_square: snow_block\nblack_square: 49\nframe: wood\n" +
		"enclosure: air\nlit: true\npiece_style: Imps\n"
	// The knight has a torch on its nose, and a gold block at its left.
	impSet = "materials:\n  white: &w {X: stone, G: gold, T: 'torch:2', .: air}\n  black: {<<: *w, X: dirt}\n" +
		"pieces: {P: &p [[X]], N: [[.T., GX., ...]], B: *p, R: *p, Q: *p, K: *p}\n"
)

// inStyleFolder moves the test to a folder like plugins/ChessCraft.
func inStyleFolder(t *testing.T, more map[string]string) {
	t.Chdir(t.TempDir())
	for _, files := range []map[string]string{{"board_styles/lawn.yml": lawnStyle, "piece_styles/imps.yml": impSet, "config.yml": "ai: 3"}, more} {
		for name, text := range files {
			if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func runStyles(line string) (stdout string, err error) {
	var out bytes.Buffer
	cmd := stylesCommand()
	cmd.SilenceUsage, cmd.SilenceErrors = true, true
	cmd.SetArgs(strings.Fields(line))
	cmd.SetOut(&out)
	cmd.SetErr(new(bytes.Buffer))
	err = cmd.Execute()
	return out.String(), err
}

func TestStylesCommandsSayWhatIsWrong(t *testing.T) {
	inStyleFolder(t, map[string]string{
		"board_styles/custom/stock.YAML": strings.NewReplacer("Imps", "pocket", "height: 3", "height: 9").Replace(lawnStyle),
		"loose/typo.yml":                 strings.Replace(lawnStyle, "wood", "sandston", 1),
		"loose/mobs.yml":                 "type: entity\npieces: {}",
		"empty/notes.txt":                "",
	})
	for _, test := range []struct {
		line, says string
		fails      bool
	}{
		{"check .", "board_styles/lawn.yml:1: warning: square_size: 3 is exactly as wide", false},
		{"check board_styles piece_styles/imps.yml board_styles/lawn.yml", "3 file(s) can be used", false},
		{"check --strict .", "board_styles/lawn.yml:1: square_size: 3 is exactly as wide", true},
		{"check --strict board_styles/custom piece_styles", "2 file(s) can be used", false},
		{"check loose", `loose/typo.yml:6: frame: "sandston" is not a known block: did you mean sandstone?`, true},
		{"check loose", `loose/mobs.yml:2: pieces.P is missing`, true},
		{"check absent.yml .", "1 of 4 file(s) can't be used", true},
		{"check empty", "there is no .yml or .yaml file", true},
		{"check", "usage: styles check PATH...", true},
		{"blocks loose/typo.yml", "did you mean sandstone?", true},
		{"blocks absent.yml", "absent.yml: there is no such file", true},
		{"blocks loose", "loose is a folder", true},
		{"blocks board_styles/lawn.yml --facing up", "use north, east, south or west", true},
		{"render board_styles/lawn.yml --width 0", "choose from 64 to 8192", true},
		{"render board_styles/lawn.yml --width 64 -o absent/lawn.png", "cannot save the picture", true},
	} {
		if out, err := runStyles(test.line); (err != nil) != test.fails || !strings.Contains(fmt.Sprint(out, err), test.says) {
			t.Errorf("%s: got %q and %v, want %q", test.line, out, err, test.says)
		}
	}
}

func TestBlocksShowPiecesFacingTheirOpponentEveryWay(t *testing.T) {
	inStyleFolder(t, nil)
	// Each list is of b1's torch and gold block, then b8's.
	for facing, want := range map[string][]string{
		"north": {"3 1 -1 wall_torch[facing=north]", "2 1 0 gold_block", "3 1 -20 wall_torch[facing=south]", "4 1 -21 gold_block"},
		"east":  {"1 1 3 wall_torch[facing=east]", "0 1 2 gold_block", "20 1 3 wall_torch[facing=west]", "21 1 4 gold_block"},
		"south": {"-3 1 1 wall_torch[facing=south]", "-2 1 0 gold_block", "-3 1 20 wall_torch[facing=north]", "-4 1 21 gold_block"},
		"west":  {"-1 1 -3 wall_torch[facing=west]", "0 1 -2 gold_block", "-20 1 -3 wall_torch[facing=east]", "-21 1 -4 gold_block"},
	} {
		out, err := runStyles("blocks board_styles/lawn.yml --facing " + facing)
		lines := strings.Split(strings.TrimSpace(strings.ReplaceAll(out, "minecraft:", "")), "\n")
		if floor, panel, pieces := 28*28, 8*3, 32+4*2; err != nil || len(lines) != floor+panel+pieces {
			t.Fatalf("%s: %d lines, %v", facing, len(lines), err)
		}
		for _, line := range append(want, "0 0 0 obsidian", "0 1 0 stone") {
			if !slices.Contains(lines, line) {
				t.Errorf("%s: there is no %q", facing, line)
			}
		}
		place := func(line string) []int {
			p := make([]int, 3)
			if _, err := fmt.Sscan(line, &p[0], &p[1], &p[2]); err != nil {
				t.Fatal(err)
			}
			return p
		}
		if !slices.IsSortedFunc(lines, func(a, b string) int { return slices.Compare(place(a), place(b)) }) {
			t.Errorf("%s: the lines are not sorted", facing)
		}
	}
}

func TestASetStandsOnTheSmallestOddSquaresWithRoomToSpare(t *testing.T) {
	for row, side := range map[string]int{"X": 3, "XX": 3, "XXX": 5, "XXXX": 5} {
		inStyleFolder(t, map[string]string{"set.yml": strings.Replace(impSet, ".T., GX., ...", row, 1)})
		out, err := runStyles("blocks set.yml")
		if h1 := fmt.Sprintf("\n%d 1 0 minecraft:stone\n", 7*side); err != nil || !strings.Contains(out, h1) {
			t.Errorf("with the row %s, the rook is not at%s%v", row, h1, err)
		}
	}
}

func TestRenderDrawsTheStylesBlocks(t *testing.T) {
	inStyleFolder(t, nil)
	for _, file := range []string{"board_styles/lawn.yml", "piece_styles/imps.yml"} {
		_, err := runStyles("render --width 300 -o out.png " + file)
		data, readErr := os.ReadFile("out.png")
		picture, decodeErr := png.Decode(bytes.NewReader(data))
		if err := errors.Join(err, readErr, decodeErr); err != nil {
			t.Fatal(err)
		}
		golden := 0
		for y := range picture.Bounds().Dy() {
			for x := range picture.Bounds().Dx() {
				if r, g, b, _ := picture.At(x, y).RGBA(); r > 0xA000 && g > 0x8000 && b < r/3 {
					golden++
				}
			}
		}
		if picture.Bounds().Dx() != 300 || golden == 0 {
			t.Errorf("%s: the picture is %v, with %d pixels of the knights' gold", file, picture.Bounds(), golden)
		}
	}
}
