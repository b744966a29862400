package sidecar

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/natefinch/atomic"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/archive"
	"github.com/parlormc/parlor/sidecar/internal/broker"
	"github.com/parlormc/parlor/sidecar/internal/store"
)

const (
	stagingFolder = ".restoring"
	asidePrefix   = "before-restore-"
)

// Restoration says what [Restore] may do.
type Restoration struct {
	// Force lets it replace saved games and files. What it replaces is kept in a folder.
	Force bool
	// KeepConfig leaves config.yml as it is, so that the games go to the NATS that it names.
	KeepConfig bool
}

// Restored is what [Restore] did.
type Restored struct {
	Contents
	// Aside is the folder with what was replaced, if anything was.
	Aside string
}

// restoring is one run of [Restore]. Everything is first made ready in a staging folder.
type restoring struct {
	Restoration
	Restored
	dir, staging string
	backup       archive.Archive
}

// Restore puts back what [Backup] returned. It refuses while a sidecar serves
// the same folder or server, and changes nothing if it refuses.
func Restore(ctx context.Context, config Config, backup []byte, how Restoration, games ...game.Game) (Restored, error) {
	config = config.withDefaults()
	a, err := archive.Decode(backup)
	if err != nil {
		return Restored{}, err
	}
	lock, err := occupy(ctx, config.Dir)
	if err != nil {
		return Restored{}, err
	}
	defer lock.Close()
	r := &restoring{how, Restored{Contents: contentsOf(a)}, config.Dir, filepath.Join(config.Dir, stagingFolder), a}
	defer os.RemoveAll(r.staging)
	err = r.run(ctx, config, games)
	return r.Restored, err
}

func (r *restoring) run(ctx context.Context, config Config, games []game.Game) error {
	changed, err := r.stage()
	if err != nil {
		return err
	}
	if !r.KeepConfig {
		config.Dir = r.staging
	}
	own, err := readSettings(config, games)
	if err != nil {
		return err
	}
	if !own.isShared() {
		changed = slices.Insert(changed, 0, broker.StateFolder)
	}
	for _, name := range changed {
		if path := filepath.Join(r.dir, name); exists(path) && !r.Force {
			return r.refusal(path + " is already there")
		}
	}
	config.Dir = r.staging
	if err := withStore(ctx, config, own, func(saved *store.Store) error { return r.fill(ctx, saved, own) }); err != nil {
		return err
	}
	for _, name := range changed {
		if err := r.install(name); err != nil {
			return err
		}
	}
	return nil
}

// stage writes out the backup's files, and returns those that the data folder lacks or has otherwise.
func (r *restoring) stage() (changed []string, err error) {
	if err := errors.Join(os.RemoveAll(r.staging), os.Mkdir(r.staging, 0o750)); err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(r.backup.Files)) {
		file, path := r.backup.Files[name], filepath.Join(r.staging, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), atomic.WriteFile(path, bytes.NewReader(file.Data)), os.Chmod(path, file.Mode)); err != nil {
			return nil, err
		}
		present, err := os.ReadFile(filepath.Join(r.dir, name))
		if differs := err != nil || !bytes.Equal(present, file.Data); differs && (name != configFile || !r.KeepConfig) {
			changed = append(changed, name)
		}
	}
	return changed, nil
}

func (r *restoring) fill(ctx context.Context, saved *store.Store, own settings) error {
	_, err := takeLease(ctx, r.dir, saved, func() error {
		return fmt.Errorf("a sidecar is serving the server %q; stop it, and any that stands by", own.serverID)
	})
	if err != nil {
		return err
	}
	defer saved.ReleaseLease()
	return holding(ctx, saved, func(ctx context.Context) error {
		present, err := saved.Export(ctx)
		if err == nil && len(present.Rooms) > 0 {
			err = r.keepGames(present, own)
		}
		if err != nil {
			return err
		}
		if err := saved.Import(r.backup.Snapshot); err != nil {
			return fmt.Errorf("the restore stopped part way: %w; run it again with --force", err)
		}
		return nil
	})
}

// keepGames makes a backup of the games that a shared NATS is about to lose.
func (r *restoring) keepGames(present store.Snapshot, own settings) error {
	if !r.Force {
		return r.refusal(fmt.Sprintf("NATS already has saved games of the server %q", own.serverID))
	}
	a := archive.Archive{Made: time.Now().UTC(), Snapshot: present, Files: map[string]archive.File{}}
	if err := gather(os.DirFS(r.dir), ".", a.Files); err != nil {
		return err
	}
	data, err := a.Encode()
	if err != nil {
		return err
	}
	path, err := r.aside("backup.zip")
	if err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}

func (r *restoring) install(name string) error {
	path := filepath.Join(r.dir, name)
	if exists(path) {
		kept, err := r.aside(name)
		if err != nil {
			return err
		}
		if err := os.Rename(path, kept); err != nil {
			return err
		}
	}
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), os.Rename(filepath.Join(r.staging, name), path))
}

// aside returns where to keep something that is replaced.
func (r *restoring) aside(name string) (path string, err error) {
	if r.Aside == "" {
		if r.Aside, err = os.MkdirTemp(r.dir, asidePrefix+time.Now().Format("2006-01-02-")); err != nil {
			return "", err
		}
	}
	path = filepath.Join(r.Aside, name)
	return path, os.MkdirAll(filepath.Dir(path), 0o750)
}

func (r *restoring) refusal(obstacle string) error {
	return fmt.Errorf("%s, so nothing was restored; add --force to replace it and keep a copy in %s", obstacle, r.dir)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
