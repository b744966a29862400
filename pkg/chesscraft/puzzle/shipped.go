package puzzle

import (
	_ "embed" // for the puzzles
	"strings"
	"sync"
)

// The command computer/mine writes this file.
//
//go:embed shipped.csv
var shippedCSV string

// Shipped returns the puzzles that come with Parlor. Callers must not change them.
var Shipped = sync.OnceValue(func() (entries []Entry) {
	// A test shows that every row is sound.
	_ = ReadCSV(strings.NewReader(shippedCSV), func(row Row) error {
		entries = append(entries, Entry{row.ID, row.Puzzle})
		return row.Err
	})
	return entries
})
