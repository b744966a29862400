// Package private keeps files that hold a secret from the machine's other users.
// It imports nothing of Parlor.
package private

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"runtime"

	"github.com/natefinch/atomic"
)

const othersBits = 0o007

// Keep takes away whatever a file allows to users outside its group, if it is
// there. The group keeps its rights, so that an owner can share the file with
// the server's user. Windows has no such bits, and goes by the folder's list.
func Keep(path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || runtime.GOOS == "windows" {
		return nil
	}
	if err != nil || info.Mode()&othersBits == 0 {
		return err
	}
	return os.Chmod(path, info.Mode()&^othersBits)
}

// Write replaces a file, whole or not at all. A new one is its owner's alone.
func Write(path string, data []byte) error {
	// The new file takes the mode of the old.
	if err := Keep(path); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}
