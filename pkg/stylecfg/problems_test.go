package stylecfg_test

import (
	"encoding/binary"
	"fmt"
	"maps"
	"strings"
	"testing"
)

func TestMistakes(t *testing.T) {
	board := func(text string) files { return files{boardFile: text, setFile: hedge} }
	set := func(text string) files { return files{boardFile: garden, setFile: text} }
	const inBoard, inSet = boardFile + ":", setFile + ":"

	// Each wanted string is the start of one line of the error.
	for _, test := range []struct {
		name  string
		files files
		want  []string
	}{
		{"all at once", board(edit(garden, "size: 4", "size: 2", "width: 2", "width: wide", "'17'", "sandston") + "lit: maybe\nhighlight_style: egdes"), []string{
			inBoard + `1: square_size: "2" is not allowed: use a whole number from 3 to 32`,
			inBoard + `2: frame_width: "wide" is not allowed: use a whole number from 2 to 32`,
			inBoard + `6: frame: "sandston" is not a known block: did you mean sandstone?`,
			inBoard + `9: lit: "maybe" is not allowed: use true or false`,
			inBoard + `10: highlight_style: "egdes" is not a highlight style: did you mean edges?`,
		}},
		{"both files", files{boardFile: edit(garden, "height: 4", "height: 129"), setFile: edit(hedge, "'49'", "'999'")}, []string{
			inBoard + `3: height: "129" is not allowed`,
			inSet + `3: materials.black.1: "999" is not the id of a block`,
		}},
		{"missing key", board(edit(garden, "frame: '17'", "name: garden")), []string{inBoard + `1: frame is missing: add it`}},
		{"misspelt key", board(edit(garden, "height", "hieght")), []string{inBoard + `3: height is missing, and "hieght" is not a known key: did you mean height?`}},
		{"no value", board(edit(garden, "air", "")), []string{inBoard + `7: enclosure has no value`}},
		{"list for a value", board(edit(garden, "air", "[air]")), []string{inBoard + `7: enclosure: found a list`}},
		{"key twice", board(garden + "height: 9"), []string{inBoard + `9: height is already set on line 3`}},
		{"unknown set", board(edit(garden, "Hedge", "../board_styles/garden")), []string{
			inBoard + `8: piece_style: there is no set "../board_styles/garden" in piece_styles: use one of `,
		}},
		{"too tall and wide", set(edit(hedge, "K: [", "K: [[1], ", "&stump [[1]]", "&stump [[11111]]")), []string{
			inBoard + `1: square_size: 4 is too small for the queen of the set hedge, which is 5 blocks wide: use at least 6`,
			inBoard + `3: height: 4 is too small for the king of the set hedge, which is 5 blocks tall: use at least 5`,
		}},
		{"too deep", set(edit(hedge, "R: *stump", "R: [[1, 1, 1, 1, 1]]")), []string{inBoard + `1: square_size: 4 is too small for the rook`}},
		{"ragged and undefined", set(edit(hedge, "[000, 00Y]", "[00, 0Z0, 000]")), []string{
			inSet + `6: pieces.N: layer 2 has 3 rows and the first has 2`,
			inSet + `6: pieces.N: row "00" of layer 2 has 2 characters and the first has 3`,
			inSet + `6: pieces.N: "Z" in row "0Z0" has no material: add it to materials.white`,
			inSet + `6: pieces.N: "Z" in row "0Z0" has no material: add it to materials.black`,
		}},
		{"bad shapes", set(edit(hedge, "B: *stump", "B: []", "R: *stump", "R: [111]", "Q: *stump", "dame: [[1]]")), []string{
			inSet + `4: pieces.Q is missing: add it`,
			inSet + `7: pieces.B: a list has 0 layers`,
			inSet + `8: pieces.R: found "111" where a list of rows belongs`,
			inSet + `9: warning: "pieces.dame" is not a known key`,
		}},
		{"invisible piece", set(edit(hedge, "Q: *stump", "Q: [[0]]")), []string{
			inSet + `9: pieces.Q: the white piece is all air`, inSet + `9: pieces.Q: the black piece is all air`,
		}},
		{"two keys, one character", set(edit(hedge, "1: '49'", "1: '49', 1b: ice")), []string{
			inSet + `3: materials.black.1 is already set on line 3`, inSet + `3: warning: materials.black: only the first character of "1b" counts`,
		}},
		{"one side's shapes", set(edit(hedge, "pieces:", "pieces:\n white:")), []string{inSet + `4: pieces.black is missing`}},
		{"too many signs", set(edit(hedge, "'torch:1'", "sign=Hi", "Q: *stump", "Q: [&l [YYY, YYY, YYY], *l, *l, *l]")), []string{
			inSet + `9: pieces.Q: the white piece has 36 blocks with text`, inSet + `9: pieces.Q: the black piece has 36`,
		}},
		{"too many keys", board(garden + strings.Repeat("lit: true\n", 2000)), []string{inBoard + `1025: a section has more than 1024 keys`}},
		{"light too bright", board(garden + "light_level: 16"), []string{inBoard + `9: light_level: "16" is not allowed: use a whole number from 0 to 15`}},
		{"long value", board(edit(garden, "air", strings.Repeat("a", 513))), []string{inBoard + `7: enclosure: "aaa`}},
		{"space after a material's colon", board(edit(garden, "wool:green", "wool: green")), []string{
			inBoard + `5: the YAML is broken at or after "black_square: wool: green"`,
		}},
		{"bad indent", set(edit(hedge, "  Q:", " Q:")), []string{inSet + `9: the YAML is broken at or after "Q: *stump"`}},
		{"unknown alias", set(edit(hedge, "R: *stump", "R: *stub")), []string{inSet + `8: the YAML is broken at or after "R: *stub" (unknown anchor`}},
		{"a mob among blocks", set(edit(hedge, "R: *stump", "R: {entity: cow}")), []string{inSet + `8: pieces.R is a mob`}},
		{"unknown type", set("type: mobs\n" + hedge), []string{inSet + `1: type: "mobs" is not a type of set: use block or entity`}},
		{"tab", board(edit(garden, "frame:", "\tframe:")), []string{inBoard + `6: the YAML is broken at or after "\tframe: '17'"`}},
		{"not text", board(garden + "# \x01\n"), []string{inBoard + `9: "# \x01" has a character that can't be read`}},
		{"Latin-1 in a value", board(edit(garden, "Hedge", "H\xe9dge")), []string{inBoard + `8: "piece_style: H�dge" has a character that can't be read: save the file as UTF-8`}},
		{"UTF-16 with no BOM", board(utf16In(binary.BigEndian, garden)), []string{inBoard + `1: "\x00s`}},
		{"two documents", board(garden + "---\n" + garden), []string{inBoard + `9: a second document`}},
		{"not a mapping", board("square_size=5"), []string{inBoard + `1: found "square_size=5"`}},
		{"huge file", board(garden + strings.Repeat("#", 2<<20)), []string{inBoard + ` the file is larger than 2 MiB`}},
		{"alias of itself", set(edit(hedge, "Q: *stump", "Q: &q [*q]", "{<<: *white", "&b {<<: [*b, *white]")), []string{
			inSet + `9: pieces.Q: row 1 of layer 1 is not plain text`,
		}},
		{"too many merges", set(edit(hedge, "<<: *white, 1: '49'", "1: ice, <<: [*white"+strings.Repeat(", *white", 64)+"]", "[[N00, 010], [000, 00Y]]", "*stump")), []string{
			inSet + `3: <<: more than 64 sections are merged`,
		}},
		{"too many layers", set(edit(hedge, "Q: *stump", "Q: [&l [1]"+strings.Repeat(", *l", 999)+"]")), []string{inSet + `9: pieces.Q: a list has 1000 layers`}},
		{"one name twice", files{boardFile: garden, "board_styles/garden.yaml": garden}, []string{
			"board_styles/garden.yaml: " + boardFile + " is a style of the same name",
		}},
		{"empty override", files{boardFile: edit(garden, "Hedge", "standard"), "piece_styles/Standard.yml": "# later\n"}, []string{
			"piece_styles/Standard.yml: the file is empty",
		}},
		{"folder for a file", files{boardFile + "/x": ""}, []string{inBoard + " this is not an ordinary file"}},
		{"file for a folder", files{"board_styles": ""}, []string{"board_styles: the folder can't be read", "there is no board style"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			_, err := test.files.library(t).Load("garden")
			lines := strings.Split(fmt.Sprint(err), "\n")
			if len(lines) != len(test.want) {
				t.Fatalf("want %d mistakes, got:\n%v", len(test.want), err)
			}
			for i, want := range test.want {
				if !strings.HasPrefix(lines[i], want) {
					t.Errorf("\n got %s\nwant %s", lines[i], want)
				}
			}
		})
	}
}

