package puzzle_test

import (
	"context"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/parlormc/parlor/pkg/chesscraft/puzzle"
)

func mustImport(t *testing.T, library puzzle.Library, text string, want puzzle.Tally) {
	t.Helper()
	if got, err := library.Import(t.Context(), strings.NewReader(text), func(puzzle.Row) {}); err != nil || got != want {
		t.Fatalf("got %+v (%v), want %+v", got, err, want)
	}
}

func wantAround(t *testing.T, library puzzle.Library, rating, unwanted int, want ...int) {
	t.Helper()
	found, err := library.Around(rating, 0, func(e puzzle.Entry) bool { return e.Rating != unwanted })
	var got []int
	for _, entry := range found {
		got = append(got, entry.Rating)
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("around %d: got %v (%v), want %v", rating, got, err, want)
	}
}

func TestImportingAddsEachPuzzleOnce(t *testing.T) {
	library := puzzle.Library{Dir: t.TempDir()}
	wantAround(t, library, 1000, 0)
	mustImport(t, library, header+mateRow+mateRow+"nonsense\n", puzzle.Tally{Taken: 1, Known: 1, Refused: 1, Total: 1})
	mustImport(t, library, strings.ReplaceAll(sample, "00012", "12"), puzzle.Tally{Taken: 1, Known: 1, Total: 2})
	mustImport(t, library, sample, puzzle.Tally{Known: 2, Total: 2})
	wantAround(t, library, 1000, 0, 1500, 650)
	wantAround(t, library, 2000, 0, 1500)
	wantAround(t, library, 2000, 1500, 650)
}

func TestAnImportThatDoesNotEndChangesNothing(t *testing.T) {
	library := puzzle.Library{Dir: t.TempDir()}
	mustImport(t, library, header+mateRow, puzzle.Tally{Taken: 1, Total: 1})

	broken := io.MultiReader(strings.NewReader(sample), iotest.ErrReader(os.ErrDeadlineExceeded))
	if _, err := library.Import(t.Context(), broken, func(puzzle.Row) {}); err == nil {
		t.Error("a file that can't be read was imported")
	}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	_, err := library.Import(ctx, strings.NewReader(header+forkRow), func(puzzle.Row) {
		wantAround(t, library, 1000, 0, 650)
		if _, err := library.Import(ctx, strings.NewReader(sample), nil); err == nil || !strings.Contains(err.Error(), "another import") {
			t.Errorf("a second import at once: %v", err)
		}
		interrupt()
	})
	if err == nil {
		t.Error("an interrupted import succeeded")
	}
	wantAround(t, library, 1000, 0, 650)

	// This is what a killed import leaves.
	if err := os.WriteFile(library.Path()+".importing", []byte("half a database"), 0o600); err != nil {
		t.Fatal(err)
	}
	mustImport(t, library, sample, puzzle.Tally{Taken: 1, Known: 1, Total: 2})
}

func TestADamagedLibraryIsLeftAlone(t *testing.T) {
	library, damaged := puzzle.Library{Dir: t.TempDir()}, strings.Repeat("damaged", 1000)
	if err := os.WriteFile(library.Path(), []byte(damaged), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := library.Import(t.Context(), strings.NewReader(sample), func(puzzle.Row) {})
	if left, _ := os.ReadFile(library.Path()); err == nil || !strings.Contains(err.Error(), "is damaged; restore it") || string(left) != damaged {
		t.Errorf("got %v, and %d bytes are left", err, len(left))
	}
}
