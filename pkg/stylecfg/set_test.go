package stylecfg_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/stylecfg"
	"github.com/parlormc/parlor/pkg/voxel"
)

func loadSet(t *testing.T, text string) stylecfg.Set {
	t.Helper()
	set, err := files{setFile: text}.library(t).LoadSet("hedge")
	if err != nil {
		t.Fatal(err)
	}
	return set
}

const otherPieces = "P: &p [[X]], B: *p, R: *p, Q: *p, K: *p"

func TestEachSideCanHaveItsOwnShapes(t *testing.T) {
	text := "materials: {white: {X: snow_block}, black: {X: obsidian}}\npieces:\n" +
		"  white: {N: [[X], [X]], " + otherPieces + "}\n  Black: {N: [[XXXXX, XXXXX]], " + otherPieces + "}\n"
	set := loadSet(t, text)
	if white, black := set.White["N"].Size(), set.Black["N"].Size(); white != (voxel.Pos{X: 1, Y: 2, Z: 1}) || black != (voxel.Pos{X: 2, Y: 1, Z: 5}) {
		t.Errorf("the knights measure %v and %v", white, black)
	}
	if _, err := (files{boardFile: garden, setFile: text}).library(t).Load("garden"); err == nil || !strings.Contains(err.Error(), "too small for the knight") {
		t.Errorf("Black's knight is wider than a square, and gave %v", err)
	}
}

func TestTextStaysWithItsBlock(t *testing.T) {
	set := loadSet(t, edit(hedge, "'torch:1'", "'wall_sign:5=Kick;Me'", "1: '49'", "1: '49', Y: air"))
	want := map[string][]stylecfg.Sign{"N": {{Pos: voxel.Pos{X: 1, Y: 1}, Lines: []string{"Kick", "Me"}}}}
	if !reflect.DeepEqual(set.WhiteSigns, want) || set.BlackSigns != nil {
		t.Errorf("got %v and %v", set.WhiteSigns, set.BlackSigns)
	}
}

func TestBlocksJoinTheirNeighbours(t *testing.T) {
	const materials = `{X: stone, .: air, F: fence, S: spruce_fence, N: nether_fence, P: thin_glass, I: iron_fence, W: cobble_wall,
		L: leaves, T: torch, G: 'fence_gate:1', H: step, D: double_step, e: 'wood_stairs:0', f: 'oak_fence[north=true]',
		d: 'wooden_door:1', u: 'wooden_door:8', r: 'double_plant:4', t: 'double_plant:8'}`
	// Rows run from west to east and characters from south to north. The block in question is in the middle.
	for shape, want := range map[string]string{
		"[.X., SFN, .L.]":                  "oak_fence[east=false,north=false,south=true,west=true]",
		"[.e., HFD, .e.]":                  "oak_fence[east=false,north=true,south=false,west=true]",
		"[.G., GFT, .P.]":                  "oak_fence[east=false,north=false,south=true,west=false]",
		"[.X., Xf., .X.]":                  "oak_fence[east=false,north=true,south=false,west=false]",
		"[.I., WPF, .X.]":                  "glass_pane[east=true,north=false,south=true,west=true]",
		"[..., XWI, ...]":                  "cobblestone_wall[east=none,north=low,south=low,up=false,west=none]",
		"[.W., XW., ...]":                  "cobblestone_wall[east=none,north=none,south=low,up=true,west=low]",
		"[..., XWX, ...], [..., .X., ...]": "cobblestone_wall[east=none,north=tall,south=tall,up=false,west=none]",
		"[..., XWX, ...], [..., .W., ...]": "cobblestone_wall[east=none,north=low,south=low,up=true,west=none]",
	} {
		set := loadSet(t, "materials: {white: &m "+materials+", black: *m}\npieces: {N: ["+shape+"], "+otherPieces+"}")
		if got := set.White["N"].At(voxel.Pos{X: 1, Z: 1}); got != voxel.State("minecraft:"+want) {
			t.Errorf("%s:\n got %s\nwant %s", shape, got, want)
		}
	}
	halves := loadSet(t, "materials: {white: &m "+materials+", black: *m}\npieces: {N: [[dr], [ut]], "+otherPieces+"}").White["N"]
	for at, want := range map[voxel.Pos]string{
		{Z: 1}:       "oak_door[facing=south,half=lower,hinge=left,open=false,powered=false]",
		{Y: 1, Z: 1}: "oak_door[facing=south,half=upper,hinge=left,open=false,powered=false]",
		{Y: 1}:       "rose_bush[half=upper]",
	} {
		if got := halves.At(at); got != voxel.State("minecraft:"+want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
