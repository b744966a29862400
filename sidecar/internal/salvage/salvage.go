// Package salvage checks the embedded JetStream's files before it opens them. By
// itself JetStream cuts a file off at its first bad record, which silently takes
// every later write of every room with it. The package imports nothing of Parlor.
package salvage

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/minio/highwayhash"
	"github.com/natefinch/atomic"
)

const (
	// Folder is where, in the store's folder, damaged files are kept as they were found.
	Folder = "damaged"
	// indexFile is JetStream's summary of a stream, which it can work out again.
	indexFile = "index.db"
)

// Config says what to check.
type Config struct {
	// Dir is the folder of a JetStream that is not running.
	Dir string
	// Judge says whether a damaged message must be kept or erased, and whether enough is left of it to tell.
	Judge func(stream, subject string, data []byte) (keep, known bool)
	Log   *slog.Logger
}

// Run confines damage to the messages that it is in, and logs each of them. If it
// can't tell which message that is, it fails and leaves the file as it is.
func (c Config) Run() error {
	// A pattern can't take Dir itself, which may hold any character.
	blocks, err := fs.Glob(os.DirFS(c.Dir), "jetstream/*/streams/*/msgs/*.blk")
	for _, name := range blocks {
		err = errors.Join(err, c.check(filepath.Join(c.Dir, name)))
	}
	return err
}

// block is one of the files that a stream's messages are appended to.
type block struct {
	path, stream string
	number       int
	data         record
	hash         hash.Hash
}

func openBlock(path string) (b block, err error) {
	b = block{path: path, stream: filepath.Base(filepath.Join(path, "..", ".."))}
	if b.number, err = strconv.Atoi(strings.TrimSuffix(filepath.Base(path), ".blk")); err != nil {
		return b, fmt.Errorf("%s is no file of the store's; move it elsewhere", path)
	}
	key := sha256.Sum256(fmt.Appendf(nil, "%s-%d", b.stream, b.number))
	if b.hash, err = highwayhash.New64(key[:]); err != nil {
		return b, err
	}
	b.data, err = os.ReadFile(path)
	return b, err
}

// casualty is a damaged message, and whether it is to stay.
type casualty struct {
	record
	keep bool
}

func (c Config) check(path string) error {
	b, err := openBlock(path)
	if err != nil {
		return err
	}
	var damaged []casualty
	var last uint64
	for at := 0; at < len(b.data); {
		r := soundAt(b.data[at:], b.hash)
		if r == nil {
			if r = b.stretchAt(at); at+len(r) == len(b.data) && b.isTorn(r) {
				break
			}
			var keep, known bool
			if r.isOneMessage(last, b.data[at+len(r):]) {
				keep, known = c.Judge(b.stream, string(r.subject()), r.data())
			}
			if !known {
				return fmt.Errorf("%s is damaged at byte %d, and which saved game that was can't be told; nothing was changed. "+
					"Restore a backup, or copy the file and cut it off at that byte, which gives up all that follows", path, at)
			}
			damaged = append(damaged, casualty{r, keep})
		}
		if r.sequence()&tombstone == 0 {
			last = r.sequence() &^ erased
		}
		at += len(r)
	}
	if len(damaged) == 0 {
		return nil
	}
	return c.confine(b, damaged)
}

// stretchAt returns the bytes up to the next sound record.
func (b block) stretchAt(at int) record {
	end := at + 1
	for end < len(b.data) && soundAt(b.data[end:], b.hash) == nil {
		end++
	}
	return b.data[at:end]
}

// isTorn reports whether a file's end is a write that a power cut left unfinished,
// which nobody was told of and which JetStream is right to drop.
func (b block) isTorn(r record) bool {
	if _, err := os.Stat(filepath.Join(b.path, "..", fmt.Sprint(b.number+1, ".blk"))); err == nil || r.isSigned(b.hash) {
		return false
	}
	return len(r) < headSize || r.length() > len(r) || bytes.HasSuffix(r, make([]byte, sumSize))
}

func (c Config) confine(b block, damaged []casualty) error {
	// Named by its contents, so that no copy takes the place of another.
	sum := sha256.Sum256(b.data)
	kept := filepath.Join(c.Dir, Folder, fmt.Sprintf("%s-%d-%x.blk", b.stream, b.number, sum[:4]))
	if err := errors.Join(os.MkdirAll(filepath.Dir(kept), 0o700), atomic.WriteFile(kept, bytes.NewReader(b.data))); err != nil {
		return fmt.Errorf("%s is damaged, and no copy of it can be kept: %w; check the disk", b.path, err)
	}
	for _, r := range damaged {
		c.Log.Error("A saved message is damaged. The others are kept; check the disk", "subject", string(r.subject()), "copy", kept)
		if !r.keep {
			r.erase()
		}
		r.seal(b.hash)
	}
	if err := os.Remove(filepath.Join(b.path, "..", indexFile)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return atomic.WriteFile(b.path, bytes.NewReader(b.data))
}
