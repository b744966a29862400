package local

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/parlormc/parlor/sidecar/internal/store"
	"github.com/parlormc/parlor/sidecar/internal/store/shared"
)

// barFile is in the folder of state. Release 0.1.0 refuses to start while it is there, and prints its path.
const barFile = "jetstream/a-later-Parlor/streams/has-moved-the-games/msgs/read-this-file.blk"

const barText = `A later version of Parlor keeps its games in state/sqlite, which 0.1.0 can't read.
This file stops 0.1.0 from starting on older games, or on none.

To go on playing, install the later version again.
To go back, run "parlor backup" with the later version, and "parlor restore --force" with 0.1.0.
`

func (c Config) barVersion1() error {
	path := filepath.Join(c.Dir, barFile)
	if exists(path) {
		return nil
	}
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(barText), 0o600))
}

// Exists reports whether there is a store of this format.
func (c Config) Exists() bool { return exists(c.path()) }

// prepare makes sure that there is a store. That of 0.1.0 is only read, so a crash leaves it to be converted again.
func (c Config) prepare() error {
	old, barred := filepath.Join(c.Dir, shared.FolderOfVersion1), exists(filepath.Join(c.Dir, barFile))
	switch {
	case c.Exists() && exists(old) && !barred:
		return fmt.Errorf("release 0.1.0 may have run here since its games were converted; move away %s to keep the games of 0.1.0, or %s to keep the later ones",
			c.path(), old)
	case c.Exists():
		// A crash at the end of a conversion leaves the first two.
		return errors.Join(os.RemoveAll(filepath.Join(c.Dir, draftFolder)), os.RemoveAll(filepath.Join(c.Dir, shared.ScratchFolder)),
			c.barVersion1(), os.MkdirAll(c.path(snapshotsFolder), 0o700))
	case barred && !exists(filepath.Join(c.Dir, draftFolder)):
		return fmt.Errorf("%s is missing; put it back or restore a backup, or to do without its games, remove %s", c.path(), filepath.Join(c.Dir, barFile))
	case !exists(old):
		return c.Create(nil, nil, nil)
	}
	c.Log.Info("Converting the saved games of 0.1.0")
	err := shared.ReadFolder(c.Dir, func(servers map[string]store.Source, history store.Source) error {
		return c.Create(servers, history, nil)
	})
	if err != nil {
		return fmt.Errorf("converting the saved games of 0.1.0, which are left as they were: %w", err)
	}
	c.Log.Info("Converted the saved games. The old files are no longer used, and you can remove them", "folder", old)
	return nil
}
