// Package backup makes and restores backups of an installation. It must not import any game.
package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"github.com/parlormc/parlor/internal/sqlite"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/archive"
	"github.com/parlormc/parlor/sidecar/internal/broker"
	"github.com/parlormc/parlor/sidecar/internal/setup"
	"github.com/parlormc/parlor/sidecar/internal/store"
	"github.com/parlormc/parlor/sidecar/internal/store/shared"
)

// Write writes one file with the saved games and results, and with the owner's
// files in the data folder. The sidecar may be running.
func Write(ctx context.Context, config setup.Config, out io.Writer, games ...game.Game) (contents archive.Contents, err error) {
	if _, err := os.Stat(filepath.Join(config.Dir, setup.ConfigFile)); err != nil {
		return contents, fmt.Errorf("%w; give --data the sidecar's data folder, such as plugins/Parlor", err)
	}
	own, err := setup.ReadSettings(config, games)
	if err != nil {
		return contents, err
	}
	write := func(source store.Source) (err error) {
		contents, err = writeBackup(out, config.Dir, source)
		return err
	}
	if own.IsShared() {
		err = withShared(ctx, config, own, func(saved *shared.Store) error { return write(saved) })
	} else {
		err = readLocal(config, own, write)
	}
	if errors.Is(err, store.ErrUnused) {
		err = fmt.Errorf("%w for the server %q here; if the sidecar has PARLOR_ variables, set the same ones", store.ErrUnused, own.ServerID)
	}
	return contents, err
}

func writeBackup(out io.Writer, dir string, source store.Source) (archive.Contents, error) {
	backup := archive.NewWriter(out, time.Now().UTC().Truncate(time.Second))
	var self fs.FileInfo
	if file, ok := out.(*os.File); ok {
		self, _ = file.Stat()
	}
	err := backup.AddGames(source)
	if err == nil {
		err = gather(os.DirFS(dir), ".", self, backup)
	}
	if err == nil {
		err = backup.Close()
	}
	return backup.Contents, err
}

// readLocal lends a folder's store. One of 0.1.0 is not converted, so that release can still run on it.
func readLocal(config setup.Config, own setup.Settings, use func(store.Source) error) error {
	saved := setup.LocalStore(config, own)
	if !saved.Exists() && !exists(filepath.Join(saved.Dir, shared.FolderOfVersion1)) {
		return store.ErrUnused
	}
	lock := flock.New(filepath.Join(config.Dir, setup.LockFile))
	defer lock.Close()
	switch idle, err := lock.TryLock(); {
	case err != nil:
		return fmt.Errorf("%w; run this as the sidecar's user", err)
	case !saved.Exists() && !idle:
		return errors.New("the sidecar that is running has not converted the saved games of 0.1.0; stop it, or let it finish starting")
	case !saved.Exists():
		return shared.ReadFolder(saved.Dir, func(servers map[string]store.Source, _ store.Source) error {
			if servers[own.ServerID] == nil {
				return store.ErrUnused
			}
			return use(servers[own.ServerID])
		})
	case idle:
		// The folder may be a copy that needs mending. One on a full disk is read as it is.
		if mended, err := setup.OpenLocal(config, saved); err == nil {
			mended.Close()
		} else if !errors.Is(err, sqlite.ErrDisk) {
			return err
		}
	}
	return use(saved)
}

// withShared opens the owner's NATS for a tool.
func withShared(ctx context.Context, config setup.Config, own setup.Settings, use func(*shared.Store) error) error {
	nats, err := setup.Connect(config, own)
	if err != nil {
		return err
	}
	defer nats.Close()
	saved, err := nats.OpenStore(ctx, config, own)
	if err != nil {
		return err
	}
	defer saved.Close()
	return use(saved)
}

// isLeftOut picks, from the top of the data folder, what is made anew, what is
// the Minecraft server's to back up, and other backups.
func isLeftOut(name string) bool {
	return slices.ContainsFunc([]string{
		broker.StateFolder, broker.LinkFile, setup.TermFile, "*.lock", "bin", "worlds", "players",
		"*.zip", "backups", asidePrefix + "*", stagingFolder, "lost+found",
	}, func(pattern string) bool {
		matches, _ := path.Match(pattern, name)
		return matches
	})
}

// gather adds a file, or all that is in a folder, following links. It leaves out the backup itself.
func gather(folder fs.FS, name string, self fs.FileInfo, backup *archive.Writer) error {
	info, err := fs.Stat(folder, name)
	switch {
	case err != nil || os.SameFile(info, self):
	case info.Mode().IsRegular():
		var file fs.File
		if file, err = folder.Open(name); err == nil {
			defer file.Close()
			err = backup.AddFile(name, info.Mode().Perm(), file)
		}
	case info.IsDir():
		var entries []fs.DirEntry
		entries, err = fs.ReadDir(folder, name)
		for _, entry := range entries {
			if name == "." && isLeftOut(entry.Name()) {
				continue
			}
			if err := gather(folder, path.Join(name, entry.Name()), self, backup); err != nil {
				return err
			}
		}
	}
	// A running server's temporary files come and go.
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
