package puzzle

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/klauspost/compress/zstd"
	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

const (
	// maxLine is in bytes, and some hundred times the length of lichess's lines.
	maxLine = 64 << 10
	// headerLines is how far down the header may be, under a title or notes.
	headerLines = 50
	// maxWindow is what the zstd program itself allows a file to ask of memory.
	maxWindow = 128 << 20

	minRating, maxRating = 100, 4000
)

var errNoHeader = errors.New("found no header with the columns FEN, Moves and Rating; give lichess's puzzle file, as .csv or .csv.zst, " +
	"or save the spreadsheet as CSV")

// Row is one line of a file of puzzles.
type Row struct {
	// Number counts the file's lines from 1.
	Number int
	Puzzle Puzzle
	ID     ID
	// Err says why the line has no puzzle.
	Err error
}

// ReadCSV gives each row of a file in lichess's format to use, and holds only
// one at a time. The file may be compressed with zstd, or have been saved by a
// spreadsheet. It stops at use's first error, or if the file as a whole can't be read.
func ReadCSV(file io.Reader, use func(Row) error) error {
	buffered := bufio.NewReader(file)
	file = buffered
	if start, _ := buffered.Peek(zstd.HeaderMaxSize); new(zstd.Header).Decode(start) == nil {
		unpacked, err := zstd.NewReader(buffered, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
		if err != nil {
			return err
		}
		defer unpacked.Close()
		file = unpacked
	}
	lines := bufio.NewScanner(transform.NewReader(file, textunicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, maxLine)
	lines.Split(scanLines)

	var table *layout
	number := 0
	for lines.Scan() {
		number++
		// Files that were joined have a header each.
		if header, ok := readHeader(lines.Text()); ok {
			table = header
			continue
		}
		if table == nil {
			if table = guessLayout(lines.Text()); table == nil && number >= headerLines {
				return errNoHeader
			}
		}
		if table == nil || !strings.ContainsFunc(lines.Text(), isLetterOrDigit) {
			continue
		}
		row := Row{Number: number}
		row.Puzzle, row.ID, row.Err = table.read(lines.Text())
		if err := use(row); err != nil {
			return err
		}
	}
	switch err := lines.Err(); {
	case table == nil && (err == nil || errors.Is(err, bufio.ErrTooLong)):
		return errNoHeader
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("line %d is longer than %d KiB, which no puzzle is; remove it", number+1, maxLine>>10)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("it breaks off after %d lines; download it again", number)
	case err != nil:
		return fmt.Errorf("reading line %d: %w", number+1, err)
	}
	return nil
}

// scanLines splits at LF, CRLF or CR, and leaves the ending on, so that a line that was cut short can be told.
// A row is never read across lines, so one stray quote can't swallow the rest of the file.
func scanLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n") + 1
	switch {
	case end == 0 && atEOF:
		end = len(data)
	case end == 0 || data[end-1] == '\n':
	case end == len(data) && !atEOF:
		end = 0
	case end < len(data) && data[end] == '\n':
		end++
	}
	if end == 0 {
		return 0, nil, nil
	}
	return end, data[:end], nil
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

const separators = ",;\t|"

// layout says where a file has the columns that matter. themes is -1 if it has none.
type layout struct {
	separator                           rune
	fen, moves, rating, themes, columns int
}

func cells(line string, separator rune) []string {
	line = strings.TrimRight(line, "\r\n")
	found := strings.Split(line, string(separator))
	if strings.Contains(line, `"`) {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
		found, _ = reader.Read()
	}
	for i, cell := range found {
		found[i] = strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || r == '"' || r == '\'' })
	}
	return found
}

func readHeader(line string) (*layout, bool) {
	if line = strings.ToLower(line); !strings.Contains(line, "rating") {
		return nil, false
	}
	for _, separator := range separators {
		names := cells(strings.TrimPrefix(line, "\ufeff"), separator)
		column := func(name string) int { return slices.Index(names, name) }
		if l := (layout{separator, column("fen"), column("moves"), column("rating"), column("themes"), len(names)}); min(l.fen, l.moves, l.rating) >= 0 {
			return &l, true
		}
	}
	return nil, false
}

// guessLayout recognises a row in lichess's order, as in a file that grep has left with no header.
func guessLayout(line string) *layout {
	for _, separator := range separators {
		if found := cells(line, separator); len(found) > 7 && strings.Count(found[1], "/") == 7 {
			return &layout{separator: separator, fen: 1, moves: 2, rating: 3, themes: 7, columns: len(found)}
		}
	}
	return nil
}

func (l *layout) read(text string) (p Puzzle, id ID, err error) {
	row := cells(text, l.separator)
	last := max(l.fen, l.moves, l.rating)
	if unended := !strings.ContainsAny(text, "\r\n"); len(row) <= last || unended && len(row) == last+1 && len(row) < l.columns {
		return p, 0, fmt.Errorf("it has only %d of the %d columns", len(row), l.columns)
	}
	line, err := Puzzle{FEN: row[l.fen], Moves: row[l.moves]}.Line()
	if err != nil {
		return p, 0, err
	}
	p = line.unrated()
	if l.themes >= 0 && l.themes < len(row) {
		p.Themes = knownThemes(row[l.themes])
	}
	p.Rating, err = readRating(row[l.rating])
	return p, line.ID(), err
}

// A spreadsheet may mark off the thousand. No rating is so low that 1.500 could mean one and a half.
var thousand = regexp.MustCompile(`^(\d)[.,'’ ](\d{3}(?:[.,]\d+)?)$`)

func readRating(text string) (int, error) {
	plain := thousand.ReplaceAllString(norm.NFKC.String(text), "$1$2")
	rating, err := strconv.ParseFloat(strings.Replace(plain, ",", ".", 1), 64)
	if err != nil || rating != math.Trunc(rating) || rating < minRating || rating > maxRating {
		return 0, fmt.Errorf("the rating must be a whole number from %d to %d, not %.20q", minRating, maxRating, text)
	}
	return int(rating), nil
}
