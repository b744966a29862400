package puzzle

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"github.com/parlormc/parlor/internal/sqlite"
)

const (
	// drafting is for a file that is thrown away unless it is finished, and so needs no journal.
	drafting sqlite.Mode = "_pragma=journal_mode(OFF)&_pragma=synchronous(OFF)&_pragma=cache_size(-32768)"
	// maxPassed bounds how many unwanted puzzles a search passes over, on each side of a rating.
	maxPassed = 1000
)

func schema() sqlite.Schema {
	return sqlite.Schema{Format: 1, SQL: `
CREATE TABLE puzzles (id INTEGER PRIMARY KEY, rating INT, fen TEXT, moves TEXT, themes TEXT);
CREATE INDEX puzzles_by_rating ON puzzles (rating);
`}
}

// Entry is a puzzle with its identity.
type Entry struct {
	ID ID `json:"id"`
	Puzzle
}

// Library is the puzzles that an owner has imported, in one SQLite file. The
// file is never changed, only replaced, so a running game and a backup always read a whole one.
type Library struct {
	// Dir is the sidecar's data folder.
	Dir string
}

// Path returns where the file is, or will be.
func (l Library) Path() string { return filepath.Join(l.Dir, "chess-puzzles.db") }

// Around returns the nearest wanted puzzle on each side of a rating, where there
// is one. Among those of that very rating, the search starts from the ID pivot.
func (l Library) Around(rating int, pivot ID, wanted func(Entry) bool) (found []Entry, err error) {
	if _, err := os.Stat(l.Path()); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	const columns = "SELECT id, rating, fen, moves, themes FROM puzzles WHERE "
	err = schema().Read(l.Path(), sqlite.ReadOnly, func(tx *sqlite.Tx) {
		for _, side := range []string{
			"(rating, id) >= (?, ?) ORDER BY rating, id LIMIT ?",
			"(rating, id) < (?, ?) ORDER BY rating DESC, id DESC LIMIT ?",
		} {
			var e Entry
			for range tx.Query(columns+side, rating, int64(pivot), maxPassed).Each(&e.ID, &e.Rating, &e.FEN, &e.Moves, &e.Themes) {
				if wanted(e) {
					found = append(found, e)
					break
				}
			}
		}
	})
	return found, err
}

// Tally counts the rows of an import.
type Tally struct {
	// Taken are new, Known were in the library or earlier in the file, and Refused could not be read.
	Taken, Known, Refused int
	// Total is how many the library now has.
	Total int
}

// Import adds the puzzles in a file that [ReadCSV] reads, and shows each row to
// watch. If it fails, or ctx ends, the library stays as it was.
func (l Library) Import(ctx context.Context, file io.Reader, watch func(Row)) (Tally, error) {
	lock := flock.New(filepath.Join(l.Dir, "chess-puzzles.lock"))
	defer lock.Close()
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return Tally{}, fmt.Errorf("%w; run this as the sidecar's user", err)
	case !locked:
		return Tally{}, errors.New("another import into this folder is running; wait for it to end")
	}
	draft, err := os.Create(l.Path() + ".importing")
	if err != nil {
		return Tally{}, err
	}
	defer os.Remove(draft.Name())
	defer draft.Close()
	if err := l.copyTo(draft); err != nil {
		return Tally{}, err
	}
	tally, err := l.add(ctx, draft.Name(), file, watch)
	if err != nil || tally.Taken == 0 {
		return tally, err
	}
	if err := errors.Join(draft.Sync(), draft.Close()); err != nil {
		return tally, err
	}
	return tally, atomic.ReplaceFile(draft.Name(), l.Path())
}

func (l Library) copyTo(draft io.Writer) error {
	old, err := os.Open(l.Path())
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer old.Close()
	_, err = io.Copy(draft, old)
	return err
}

func (l Library) add(ctx context.Context, draft string, file io.Reader, watch func(Row)) (tally Tally, err error) {
	db, err := schema().Open(draft, drafting)
	if err == nil {
		defer db.Close()
		sound := 0
		err = db.Do(func(tx *sqlite.Tx) {
			tx.Fail(ReadCSV(file, func(row Row) error {
				watch(row)
				if row.Err != nil {
					tally.Refused++
					return ctx.Err()
				}
				sound++
				p := row.Puzzle
				tx.Exec("INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?, ?, ?)", int64(row.ID), p.Rating, p.FEN, p.Moves, p.Themes)
				// A failed transaction finds no rows, and keeps its first error.
				if !tx.Query("SELECT total_changes()").Scan(&tally.Taken) {
					return io.ErrShortWrite
				}
				tally.Known = sound - tally.Taken
				return ctx.Err()
			}))
			tx.Query("SELECT count(*) FROM puzzles").Scan(&tally.Total)
		})
	}
	if errors.Is(err, sqlite.ErrDamaged) {
		err = fmt.Errorf("%s is damaged; restore it from a backup, or delete it and import its puzzles again", l.Path())
	}
	return tally, err
}
