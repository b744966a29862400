package sidecar

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/archive"
	"github.com/parlormc/parlor/sidecar/internal/broker"
	"github.com/parlormc/parlor/sidecar/internal/store"
)

// Contents counts what a backup holds.
type Contents struct {
	Made                  time.Time
	Rooms, Results, Files int
}

func contentsOf(a archive.Archive) Contents {
	return Contents{a.Made, len(a.Rooms), len(a.Results), len(a.Files)}
}

// Backup returns one file with the saved games and results, and with the owner's
// files in the data folder. The sidecar may be running.
func Backup(ctx context.Context, config Config, games ...game.Game) ([]byte, Contents, error) {
	config = config.withDefaults()
	if _, err := os.Stat(filepath.Join(config.Dir, configFile)); err != nil {
		return nil, Contents{}, fmt.Errorf("%w; give --data the sidecar's data folder, such as plugins/Parlor", err)
	}
	own, err := readSettings(config, games)
	if err != nil {
		return nil, Contents{}, err
	}
	a := archive.Archive{Made: time.Now().UTC().Truncate(time.Second), Files: map[string]archive.File{}}
	a.Snapshot, err = export(ctx, config, own)
	if errors.Is(err, store.ErrUnused) {
		err = fmt.Errorf("%w for the server %q here; if the sidecar has PARLOR_ variables, set the same ones", err, own.serverID)
	}
	if err == nil {
		err = gather(os.DirFS(config.Dir), ".", a.Files)
	}
	if err != nil {
		return nil, Contents{}, err
	}
	data, err := a.Encode()
	return data, contentsOf(a), err
}

func export(ctx context.Context, config Config, own settings) (snapshot store.Snapshot, err error) {
	if !own.isShared() {
		if _, err := os.Stat(filepath.Join(config.Dir, broker.StateFolder)); errors.Is(err, fs.ErrNotExist) {
			return snapshot, store.ErrUnused
		}
		lock := flock.New(filepath.Join(config.Dir, lockFile))
		defer lock.Close()
		idle, err := lock.TryLock()
		if err == nil && !idle {
			own.nats, err = broker.Running(config.Dir)
		}
		if err != nil {
			return snapshot, fmt.Errorf("%w; run this as the sidecar's user, once it has finished starting", err)
		}
		if idle {
			if err := checkState(config); err != nil {
				return snapshot, err
			}
		}
		own.replicas = 1
	}
	err = withStore(ctx, config, own, func(saved *store.Store) (err error) {
		snapshot, err = saved.Export(ctx)
		return err
	})
	return snapshot, err
}

// withStore opens the store for a tool. The folder's lock must be held, unless NATS is shared.
func withStore(ctx context.Context, config Config, own settings, use func(*store.Store) error) error {
	// A bridge may be knocking at the usual port.
	own.listen = anyLoopbackPort
	nats, err := connect(config, own)
	if err != nil {
		return err
	}
	defer nats.close()
	saved, err := nats.openStore(ctx, own)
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
		broker.StateFolder, broker.LinkFile, termFile, "*.lock", "bin", "worlds", "players",
		"*.zip", "backups", asidePrefix + "*", stagingFolder, "lost+found",
	}, func(pattern string) bool {
		matches, _ := path.Match(pattern, name)
		return matches
	})
}

// gather reads a file, or all that is in a folder, following links.
func gather(folder fs.FS, name string, files map[string]archive.File) error {
	info, err := fs.Stat(folder, name)
	switch {
	case err != nil:
	case info.Mode().IsRegular():
		var data []byte
		if data, err = fs.ReadFile(folder, name); err == nil {
			files[name] = archive.File{Data: data, Mode: info.Mode().Perm()}
		}
	case info.IsDir():
		var entries []fs.DirEntry
		entries, err = fs.ReadDir(folder, name)
		for _, entry := range entries {
			if name == "." && isLeftOut(entry.Name()) {
				continue
			}
			if err := gather(folder, path.Join(name, entry.Name()), files); err != nil {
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
