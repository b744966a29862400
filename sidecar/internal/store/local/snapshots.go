package local

import (
	"context"
	"errors"
	"math/bits"
	"os"
	"slices"
	"time"

	"github.com/parlormc/parlor/internal/sqlite"
)

const (
	snapshotsFolder = "snapshots"
	// snapshotEvery is the most play that going back to a snapshot costs, unless the rooms are very many.
	snapshotEvery = 10 * time.Second
	// snapshotRest is how many times as long as a snapshot took goes by before the next.
	snapshotRest = 50
)

// snapshotAges says how old each snapshot gets. Their names are fixed, since a
// program that lists the folder long before it reads would miss any new one.
func snapshotAges() map[string]time.Duration {
	return map[string]time.Duration{"latest.db": 0, "minute.db": time.Minute, "hour.db": time.Hour}
}

// keepSnapshots takes one soon after a room is made, at intervals while rooms change, and at the end.
func (s *Store) keepSnapshots(ctx context.Context) {
	var last time.Time
	var failing bool
	for rest := time.Second; ctx.Err() == nil; {
		select {
		case <-ctx.Done():
		case <-time.After(rest):
		}
		if due := ctx.Err() != nil || s.grown.Swap(false) || time.Since(last) >= snapshotEvery; !due || !s.changed.Swap(false) {
			rest = time.Second
			continue
		}
		last = time.Now()
		err := s.config.snapshot(s.setAside)
		switch rest = max(time.Second, snapshotRest*time.Since(last)); {
		case errors.Is(err, sqlite.ErrDamaged):
			s.config.Damaged(err)
		case err != nil && !failing:
			s.config.Log.Warn("A snapshot of the saved games could not be written; check the disk's free space", "cause", err)
		}
		if failing = err != nil; failing {
			s.changed.Store(true)
		}
	}
}

// snapshot replaces those that are due, unless more rooms are damaged than are known to be.
func (c Config) snapshot(knownDamage int) error {
	live, err := schema().Open(c.path(roomsFile), sqlite.ReadOnly)
	if err != nil {
		return err
	}
	defer live.Close()
	next := c.path(snapshotsFolder, "next.tmp")
	defer os.Remove(next)
	for name, age := range snapshotAges() {
		path := c.path(snapshotsFolder, name)
		if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()).Abs() < age {
			continue
		}
		if err := errors.Join(os.RemoveAll(next), live.CopyTo(next)); err != nil {
			return err
		}
		if found, err := inspect(next); err != nil {
			return err
		} else if len(found.damaged) > knownDamage {
			return sqlite.ErrDamaged
		}
		if err := padAndSync(next); err != nil {
			return err
		}
		if err := os.Rename(next, path); err != nil {
			return err
		}
	}
	return nil
}

// padAndSync keeps a file's length steady, since some archivers read only as much as they listed.
func padAndSync(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	return errors.Join(file.Truncate(1<<bits.Len64(uint64(info.Size()))), file.Sync())
}

// soundSnapshots returns them, the newest first.
func (c Config) soundSnapshots() (sound []condition) {
	for name := range snapshotAges() {
		if found, err := inspect(c.path(snapshotsFolder, name)); err == nil {
			sound = append(sound, found)
		}
	}
	slices.SortFunc(sound, func(a, b condition) int { return b.commits - a.commits })
	return sound
}