func TestWarnings(t *testing.T) {
	for want, saved := range map[string]files{
		boardFile + `:9: warning: "higlight" is not a known key, and is ignored: did you mean highlight?`: {boardFile: garden + "higlight: ice"},
		boardFile + `:9: warning: "motto" is not a known key, and is ignored: remove it`:                  {boardFile: garden + "motto: play"},
		boardFile + `:9: warning: panel: the text in "sign=Hi" is ignored`:                                {boardFile: garden + "panel: sign=Hi"},
		boardFile + `:1: warning: square_size: 3 is exactly as wide as the knight`:                        {boardFile: edit(garden, "size: 4", "size: 3")},
		setFile + `:1: warning: "coment" is not a known key, and is ignored: did you mean comment?`:       {setFile: "coment: mine\n" + hedge},
		setFile + `:3: warning: materials.black.1: the text in "49=Hi" is ignored`:                        {setFile: edit(hedge, "'49'", "49=Hi")},
	} {
		all := files{boardFile: garden, setFile: hedge}
		maps.Copy(all, saved)
		if got := load(t, all.library(t), "garden").Warnings; len(got) != 1 || !strings.HasPrefix(got.Error(), want) {
			t.Errorf("\n got %s\nwant %s", got, want)
		}
	}
}

func TestMistakesDoNotFloodChat(t *testing.T) {
	set := edit(hedge, "Q: *stump", "Q: ["+strings.Repeat("[[]], ", 100)+"]")
	_, err := files{boardFile: garden, setFile: set}.library(t).Load("garden")
	if lines := strings.Split(fmt.Sprint(err), "\n"); len(lines) != 51 || !strings.Contains(lines[50], "more mistakes") {
		t.Errorf("got:\n%v", err)
	}
}
