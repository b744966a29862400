package setup

import (
	"path/filepath"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/broker"
	"github.com/parlormc/parlor/sidecar/internal/private"
	"github.com/parlormc/parlor/sidecar/internal/store/local"
)

// keepPrivate closes to other users what holds a secret, however it was made or copied.
func keepPrivate(c Config, own Settings) {
	names := []string{broker.LinkFile, broker.StateFolder}
	if own.hasPassword {
		names = append(names, ConfigFile)
	}
	for _, name := range names {
		if err := private.Keep(filepath.Join(c.Dir, name)); err != nil {
			c.Log.Warn("Other users may be able to read a secret; take their rights away with chmod o-rwx", "cause", err)
		}
	}
}

// LocalStore returns how to reach the folder's own store.
func LocalStore(c Config, own Settings) local.Config {
	return local.Config{Dir: filepath.Join(c.Dir, broker.StateFolder), Server: own.ServerID, Log: c.Log, Damaged: func(error) {}}
}

// OpenLocal logs what opening had to mend. The folder's lock must be held.
func OpenLocal(c Config, saved local.Config) (*local.Store, error) {
	known := saved.Recoveries()
	opened, err := saved.Open()
	for _, r := range saved.Recoveries() {
		if !slices.ContainsFunc(known, func(old local.Recovery) bool { return old.Folder == r.Folder }) {
			c.Log.Error(DescribeRecovery(r).String())
		}
	}
	return opened, err
}

// DescribeRecovery is for the log, operators and the doctor.
func DescribeRecovery(r local.Recovery) game.Text {
	back, lost := r.Back.Local().Format(time.DateTime+" MST"), r.Lost.Round(time.Second)
	what := game.T("The file of saved games was damaged, or was copied while in use. All games went back to <0>, so up to <1> of play was lost.", back, lost)
	if r.Room != "" {
		what = game.T("The saved state of <0> was damaged. It went back to <1>, so up to <2> of its play was lost.", r.Room, back, lost)
	} else if r.Back.IsZero() {
		what = game.T("The file of results was damaged, or was copied while in use. Results read back from their snapshot: <0>.", r.Results)
	}
	return game.T("<0> What was found is in <1>. Delete that folder to end this notice.", what, r.Folder)
}
