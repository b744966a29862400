package stylecfg

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
)

// FuzzStyle reads any two files as a board and its set. Either it gets problems
// that a chat can show, or a whole style that fits and can be saved.
func FuzzStyle(f *testing.F) {
	const board = "square_size: 5\nframe_width: 2\nheight: 6\nwhite_square: 35:0\nblack_square: wool:lightgreen\n" +
		"frame: 'oak_log[axis=x]'\nenclosure: thin_glass\nstruts: rock\nlit: yes\nlight_level: 7\nhighlight_style: Chequered\n"
	const set = "type: block\nmaterials:\n  white: &w {X: fence, W: '139', d: '64:1', u: '64:8', S: 'sign:4=a;b', H: 'skull=*creeper', 0: air}\n" +
		"  black: {<<: *w, X: 'minecraft:mud'}\npieces:\n  white: &all {P: &p [[XW, d0], [SH, u0]], N: *p, B: *p, R: *p, Q: *p, king: [[X]]}\n  black: *all\n"
	f.Add([]byte(board), []byte(set))
	f.Add([]byte("\xff\xfeh\x00:\x00 \x003\x00"), []byte("\ufeff# caf\xe9\r\n"+set))
	for _, name := range []string{"pocket", "standard"} {
		stockSet, err := stock.ReadFile("stock/piece_styles/" + name + ".yml")
		if err != nil {
			f.Fatal(err)
		}
		f.Add([]byte(board), stockSet)
	}
	f.Fuzz(func(t *testing.T, board, set []byte) {
		disk := fstest.MapFS{"board_styles/a.yml": {Data: board}, "piece_styles/standard.yml": {Data: set}}
		library := &Library{sources: []source{{files: disk}}, working: map[string]Style{}}
		report := library.Reload()
		for _, p := range report.Problems {
			if p.File == "" || p.Line < 0 || len(p.Text) > 2000 || strings.ContainsAny(p.Text, "\r\n") {
				t.Errorf("a chat can't show %#v", p)
			}
		}
		style, works := library.working["a"]
		if !works {
			if !report.Problems.Failed() {
				t.Errorf("refused with no error: %v", report.Problems)
			}
			return
		}
		if width, height := style.Set.extents(); len(style.Set.White) != 6 || len(style.Set.Black) != 6 ||
			width.blocks > style.Board.SquareSize || height.blocks > style.Board.Height {
			t.Errorf("the set is not whole, or does not fit: %+v", style)
		}
		var back Style
		if data, err := json.Marshal(style); err != nil || json.Unmarshal(data, &back) != nil || !reflect.DeepEqual(back, style) {
			t.Errorf("%+v came back from JSON as %+v (%v)", style, back, err)
		}
	})
}
