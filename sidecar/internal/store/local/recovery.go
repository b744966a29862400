package local

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/natefinch/atomic"

	"github.com/parlormc/parlor/internal/sqlite"
	"github.com/parlormc/parlor/sidecar/internal/store"
)

const (
	damagedFolder = "damaged"
	recoveryFile  = "recovery.json"
)

// Recovery is what was done about a damaged file. It is kept beside that file, until the owner removes both.
type Recovery struct {
	// Folder has the file as it was found.
	Folder string `json:"-"`
	// Back is the time that the rooms went back to, and Lost how much play that undid. Both are zero if the file was that of results.
	Back time.Time     `json:"back,omitzero"`
	Lost time.Duration `json:"lost,omitempty"`
	// Room is the only one that went back, if not all did.
	Room string `json:"room,omitempty"`
	// Results counts those that were read from their snapshot.
	Results int `json:"results,omitempty"`
}

// Recoveries returns those that the owner has not yet cleared away, oldest first.
func (c Config) Recoveries() (all []Recovery) {
	folders, _ := os.ReadDir(c.path(damagedFolder))
	for _, folder := range folders {
		r := Recovery{Folder: c.path(damagedFolder, folder.Name())}
		if data, err := os.ReadFile(filepath.Join(r.Folder, recoveryFile)); err == nil && json.Unmarshal(data, &r) == nil {
			all = append(all, r)
		}
	}
	return all
}

func (r Recovery) save() error {
	data, err := json.Marshal(r)
	return errors.Join(err, atomic.WriteFile(filepath.Join(r.Folder, recoveryFile), bytes.NewReader(data)))
}

// begin makes a recovery's folder and notes it there. Then it moves in the files whose names start with a prefix, if there is one.
func (c Config) begin(r *Recovery, prefix string) (err error) {
	if err := os.MkdirAll(c.path(damagedFolder), 0o700); err != nil {
		return err
	}
	if r.Folder, err = os.MkdirTemp(c.path(damagedFolder), time.Now().UTC().Format("2006-01-02-150405-")); err != nil {
		return err
	}
	err = r.save()
	files, _ := os.ReadDir(c.path())
	// The database goes last, so that no log is left to be applied to its successor.
	for i := len(files) - 1; i >= 0 && err == nil && prefix != ""; i-- {
		if name := files[i].Name(); strings.HasPrefix(name, prefix) {
			err = os.Rename(c.path(name), filepath.Join(r.Folder, name))
		}
	}
	return err
}

// Check looks for damage to the rooms, and changes nothing.
func (c Config) Check() error {
	if !c.Exists() {
		return nil
	}
	found, err := inspect(c.path(roomsFile))
	if err == nil && len(found.damaged) > 0 {
		err = fmt.Errorf("%s: %w at %s", found.path, sqlite.ErrDamaged, found.damaged[0])
	}
	return err
}

// recoverRooms puts the newest sound snapshot in place of a file that is damaged, missing
// or older than it, and returns the condition of what is then there.
func (c Config) recoverRooms() (condition, error) {
	path := c.path(roomsFile)
	var written time.Time
	for _, name := range []string{path, path + "-wal"} {
		if info, err := os.Stat(name); err == nil && info.ModTime().After(written) {
			written = info.ModTime()
		}
	}
	live, err := condition{}, sqlite.ErrDamaged
	if exists(path) {
		live, err = inspect(path)
	}
	if err != nil && !errors.Is(err, sqlite.ErrDamaged) {
		return live, err
	}
	snapshots := c.soundSnapshots()
	switch {
	case err == nil && (len(snapshots) == 0 || live.commits >= snapshots[0].commits):
		return live, nil
	case len(snapshots) == 0:
		return live, fmt.Errorf("%s is damaged or missing, and so is every snapshot of it; nothing was changed. Restore a backup", path)
	}
	newest := snapshots[0]
	// A file that can't say when it was last written is taken at its time on disk.
	if !live.saved.After(newest.saved) {
		live.saved = written
	}
	if err := c.begin(&Recovery{Back: newest.saved, Lost: max(live.saved.Sub(newest.saved), snapshotEvery)}, roomsFile); err != nil {
		return live, err
	}
	snapshot, err := os.Open(newest.path)
	if err != nil {
		return live, err
	}
	defer snapshot.Close()
	return newest, atomic.WriteFile(path, snapshot)
}

// mendRooms takes each damaged room from the newest snapshot that has it whole. The engine sets aside any that none has.
func (s *Store) mendRooms(live condition) error {
	for _, k := range live.damaged {
		for _, snapshot := range s.config.soundSnapshots() {
			var room store.Room
			var sound bool
			if schema().Read(snapshot.path, sqlite.ReadOnly, func(tx *sqlite.Tx) { room, sound = roomOf(tx, k) }) != nil || !sound {
				continue
			}
			r := Recovery{Back: snapshot.saved, Lost: max(live.saved.Sub(snapshot.saved), 0), Room: k.String()}
			if err := s.config.begin(&r, ""); err != nil {
				return err
			}
			if err := s.rooms.CopyTo(filepath.Join(r.Folder, roomsFile)); err != nil {
				return errors.Join(err, os.RemoveAll(r.Folder))
			}
			if err := s.rooms.Do(func(tx *sqlite.Tx) { write(tx, k.server, store.Room{ID: k.RoomID}, room.Compressed()) }); err != nil {
				return err
			}
			s.setAside--
			break
		}
	}
	return nil
}

// openResults reads them again from their snapshot if their file is damaged or missing.
func (s *Store) openResults() (err error) {
	c := s.config
	open := func() (read int, err error) {
		if s.index, err = c.results().Open(); err != nil {
			return 0, err
		}
		s.copy = &resultsCopy{path: c.copyPath()}
		if read, err = s.copy.reconcile(s.index); err != nil {
			s.index.Close()
		}
		return read, err
	}
	if exists(c.path(resultsFile)) {
		if _, err := open(); !errors.Is(err, sqlite.ErrDamaged) {
			return err
		}
	}
	c.Log.Warn("Reading the results again from their snapshot, which takes a minute or two for each million")
	var r Recovery
	if err := c.begin(&r, resultsFile); err != nil {
		return err
	}
	if r.Results, err = open(); err != nil {
		return err
	}
	// The count is only for the report.
	_ = r.save()
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
