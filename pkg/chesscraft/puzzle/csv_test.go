package puzzle_test

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"

	"github.com/parlormc/parlor/pkg/chesscraft/puzzle"
)

const (
	header  = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl\n"
	mateRow = "00012,6k1/p4ppp/8/8/8/8/8/3R2K1 b - - 0 1,a7a6 d1d8,650,80,90,100,backRankMate endgame,\n"
	forkRow = "01e05,r3k3/7p/8/3N4/8/8/7P/6K1 b - - 0 1,h7h6 d5c7 e8d7 c7a8,1500,80,90,100,fork short,\n"
	sample  = header + mateRow + forkRow
)

func read(file io.Reader) (found []puzzle.Puzzle, refused []string, err error) {
	err = puzzle.ReadCSV(file, func(row puzzle.Row) error {
		if row.Err != nil {
			refused = append(refused, fmt.Sprint(row.Number, ": ", row.Err))
		} else {
			found = append(found, row.Puzzle)
		}
		return nil
	})
	return found, refused, err
}

func packed(text string) string {
	encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1))
	return string(encoder.EncodeAll([]byte(text), nil))
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	want := []puzzle.Puzzle{
		{FEN: "6k1/p4ppp/8/8/8/8/8/3R2K1 b - - 0 1", Moves: "a7a6 d1d8", Rating: 650, Themes: "backRankMate"},
		{FEN: "r3k3/7p/8/3N4/8/8/7P/6K1 b - - 0 1", Moves: "h7h6 d5c7 e8d7 c7a8", Rating: 1500, Themes: "fork"},
	}
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(sample) }
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(with(",", "\t", "\n", "\r\n"))
	for name, text := range map[string]string{
		"plain":             sample,
		"zstd":              packed(sample),
		"parallel zstd":     "\x50\x2a\x4d\x18\x04\x00\x00\x00size" + packed(header+mateRow) + packed(forkRow),
		"byte order mark":   "\ufeff" + sample,
		"UTF-16 with tabs":  utf16,
		"semicolons":        "sep=;\r\n" + with(",", ";", "1500", "1.500,00", "\n", "\r\n"),
		"CR":                with("\n", "\r"),
		"quotes":            `"` + strings.TrimSuffix(with(",", `","`, "\n", "\"\n\"", "1500", "1,500"), `"`),
		"mangled ids":       with("00012", "12", "01e05", "1.00E+05"),
		"other numbers":     with("650", "６５０", "1500", "1.500E+03"),
		"a title and gaps":  "My puzzles,,,\n\n" + header + ",,,,\n" + mateRow + "\n" + forkRow,
		"padding, capitals": with(",", " , ", "FEN", "fen", "Moves", "MOVES", "a7a6 ", "A7A6\u00a0"),
		"no header":         mateRow + forkRow,
		"two files joined":  header + mateRow + header + forkRow,
		"no last newline":   strings.TrimSpace(sample),
		"other columns": "Themes,Rating,Note,Moves,FEN\nbackRankMate,650,\"a, b\",a7a6 d1d8," + want[0].FEN +
			"\nfork,1500.0,," + want[1].Moves + "," + want[1].FEN,
	} {
		found, refused, err := read(iotest.OneByteReader(strings.NewReader(text)))
		if err != nil || refused != nil || !slices.Equal(found, want) {
			t.Errorf("%s: got %v, refused %q (%v)", name, found, refused, err)
		}
	}
}

func TestABadLineIsNamedAndTheRestAreRead(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"6k1/", "7k1/", "covers 9 squares"},
		{"d1d8", "d1e8", "move 2, d1e8, is not legal"},
		{"d1d8", "Rd8#", `move 2, "rd8#", is not in the form e2e4`},
		{" d1d8", "", "ending with the solver's"},
		{"a7a6 d1d8", strings.Repeat("a7a6 ", 100), "60 is the most"},
		{"650", "hard", `not "hard"`},
		{"650", "6.5", `not "6.5"`},
		{"650", "NaN", `not "NaN"`},
		{"650", "9000", "from 100 to 4000"},
		{"00012", `"00012`, "only 1 of the 9 columns"},
	} {
		found, refused, err := read(strings.NewReader(header + "\r\n" + strings.Replace(mateRow, c.old, c.new, 1) + forkRow))
		if err != nil || len(found) != 1 || len(refused) != 1 || !strings.HasPrefix(refused[0], "3: ") || !strings.Contains(refused[0], c.want) {
			t.Errorf("%.20s: got %v, refused %q (%v)", c.new, found, refused, err)
		}
	}
	cut, _, _ := strings.Cut(sample, "0,80,90,100,fork")
	if found, refused, _ := read(strings.NewReader(cut)); len(found) != 1 || len(refused) != 1 {
		t.Errorf("a rating that was cut to 150: got %v, refused %q", found, refused)
	}
}

func TestAFileThatIsNoPuzzleFileIsRefused(t *testing.T) {
	whole := packed(sample + strings.Repeat(mateRow, 10))
	for _, c := range []struct{ text, want string }{
		{"", "found no header"},
		{strings.Repeat("Id,Name,Rating\n", 100), "found no header"},
		{string(bytes.Repeat([]byte{0}, 1<<20)), "found no header"},
		{sample + strings.Repeat("x", 1<<20), "line 4 is longer than 64 KiB"},
		{whole[:len(whole)-20], "breaks off"},
	} {
		if _, _, err := read(strings.NewReader(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
