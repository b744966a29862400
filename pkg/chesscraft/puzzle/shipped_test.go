package puzzle

import (
	"errors"
	"io/fs"
	"math"
	"os"
	"strings"
	"testing"
)

func TestTheShippedPuzzlesAreSoundAndVaried(t *testing.T) {
	all := Shipped()
	if rows := strings.Count(shippedCSV, "\n") - 1; len(all) != rows || rows < 300 {
		t.Fatalf("%d of %d rows were read", len(all), rows)
	}
	ids, shown, bands := map[ID]bool{}, map[string]int{}, map[int]int{}
	for _, entry := range all {
		line, err := entry.Line()
		if err != nil || ids[entry.ID] {
			t.Fatalf("%v is there twice, or is not legal: %v", entry, err)
		}
		if line.Puzzle() != entry.Puzzle {
			t.Errorf("%v is out of date: the generator would write %v", entry.Puzzle, line.Puzzle())
		}
		ids[entry.ID] = true
		bands[min(max(entry.Rating/300, 2), 5)]++
		for theme := range strings.FieldsSeq(entry.Themes) {
			shown[theme]++
		}
	}
	for band := 2; band <= 5; band++ {
		if bands[band] < 10 {
			t.Errorf("only %d puzzles are rated about %d", bands[band], band*300+150)
		}
	}
	if len(shown) < 8 {
		t.Errorf("the themes are only %v", shown)
	}
}

// The file is some of lichess's own, which is not part of this repository.
func TestLichessPuzzlesAreReadAndRatedAlike(t *testing.T) {
	file, err := os.Open("../../../../shared/testdata/lichess-puzzles.csv")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the sample of lichess's puzzles is not here")
	}
	defer file.Close()
	rows, missedBy := 0.0, 0.0
	err = ReadCSV(file, func(row Row) error {
		if row.Err == nil {
			line, _ := row.Puzzle.Line()
			rows, missedBy = rows+1, missedBy+math.Abs(float64(line.rating()-row.Puzzle.Rating))
		}
		return row.Err
	})
	t.Logf("the estimates for %.0f puzzles are %.0f out on average", rows, missedBy/rows)
	if err != nil || rows == 0 || missedBy/rows > 350 {
		t.Errorf("that is too far out, or a row was refused: %v", err)
	}
}
