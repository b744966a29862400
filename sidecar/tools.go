package sidecar

import (
	"bytes"
	"context"
	"io"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/archive"
	"github.com/parlormc/parlor/sidecar/internal/backup"
	"github.com/parlormc/parlor/sidecar/internal/doctor"
)

type (
	// Contents counts what a backup holds: its Rooms, Results and Files, and when it was Made.
	Contents = archive.Contents
	// Restoration says what a restore may do. Force lets it replace saved games and files,
	// and KeepConfig leaves config.yml as it is.
	Restoration = backup.Restoration
	// Restored is a backup's [Contents], and Aside is the folder with what they replaced.
	Restored = backup.Restored
	// Finding is the outcome of a check of some Topic: a Summary, or an Err that names the remedy.
	Finding = doctor.Finding
)

// WriteBackup writes one file with the saved games and results, and with the owner's
// files in the data folder. The sidecar may be running.
func WriteBackup(ctx context.Context, config Config, out io.Writer, games ...game.Game) (Contents, error) {
	return backup.Write(ctx, config.complete(), out, games...)
}

// Backup is [WriteBackup] into memory.
func Backup(ctx context.Context, config Config, games ...game.Game) ([]byte, Contents, error) {
	var out bytes.Buffer
	contents, err := WriteBackup(ctx, config, &out, games...)
	return out.Bytes(), contents, err
}

// RestoreFrom puts back what [WriteBackup] wrote. It refuses while a sidecar serves
// the same folder or server, and changes nothing if it refuses.
func RestoreFrom(ctx context.Context, config Config, file io.ReaderAt, size int64, how Restoration, games ...game.Game) (Restored, error) {
	return backup.Restore(ctx, config.complete(), file, size, how, games...)
}

// Restore is [RestoreFrom] for a backup in memory.
func Restore(ctx context.Context, config Config, file []byte, how Restoration, games ...game.Game) (Restored, error) {
	return RestoreFrom(ctx, config, bytes.NewReader(file), int64(len(file)), how, games...)
}

// Diagnose checks the settings, the games' files, the saved games, NATS, the running
// sidecar and its bridge, and changes nothing.
func Diagnose(ctx context.Context, config Config, games ...game.Game) []Finding {
	return doctor.Diagnose(ctx, config.complete(), games...)
}
