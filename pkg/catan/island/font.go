package island

import (
	"iter"
	"strconv"
	"strings"
)

// glyph is a small picture: rows of # and dots, with spaces between the rows.
type glyph string

// font is the digits.
type font [10]glyph

func smallFont() font {
	return font{
		"### #.# #.# #.# ###", ".# ## .# .# .#", "### ..# ### #.. ###", "### ..# .## ..# ###", "#.# #.# ### ..# ..#",
		"### #.. ### ..# ###", "### #.. ### #.# ###", "### ..# ..# ..# ..#", "### #.# ### #.# ###", "### #.# ### ..# ###",
	}
}

func largeFont() font {
	return font{
		".###. #...# #...# #...# #...# #...# .###.",
		".#. ##. .#. .#. .#. .#. ###",
		".###. #...# ....# ...#. ..#.. .#... #####",
		".###. #...# ....# ..##. ....# #...# .###.",
		"...#. ..##. .#.#. #..#. ##### ...#. ...#.",
		"##### #.... ####. ....# ....# #...# .###.",
		".###. #.... #.... ####. #...# #...# .###.",
		"##### ....# ...#. ..#.. ..#.. ..#.. ..#..",
		".###. #...# #...# .###. #...# #...# .###.",
		".###. #...# #...# .#### ....# ....# .###.",
	}
}

// write sets a number's digits side by side.
func (f font) write(number int) glyph {
	_, height := f[0].size()
	rows := make([]string, height)
	for n, digit := range strconv.Itoa(number) {
		for y, row := range strings.Fields(string(f[digit-'0'])) {
			rows[y] += strings.Repeat(".", min(n, 1)) + row
		}
	}
	return glyph(strings.Join(rows, " "))
}

func (g glyph) size() (width, height int) {
	rows := strings.Fields(string(g))
	return len(rows[0]), len(rows)
}

// dots yields the column and the row of each #.
func (g glyph) dots() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for y, row := range strings.Fields(string(g)) {
			for x, dot := range row {
				if dot == '#' && !yield(x, y) {
					return
				}
			}
		}
	}
}
