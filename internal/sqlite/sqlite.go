// Package sqlite opens Parlor's databases, and sorts their failures into those of
// the disk and those of the file. It is the only package that imports the driver.
package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"sync"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

var (
	// ErrDisk is a failure that may pass without any change to the file.
	ErrDisk = errors.New("the disk is full or failing, or this user may not write to it")
	// ErrDamaged says that a file can't be trusted.
	ErrDamaged = errors.New("the file is damaged")
	// ErrLater refuses a file of a later format.
	ErrLater = errors.New("it was saved by a later version of Parlor; upgrade, or restore a backup")
)

// Mode is a way to open a file.
type Mode string

// The modes.
const (
	// Synced makes the file if it is not there, and returns from each write once that is on disk.
	// Write something at once, by which readers know that the file is in use.
	Synced Mode = "_journal_mode=WAL&_synchronous=FULL&_pragma=journal_size_limit(8388608)"
	// ReadOnly is for a file that another connection or process may be writing.
	ReadOnly Mode = "mode=ro"
	// Memory makes no file.
	Memory Mode = "mode=memory"
)

// Schema makes the tables of a new database, and names their format.
type Schema struct {
	Format int
	SQL    string
}

// DB is one connection, whose users take turns.
type DB struct {
	pool *sql.DB
	conn *sql.Conn

	mu         sync.Mutex
	statements map[string]*sql.Stmt
}

// Open returns a database that has the schema. [DB.Close] must follow.
func (s Schema) Open(path string, mode Mode) (*DB, error) {
	// As SQLite's own builds do, which spares a commit the file's times. Where it can't be had, fsync does as well.
	_, _ = driver.Fdatasync(true)
	options := "?_busy_timeout=5000&" + string(mode)
	// A file with an empty log is not in use. Reading it then needs no file beside it, which a full disk would refuse.
	if log, err := os.Stat(path + "-wal"); mode == ReadOnly && (err != nil || log.Size() == 0) {
		options += "&immutable=1"
	}
	pool, err := sql.Open("sqlite", "file:"+url.PathEscape(filepath.ToSlash(path))+options)
	if err != nil {
		return nil, err
	}
	db := &DB{pool: pool, statements: map[string]*sql.Stmt{}}
	if db.conn, err = pool.Conn(context.Background()); err != nil {
		return nil, fmt.Errorf("%s: %w", path, errors.Join(classify(err), pool.Close()))
	}
	err = db.Do(func(tx *Tx) {
		var format int
		switch tx.Query("PRAGMA user_version").Scan(&format); {
		// A far greater number is a damaged one.
		case format > s.Format && format < s.Format+10:
			tx.Fail(ErrLater)
		case format == 0 && mode != ReadOnly:
			tx.Exec(fmt.Sprint(s.SQL, "PRAGMA user_version = ", s.Format))
		case format != s.Format:
			tx.Fail(ErrDamaged)
		}
	})
	if err != nil {
		db.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return db, nil
}

// Read runs one transaction on a file.
func (s Schema) Read(path string, mode Mode, work func(*Tx)) error {
	db, err := s.Open(path, mode)
	if err != nil {
		return err
	}
	defer db.Close()
	if err := db.Do(work); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// Close waits for the transaction in hand.
func (db *DB) Close() {
	db.mu.Lock()
	defer db.mu.Unlock()
	for _, statement := range db.statements {
		_ = statement.Close()
	}
	_, _ = db.conn.Close(), db.pool.Close()
}

// Do runs a transaction, which is undone at its first failure.
func (db *DB) Do(work func(*Tx)) error { return db.DoContext(context.Background(), work) }

// DoContext is [DB.Do] for long work. Once ctx has stopped it, the database must be closed.
func (db *DB) DoContext(ctx context.Context, work func(*Tx)) error {
	db.mu.Lock()
	defer db.mu.Unlock()
	tx, committed := &Tx{ctx: ctx, db: db}, false
	defer func() {
		if !committed {
			// After some failures SQLite has rolled back by itself.
			_, _ = db.conn.ExecContext(ctx, "ROLLBACK")
		}
	}()
	tx.Exec("BEGIN")
	work(tx)
	tx.Exec("COMMIT")
	committed = tx.err == nil
	return tx.err
}

// CopyTo writes the database, as it is at one moment, to a new file. That is not synced.
func (db *DB) CopyTo(path string) error {
	db.mu.Lock()
	defer db.mu.Unlock()
	_, err := db.conn.ExecContext(context.Background(), "VACUUM INTO ?", path)
	return classify(err)
}

// Tx is a transaction. After its first failure it does nothing, and finds no rows.
type Tx struct {
	ctx context.Context
	db  *DB
	err error
}

// Fail ends the transaction with an error, unless that is nil.
func (tx *Tx) Fail(err error) { tx.err = cmp.Or(tx.err, err) }

func (tx *Tx) prepare(query string) *sql.Stmt {
	if tx.err == nil && tx.db.statements[query] == nil {
		if statement, err := tx.db.conn.PrepareContext(tx.ctx, query); err == nil {
			tx.db.statements[query] = statement
		} else {
			tx.Fail(classify(err))
		}
	}
	return tx.db.statements[query]
}

// Exec runs statements that return no rows.
func (tx *Tx) Exec(query string, args ...any) {
	if statement := tx.prepare(query); tx.err == nil {
		_, err := statement.ExecContext(tx.ctx, args...)
		tx.Fail(classify(err))
	}
}

// Verify fails the transaction unless each query gives one true value. It checks SQLite's own structures first.
func (tx *Tx) Verify(queries ...string) {
	for _, query := range append([]string{"SELECT integrity_check = 'ok' FROM pragma_integrity_check"}, queries...) {
		var sound bool
		if tx.Query(query).Scan(&sound); !sound {
			tx.Fail(fmt.Errorf("%w: its parts don't agree", ErrDamaged))
		}
	}
}

// Rows is a query that has yet to be run.
type Rows struct {
	tx    *Tx
	query string
	args  []any
}

// Query returns the rows of a statement.
func (tx *Tx) Query(query string, args ...any) Rows { return Rows{tx, query, args} }

// Each reads one row after another into some variables.
func (r Rows) Each(into ...any) func(yield func() bool) {
	return func(yield func() bool) {
		statement := r.tx.prepare(r.query)
		if r.tx.err != nil {
			return
		}
		rows, err := statement.QueryContext(r.tx.ctx, r.args...)
		if err != nil {
			r.tx.Fail(classify(err))
			return
		}
		defer rows.Close()
		for r.tx.err == nil && rows.Next() {
			if err := rows.Scan(into...); err != nil {
				r.tx.Fail(fmt.Errorf("%w: %w", ErrDamaged, err))
			} else if !yield() {
				return
			}
		}
		r.tx.Fail(classify(rows.Err()))
	}
}

// Scan reads the first row, and reports whether there is one.
func (r Rows) Scan(into ...any) bool {
	for range r.Each(into...) {
		return true
	}
	return false
}

func classify(err error) error {
	failure, ok := errors.AsType[*driver.Error](err)
	if !ok {
		return err
	}
	switch failure.Code() & 0xff {
	case codes.SQLITE_FULL, codes.SQLITE_IOERR, codes.SQLITE_CANTOPEN, codes.SQLITE_READONLY, codes.SQLITE_PERM, codes.SQLITE_BUSY:
		return fmt.Errorf("%w: %w", ErrDisk, err)
	// Parlor's statements are fixed, so one that fails has met a schema or a row that Parlor did not write.
	case codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB, codes.SQLITE_ERROR, codes.SQLITE_CONSTRAINT:
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return err
}
