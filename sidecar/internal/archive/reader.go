package archive

import (
	"archive/zip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/store"
)

// The names of rooms, blobs and results become NATS subjects.
var (
	storedName = regexp.MustCompile(`^(rooms/[\w-]+\.[\w-]+|blobs/[\w-]+/[\w-]+/[\w-]+)$`)
	resultKey  = regexp.MustCompile(`^@?[\w-]+\.[\w-]+$`)
)

// Reader is a backup that has been checked. It implements [store.Source].
type Reader struct {
	Contents
	rooms, files []*zip.File
	// blobs are by "blobs/<kind>/<name>".
	blobs   map[string][]*zip.File
	results *zip.File
}

// Open checks all of a backup before it returns any of it.
func Open(file io.ReaderAt, size int64) (*Reader, error) {
	r := &Reader{blobs: map[string][]*zip.File{}}
	zipped, err := zip.NewReader(file, size)
	if err != nil {
		return nil, damaged(err)
	}
	var head manifest
	if text, err := fs.ReadFile(zipped, manifestName); err != nil || json.Unmarshal(text, &head) != nil {
		return nil, damaged(errors.New("it has no manifest"))
	}
	if head.Format > format {
		return nil, errors.New("the backup was made by a later version of Parlor; restore it with that version")
	}
	found := sums{}
	for _, entry := range zipped.File {
		if entry.Name == manifestName {
			continue
		}
		sum := sha256.New()
		if err := errors.Join(r.sort(entry), read(entry, copyTo(sum))); err != nil {
			return nil, damaged(err)
		}
		found[entry.Name] = sum.Sum(nil)
	}
	if found.total() != head.SHA256 || r.results == nil {
		return nil, damaged(errors.New("its contents are not those that were written"))
	}
	r.Contents = Contents{Made: head.Made, Rooms: len(r.rooms), Files: len(r.files)}
	if err := r.EachResult(func(each results.Result) error { r.count(each); return nil }); err != nil {
		return nil, damaged(err)
	}
	return r, nil
}

func (r *Reader) sort(entry *zip.File) error {
	switch folder, key, _ := strings.Cut(entry.Name, "/"); {
	case entry.Name == resultsName:
		r.results = entry
	case folder == "files":
		if _, err := filepath.Localize(key); err != nil {
			return fmt.Errorf("%q is outside the data folder", key)
		}
		r.files = append(r.files, entry)
	case !storedName.MatchString(entry.Name):
		return fmt.Errorf("it has %q", entry.Name)
	case folder == "rooms":
		r.rooms = append(r.rooms, entry)
	default:
		r.blobs[path.Dir(entry.Name)] = append(r.blobs[path.Dir(entry.Name)], entry)
	}
	return nil
}

func read(entry *zip.File, use func(io.Reader) error) error {
	content, err := entry.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	return use(content)
}

func copyTo(out io.Writer) func(io.Reader) error {
	return func(content io.Reader) error {
		_, err := io.Copy(out, content)
		return err
	}
}

func readAll(entry *zip.File) (data []byte, err error) {
	err = read(entry, func(content io.Reader) (err error) {
		data, err = io.ReadAll(content)
		return err
	})
	return data, err
}

// EachRoom implements [store.Source].
func (r *Reader) EachRoom(visit func(store.Room) error) (err error) {
	for _, entry := range r.rooms {
		kind, name, _ := strings.Cut(path.Base(entry.Name), ".")
		room := store.Room{ID: game.RoomID{Kind: kind, Name: name}, Blobs: map[string][]byte{}}
		if room.Record, err = readAll(entry); err != nil {
			return err
		}
		for _, blob := range r.blobs["blobs/"+room.ID.String()] {
			if room.Blobs[path.Base(blob.Name)], err = readAll(blob); err != nil {
				return err
			}
		}
		if err := visit(room); err != nil {
			return err
		}
	}
	return nil
}

// EachResult implements [store.Source].
func (r *Reader) EachResult(visit func(results.Result) error) error {
	return read(r.results, func(content io.Reader) error {
		decoder := json.NewDecoder(content)
		// For no results, 0.1.0 wrote null.
		_, err := decoder.Token()
		for err == nil && decoder.More() {
			var next result
			if err := decoder.Decode(&next); err != nil {
				return err
			}
			if !resultKey.MatchString(next.Key) {
				return fmt.Errorf("it has the result %q", next.Key)
			}
			topic, id, _ := strings.Cut(next.Key, ".")
			err = visit(results.Result{Topic: topic, ID: id, Data: []byte(next.Data)})
		}
		return err
	})
}

// EachFile visits those of the data folder, by their paths with slashes.
func (r *Reader) EachFile(visit func(path string, mode fs.FileMode, content io.Reader) error) error {
	for _, entry := range r.files {
		err := read(entry, func(content io.Reader) error {
			return visit(strings.TrimPrefix(entry.Name, "files/"), entry.Mode().Perm()|0o600, content)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func damaged(cause error) error {
	return fmt.Errorf("the file is damaged, or is no backup of Parlor (%w); use another copy", cause)
}
