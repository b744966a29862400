// Package archive is the format of a backup: a zip file of a store's contents and
// a data folder's files, written and read a piece at a time. It must not import any game.
package archive

import (
	"archive/zip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"time"

	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/sidecar/internal/store"
)

const (
	format       = 1
	manifestName = "manifest.json"
	resultsName  = "results.json"
)

// Contents counts what a backup holds.
type Contents struct {
	Made                  time.Time
	Rooms, Results, Files int
}

func (c *Contents) count(r results.Result) {
	if r.Topic != results.NamesTopic && r.Topic != results.UnlistedTopic && r.Topic != standings.RulingsTopic {
		c.Results++
	}
}

type manifest struct {
	Format int       `json:"format"`
	Made   time.Time `json:"made"`
	// SHA256 covers the other entries with their names, which a zip file's own checksums leave out.
	SHA256 string `json:"sha256"`
}

// result is an element of the array in results.json. Its key is "<topic>.<id>".
type result struct {
	Key  string `json:"key"`
	Data string `json:"data"`
}

// sums has the SHA-256 of each entry.
type sums map[string][]byte

func (s sums) total() string {
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s)) {
		fmt.Fprintf(sum, "%q %x\n", name, s[name])
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}

// Writer makes a backup. [Writer.Close] completes it.
type Writer struct {
	Contents
	zip  *zip.Writer
	sums sums
}

// NewWriter begins a backup.
func NewWriter(out io.Writer, made time.Time) *Writer {
	return &Writer{Contents{Made: made}, zip.NewWriter(out), sums{}}
}

func (w *Writer) add(name string, mode fs.FileMode, write func(io.Writer) error) error {
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: w.Made}
	header.SetMode(mode)
	entry, err := w.zip.CreateHeader(header)
	if err != nil {
		return err
	}
	sum := sha256.New()
	err = write(io.MultiWriter(entry, sum))
	w.sums[name] = sum.Sum(nil)
	return err
}

func (w *Writer) addBytes(name string, data []byte) error {
	return w.add(name, 0o600, func(entry io.Writer) error {
		_, err := entry.Write(data)
		return err
	})
}

// AddGames adds a store's rooms and results. It must be called once.
func (w *Writer) AddGames(source store.Source) error {
	err := source.EachRoom(func(r store.Room) error {
		for blob, data := range r.Blobs {
			if err := w.addBytes("blobs/"+r.ID.String()+"/"+blob, data); err != nil {
				return err
			}
		}
		w.Rooms++
		return w.addBytes("rooms/"+r.ID.Kind+"."+r.ID.Name, r.Record)
	})
	if err != nil {
		return err
	}
	return w.add(resultsName, 0o600, func(entry io.Writer) error {
		// A write that fails here makes every later one fail.
		_, _ = io.WriteString(entry, "[")
		encoder, comma := json.NewEncoder(entry), ""
		err := source.EachResult(func(r results.Result) error {
			_, _ = io.WriteString(entry, comma)
			comma = ","
			w.count(r)
			return encoder.Encode(result{r.Topic + "." + r.ID, string(r.Data)})
		})
		_, _ = io.WriteString(entry, "]")
		return err
	})
}

// AddFile adds a file of the data folder, by its path with slashes.
func (w *Writer) AddFile(path string, mode fs.FileMode, content io.Reader) error {
	w.Files++
	return w.add("files/"+path, mode, func(entry io.Writer) error {
		_, err := io.Copy(entry, content)
		return err
	})
}

// Close writes the manifest, without which no backup is accepted.
func (w *Writer) Close() error {
	head, err := json.Marshal(manifest{format, w.Made, w.sums.total()})
	if err == nil {
		err = w.addBytes(manifestName, head)
	}
	if err != nil {
		return err
	}
	return w.zip.Close()
}
