package broker

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// LinkFile is the name of the file in the data folder that tells the bridge how to connect.
const LinkFile = "link.json"

// Address is the contents of the link file.
type Address struct {
	URL      string `json:"url"`
	Server   string `json:"server"`
	User     string `json:"user"`
	Password string `json:"password"`
}

// ReadAddress reads the link file in a data folder.
func ReadAddress(dir string) (address Address, err error) {
	data, err := os.ReadFile(filepath.Join(dir, LinkFile))
	if err != nil {
		return address, err
	}
	err = json.Unmarshal(data, &address)
	return address, err
}

// secret keeps the bridge's password from the last start, so that a copy of the
// link file on another machine stays good. Deleting the file makes a new one.
func secret(dir string) string {
	if last, err := ReadAddress(dir); err == nil && last.Password != "" {
		return last.Password
	}
	return rand.Text()
}

// Advertise writes the link file. A new one can be read by its owner alone.
func (b *Broker) Advertise() error {
	data, err := json.MarshalIndent(b.address, "", "  ")
	if err != nil {
		return err
	}
	return atomic.WriteFile(filepath.Join(b.config.Dir, LinkFile), bytes.NewReader(append(data, '\n')))
}
