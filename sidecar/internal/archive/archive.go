// Package archive is the format of a backup: a zip file of a store's snapshot
// and a data folder's files. It must not import the engine or any game.
package archive

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/parlormc/parlor/sidecar/internal/store"
)

const (
	format       = 1
	manifestName = "manifest.json"
	resultsName  = "results.json"
)

// Archive is what a backup holds.
type Archive struct {
	Made time.Time
	store.Snapshot
	// Files are those of the data folder, by their paths with slashes.
	Files map[string]File
}

// File is a file of the data folder.
type File struct {
	Data []byte
	Mode fs.FileMode
}

type manifest struct {
	Format int       `json:"format"`
	Made   time.Time `json:"made"`
	// SHA256 covers the other entries with their names, which a zip file's own checksums leave out.
	SHA256 string `json:"sha256"`
}

// Encode returns the archive as a zip file.
func (a Archive) Encode() ([]byte, error) {
	results, err := json.Marshal(a.Results)
	if err != nil {
		return nil, err
	}
	entries := map[string]File{resultsName: {results, 0o600}}
	for key, data := range a.Rooms {
		entries["rooms/"+key] = File{data, 0o600}
	}
	for key, data := range a.Blobs {
		entries["blobs/"+key] = File{data, 0o600}
	}
	for path, file := range a.Files {
		entries["files/"+path] = file
	}
	head, err := json.Marshal(manifest{format, a.Made, checksum(entries)})
	if err != nil {
		return nil, err
	}
	entries[manifestName] = File{head, 0o600}

	var out bytes.Buffer
	zipped := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: a.Made}
		header.SetMode(entries[name].Mode)
		w, err := zipped.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(entries[name].Data); err != nil {
			return nil, err
		}
	}
	err = zipped.Close()
	return out.Bytes(), err
}

// Decode checks all of a backup before it returns any of it.
func Decode(data []byte) (Archive, error) {
	a := Archive{Snapshot: store.Snapshot{Rooms: map[string][]byte{}, Blobs: map[string][]byte{}}, Files: map[string]File{}}
	entries, err := unzip(data)
	if err != nil {
		return a, damaged(err)
	}
	var head manifest
	if json.Unmarshal(entries[manifestName].Data, &head) != nil {
		return a, damaged(errors.New("it has no manifest"))
	}
	if head.Format > format {
		return a, errors.New("the backup was made by a later version of Parlor; restore it with that version")
	}
	delete(entries, manifestName)
	if checksum(entries) != head.SHA256 {
		return a, damaged(errors.New("its contents are not those that were written"))
	}
	a.Made = head.Made
	for name, file := range entries {
		switch folder, key, _ := strings.Cut(name, "/"); folder {
		case "rooms":
			a.Rooms[key] = file.Data
		case "blobs":
			a.Blobs[key] = file.Data
		case "files":
			if _, err := filepath.Localize(key); err != nil {
				return a, damaged(fmt.Errorf("%q is outside the data folder", key))
			}
			a.Files[key] = file
		}
	}
	if err := json.Unmarshal(entries[resultsName].Data, &a.Results); err != nil {
		return a, damaged(err)
	}
	return a, nil
}

func unzip(data []byte) (map[string]File, error) {
	zipped, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	entries := map[string]File{}
	for _, entry := range zipped.File {
		r, err := entry.Open()
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(r)
		if err != nil {
			return nil, err
		}
		entries[entry.Name] = File{data, entry.Mode().Perm() | 0o600}
	}
	return entries, nil
}

func checksum(entries map[string]File) string {
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		fmt.Fprintf(sum, "%q %x\n", name, sha256.Sum256(entries[name].Data))
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}

func damaged(cause error) error {
	return fmt.Errorf("the file is damaged, or is no backup of Parlor (%w); use another copy", cause)
}
