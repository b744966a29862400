// Package private keeps files that hold a secret from the machine's other users.
// It imports nothing of Parlor.
package private

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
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

// Write is [Replace] with some bytes.
func Write(path string, data []byte) error {
	return Replace(path, func(file *os.File) error {
		_, err := file.Write(data)
		return err
	})
}

// Replace writes a file, whole or not at all. A new one is its owner's alone.
func Replace(path string, write func(*os.File) error) error {
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path))
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	if err := write(file); err != nil {
		return err
	}
	if old, statErr := os.Stat(path); statErr == nil {
		err = os.Chmod(file.Name(), old.Mode()&^othersBits)
	}
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return atomic.ReplaceFile(file.Name(), path)
}
