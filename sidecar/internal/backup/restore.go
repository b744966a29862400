package backup

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/natefinch/atomic"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/sidecar/internal/archive"
	"github.com/parlormc/parlor/sidecar/internal/broker"
	"github.com/parlormc/parlor/sidecar/internal/private"
	"github.com/parlormc/parlor/sidecar/internal/setup"
	"github.com/parlormc/parlor/sidecar/internal/store"
	"github.com/parlormc/parlor/sidecar/internal/store/shared"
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
	archive.Contents
	// Aside is the folder with what was replaced, if anything was.
	Aside string
}

// restoring is one run of [Restore]. Everything is first made ready in a staging folder.
type restoring struct {
	Restoration
	Restored
	dir, staging string
	backup       *archive.Reader
}

// Restore puts back what [Write] wrote. It refuses while a sidecar serves
// the same folder or server, and changes nothing if it refuses.
func Restore(ctx context.Context, config setup.Config, backup io.ReaderAt, size int64, how Restoration, games ...game.Game) (Restored, error) {
	a, err := archive.Open(backup, size)
	if err != nil {
		return Restored{}, err
	}
	lock, err := setup.LockFolder(ctx, config.Dir)
	if err != nil {
		return Restored{}, err
	}
	defer lock.Close()
	r := &restoring{how, Restored{Contents: a.Contents}, config.Dir, filepath.Join(config.Dir, stagingFolder), a}
	defer os.RemoveAll(r.staging)
	err = r.run(ctx, config, games)
	return r.Restored, err
}

func (r *restoring) run(ctx context.Context, config setup.Config, games []game.Game) error {
	changed, err := r.stage()
	if err != nil {
		return err
	}
	if !r.KeepConfig {
		config.Dir = r.staging
	}
	own, err := setup.ReadSettings(config, games)
	if err != nil {
		return err
	}
	if !own.IsShared() {
		changed = slices.Insert(changed, 0, broker.StateFolder)
	}
	for _, name := range changed {
		if path := filepath.Join(r.dir, name); exists(path) && !r.Force {
			return r.refusal(path + " is already there")
		}
	}
	config.Dir = r.staging
	if own.IsShared() {
		err = withShared(ctx, config, own, func(saved *shared.Store) error { return r.fill(ctx, saved, own) })
	} else {
		err = setup.LocalStore(config, own).Create(map[string]store.Source{own.ServerID: r.backup}, r.backup, standings.ScoringsOf(games))
	}
	if err != nil {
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
	err = r.backup.EachFile(func(name string, mode fs.FileMode, content io.Reader) error {
		path := filepath.Join(r.staging, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), atomic.WriteFile(path, content), os.Chmod(path, mode)); err != nil {
			return err
		}
		if digest(path) != digest(filepath.Join(r.dir, name)) && (name != setup.ConfigFile || !r.KeepConfig) {
			changed = append(changed, name)
		}
		return nil
	})
	return changed, err
}

// digest is empty for a file that can't be read.
func digest(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return ""
	}
	return string(sum.Sum(nil))
}

func (r *restoring) fill(ctx context.Context, saved *shared.Store, own setup.Settings) error {
	_, err := setup.TakeLease(ctx, r.dir, saved, func() error {
		return fmt.Errorf("a sidecar is serving the server %q; stop it, and any that stands by", own.ServerID)
	})
	if err != nil {
		return err
	}
	defer saved.ReleaseLease()
	return setup.HoldLease(ctx, saved, func(context.Context) error {
		if err := r.keepGames(saved, own); err != nil {
			return err
		}
		if err := saved.Import(r.backup); err != nil {
			return fmt.Errorf("the restore stopped part way: %w; run it again with --force", err)
		}
		return nil
	})
}

// keepGames makes a backup of the games that a shared NATS is about to lose.
func (r *restoring) keepGames(present store.Source, own setup.Settings) error {
	found := errors.New("there is a room")
	switch err := present.EachRoom(func(store.Room) error { return found }); {
	case errors.Is(err, shared.ErrIllegible) && r.Force:
		return nil
	case !errors.Is(err, found):
		return err
	case !r.Force:
		return r.refusal(fmt.Sprintf("NATS already has saved games of the server %q", own.ServerID))
	}
	path, err := r.aside("backup.zip")
	if err != nil {
		return err
	}
	return private.Replace(path, func(file *os.File) error {
		_, err := writeBackup(file, r.dir, present)
		return err
	})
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
