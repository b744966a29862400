package puzzle_test

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/parlormc/parlor/pkg/chesscraft/puzzle"
)

// A row that is accepted can be solved, and is the same puzzle when it is read from the library.
func FuzzReadCSV(f *testing.F) {
	f.Add(sample)
	f.Add(packed(sample))
	f.Add(forkRow)
	f.Add("\ufeffsep=;\r\nRating;Moves;FEN\r\n\"1.500,00\";\"h7h6 e7e8q\";8/4P2p/k7/8/8/8/8/4K3 b\r\n")
	f.Add("\xff\xfef\x00e\x00n\x00\t\x00m\x00o\x00v\x00e\x00s\x00\t\x00r\x00a\x00t\x00i\x00n\x00g\x00\n\x00a\x00")
	f.Fuzz(func(t *testing.T, file string) {
		wantOneLine := func(err error) {
			if text := err.Error(); !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) || len(text) > 1000 {
				t.Fatalf("the refusal is %q", text)
			}
		}
		last := 0
		err := puzzle.ReadCSV(strings.NewReader(file), func(row puzzle.Row) error {
			if row.Number <= last {
				t.Fatalf("line %d follows line %d", row.Number, last)
			}
			if last = row.Number; row.Err != nil {
				wantOneLine(row.Err)
			} else {
				checkAccepted(t, row)
			}
			return nil
		})
		if err != nil {
			wantOneLine(err)
		}
	})
}

func checkAccepted(t *testing.T, row puzzle.Row) {
	line := lineOf(t, row.Puzzle.FEN, row.Puzzle.Moves)
	if again := line.Puzzle(); again.FEN != row.Puzzle.FEN || again.Moves != row.Puzzle.Moves || line.ID() != row.ID || row.ID < 0 {
		t.Fatalf("%+v was read back as %+v, with the id %d", row, again, line.ID())
	}
	if line.Length() < 1 || row.Puzzle.Rating < 100 || row.Puzzle.Rating > 4000 {
		t.Fatalf("%+v was taken", row)
	}
}
