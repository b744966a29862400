package broker

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// ErrDisk is a failure to write beside the store.
var ErrDisk = errors.New("check the disk's free space, and that this user can write to the data folder")

// trialSize is room for several records, so that a disk with a few bytes left counts as full.
const trialSize = 256 << 10

// tryDisk keeps NATS from recovering its store on a disk that can't take what it writes in doing so.
func tryDisk(folder string) error {
	if err := writeTrial(folder); err != nil {
		return fmt.Errorf("%w; %w", err, ErrDisk)
	}
	return nil
}

func writeTrial(folder string) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(filepath.Join(folder, "trial"), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(make([]byte, trialSize))
	return errors.Join(err, file.Sync(), file.Close(), os.Remove(file.Name()))
}
