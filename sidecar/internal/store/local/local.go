// Package local keeps one server's state in SQLite, in a folder that opens even
// after it was copied in use. The caller keeps other writers out of the folder.
package local

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/internal/sqlite"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/sidecar/internal/store"
)

// Folder is where the store is, in the folder of state.
const Folder = "sqlite"

const (
	draftFolder = "draft"
	roomsFile   = "rooms.db"
	resultsFile = "results.db"
)

// Config is what a [Store] is made from.
type Config struct {
	// Dir is the folder of state.
	Dir string
	// Server is the id that rooms are filed under.
	Server string
	Log    *slog.Logger
	// Damaged is told of damage that is found while the store is open. Opening it again mends that.
	Damaged func(error)
}

func (c Config) path(names ...string) string {
	return filepath.Join(c.Dir, Folder, filepath.Join(names...))
}

// Store implements [store.Store].
type Store struct {
	store.Writer
	config Config
	rooms  *sqlite.DB
	index  *results.Index
	copy   *resultsCopy

	// changed and grown say that the rooms have since the last snapshot.
	changed, grown atomic.Bool
	// known are the rooms that are not new. It may be used only in a transaction.
	known map[game.RoomID]bool
	// setAside counts the damaged rooms that no snapshot could mend.
	setAside     int
	stop         context.CancelFunc
	snapshotting sync.WaitGroup
}

// Open makes the store if it is not there, from that of 0.1.0 if there is one, and mends it if it is damaged.
func (c Config) Open() (*Store, error) {
	if err := c.prepare(); err != nil {
		return nil, err
	}
	found, err := c.recoverRooms()
	if err != nil {
		return nil, err
	}
	s := &Store{config: c, setAside: len(found.damaged), known: map[game.RoomID]bool{}}
	if s.rooms, err = schema().Open(c.path(roomsFile), sqlite.Synced); err != nil {
		return nil, err
	}
	if err = s.mendRooms(found); err == nil {
		err = s.rooms.Do(func(tx *sqlite.Tx) { write(tx, c.Server) })
	}
	if err == nil {
		err = s.openResults()
	}
	if err != nil {
		s.rooms.Close()
		return nil, err
	}
	s.Commit = s.commit
	s.changed.Store(true)
	s.grown.Store(true)
	ctx, stop := context.WithCancel(context.Background())
	s.stop = stop
	s.snapshotting.Go(func() { s.keepSnapshots(ctx) })
	return s, nil
}

// Close takes a last snapshot.
func (s *Store) Close() {
	s.stop()
	s.snapshotting.Wait()
	s.index.Close()
	s.rooms.Close()
	// An owner may have removed it with the old files.
	_ = s.config.barVersion1()
}

func (s *Store) do(work func(*sqlite.Tx)) error {
	err := s.rooms.Do(work)
	if errors.Is(err, sqlite.ErrDamaged) {
		s.config.Damaged(err)
	}
	return err
}

// Index returns the results.
func (s *Store) Index() *results.Index { return s.index }

// AddResult returns once a result is on disk, from this call or an earlier one.
func (s *Store) AddResult(topic, id string, result []byte) error {
	err := s.index.Add(results.Result{Topic: topic, ID: id, Data: result})
	if err == nil {
		err = s.copy.follow(s.index)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", store.ErrInDoubt, err)
	}
	return nil
}

// Create makes a store, whole or not at all, where there is none. It has the rooms of some servers, and the results of one source.
func (c Config) Create(rooms map[string]store.Source, history store.Source, scorings []standings.Scoring) error {
	draft := Config{Dir: filepath.Join(c.Dir, draftFolder), Log: c.Log, Damaged: func(error) {}}
	defer os.RemoveAll(draft.Dir)
	if err := errors.Join(os.RemoveAll(draft.path()), os.MkdirAll(draft.path(snapshotsFolder), 0o700)); err != nil {
		return err
	}
	if err := draft.fill(rooms, history, scorings); err != nil {
		return err
	}
	// Release 0.1.0 must be barred before there is anything for it to miss.
	if err := errors.Join(syncFolder(draft.path()), c.barVersion1()); err != nil {
		return err
	}
	return errors.Join(os.Rename(draft.path(), c.path()), syncFolder(c.Dir))
}

func (c Config) fill(rooms map[string]store.Source, history store.Source, scorings []standings.Scoring) error {
	db, err := schema().Open(c.path(roomsFile), sqlite.Synced)
	if err != nil {
		return err
	}
	defer db.Close()
	err = db.Do(func(tx *sqlite.Tx) {
		for server, source := range rooms {
			tx.Fail(source.EachRoom(func(r store.Room) error {
				write(tx, server, r.Compressed())
				return nil
			}))
		}
	})
	if err != nil {
		return err
	}
	index, err := c.results().Open()
	if err != nil {
		return err
	}
	defer index.Close()
	if history != nil {
		if err := errors.Join(index.AddAll(history.EachResult), index.Score(scorings)); err != nil {
			return err
		}
	}
	return errors.Join((&resultsCopy{path: c.copyPath()}).follow(index), c.snapshot(0))
}

func (c Config) results() results.Config {
	return results.Config{Path: c.path(resultsFile), Log: c.Log, Damaged: c.Damaged}
}

// syncFolder makes new names in a folder outlast a power cut. Windows can't, and needn't.
func syncFolder(path string) error {
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	_ = folder.Sync()
	return folder.Close()
}

// EachRoom implements [store.Source], for a store that may be open in another process.
func (c Config) EachRoom(visit func(store.Room) error) error {
	return schema().Read(c.path(roomsFile), sqlite.ReadOnly, func(tx *sqlite.Tx) {
		tx.Verify(sumsAgree)
		k, found := key{server: c.Server}, false
		for range tx.Query("SELECT kind, name FROM rooms WHERE server = ? AND blob = ''", c.Server).Each(&k.Kind, &k.Name) {
			room, _ := roomOf(tx, k)
			tx.Fail(visit(room))
			found = true
		}
		if !found && tx.Query("SELECT 1 FROM rooms").Scan(new(int)) {
			tx.Fail(store.ErrUnused)
		}
	})
}

// EachResult implements [store.Source].
func (c Config) EachResult(visit func(results.Result) error) error {
	return results.Export(c.path(resultsFile), visit)
}
