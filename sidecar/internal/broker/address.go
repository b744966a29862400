package broker

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"

	"github.com/parlormc/parlor/sidecar/internal/private"
)

// LinkFile is the name of the file in the data folder that tells the bridge how to connect.
const LinkFile = "link.json"

const loginFile = "login.json"

// Address is the contents of the link file.
type Address struct {
	URL      string `json:"url"`
	Server   string `json:"server"`
	User     string `json:"user"`
	Password string `json:"password"`
	// Builtin repeats the URL. By it the bridge knows a file that no owner has written or pointed elsewhere.
	Builtin string `json:"builtin"`
}

// ReadAddress reads the link file in a data folder.
func ReadAddress(dir string) (address Address, err error) {
	err = readJSON(filepath.Join(dir, LinkFile), &address)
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

// Advertise writes the link file, and the login for [Running]. New ones can be read by their owner alone.
func (b *Broker) Advertise() error {
	b.address.Builtin = b.address.URL
	return errors.Join(
		writeJSON(filepath.Join(b.config.Dir, StateFolder, loginFile), b.own),
		writeJSON(filepath.Join(b.config.Dir, LinkFile), b.address))
}

// Running returns how a tool reaches the sidecar that runs in a data folder.
// Whoever can read that login can read the store's files anyway.
func Running(dir string) (login External, err error) {
	err = readJSON(filepath.Join(dir, StateFolder, loginFile), &login)
	return login, err
}

func readJSON(path string, value any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, value)
}

func writeJSON(path string, value any) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return private.Write(path, append(data, '\n'))
}
