package sidecar

import (
	"path/filepath"

	"github.com/parlormc/parlor/sidecar/internal/broker"
	"github.com/parlormc/parlor/sidecar/internal/private"
	"github.com/parlormc/parlor/sidecar/internal/salvage"
	"github.com/parlormc/parlor/sidecar/internal/store"
)

// keepPrivate closes to other users what holds a secret, however it was made or copied.
func keepPrivate(c Config, own settings) {
	names := []string{broker.LinkFile, broker.StateFolder}
	if own.hasPassword {
		names = append(names, configFile)
	}
	for _, name := range names {
		if err := private.Keep(filepath.Join(c.Dir, name)); err != nil {
			c.Log.Warn("Other users may be able to read a secret; take their rights away with chmod o-rwx", "cause", err)
		}
	}
}

// checkState must come before the embedded NATS starts, with the folder's lock held.
func checkState(c Config) error {
	return salvage.Config{Dir: filepath.Join(c.Dir, broker.StateFolder), Judge: store.Judge, Log: c.Log}.Run()
}
