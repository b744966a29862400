package local

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"

	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/internal/sqlite"
)

// resultsCopy is the snapshot of the results: a line for each, which is only ever
// appended. So keeping it costs the same after years, and any copy of it is sound.
type resultsCopy struct {
	path string

	mu sync.Mutex
	// last is the Seq of the last result in the file, and size its length with that.
	last, size int64
}

func (c Config) copyPath() string { return c.path(snapshotsFolder, "results.txt") }

// follow appends the results that the file lacks. It does not sync, since the next start appends any that a power cut took.
func (c *resultsCopy) follow(index *results.Index) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if info, err := os.Stat(c.path); err != nil || info.Size() < c.size || c.last == 0 {
		// Somebody has removed it, or cut it short.
		c.last, c.size = 0, 0
		_, _ = os.Remove(c.path), os.MkdirAll(filepath.Dir(c.path), 0o700)
	}
	file, err := os.OpenFile(c.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return fmt.Errorf("%w: %w", sqlite.ErrDisk, err)
	}
	defer file.Close()
	out, last := bufio.NewWriter(file), c.last
	err = index.Each(c.last, func(r results.Result) error {
		line := r.Topic + " " + r.ID + " " + strconv.Quote(string(r.Data))
		// The break comes first, to end any line that a full disk cut short. Flush reports a failure.
		fmt.Fprintf(out, "\n%s %s", sumOf(line), line)
		last = r.Seq
		return nil
	})
	if err != nil {
		return err
	}
	if err := out.Flush(); err != nil {
		return fmt.Errorf("%w: %w", sqlite.ErrDisk, err)
	}
	c.last = last
	c.size, err = file.Seek(0, io.SeekEnd)
	return err
}

func sumOf(line string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(line))) }

// reconcile gives each of the index and the file what only the other has, and returns
// how many results it read. It reads back from the file's end only until the two agree.
func (c *resultsCopy) reconcile(index *results.Index) (read int, err error) {
	file, err := os.Open(c.path)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, c.follow(index)
	} else if err != nil {
		return 0, err
	}
	defer file.Close()
	size, err := file.Seek(0, io.SeekEnd)
	// seqAt is that of the first result after a place in the file.
	seqAt := func(from int64) (seq int64) {
		err = errors.Join(err, eachLine(io.NewSectionReader(file, from, size), func(r results.Result) (err error) {
			seq, err = index.SeqOf(r)
			return cmp.Or(err, io.EOF)
		}))
		return seq
	}
	back := int64(16 << 10)
	for back < size && seqAt(size-back) == 0 && err == nil {
		back *= 16
	}
	from := max(size-back, 0)
	if err != nil {
		return 0, err
	}
	var last results.Result
	err = index.AddAll(func(visit func(results.Result) error) error {
		return eachLine(io.NewSectionReader(file, from, size), func(r results.Result) error {
			last, read = r, read+1
			return visit(r)
		})
	})
	// A file that has lost its start is written again.
	if seqAt(0) == 1 && err == nil {
		c.last, err = index.SeqOf(last)
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return 0, err
	}
	return read, c.follow(index)
}

// eachLine skips those that are cut short or damaged. visit stops it with [io.EOF].
func eachLine(from io.Reader, visit func(results.Result) error) (err error) {
	for lines := bufio.NewReader(from); err == nil; {
		var text string
		text, err = lines.ReadString('\n')
		sum, line, _ := strings.Cut(strings.TrimSpace(text), " ")
		if fields := strings.SplitN(line, " ", 3); len(fields) == 3 && sum == sumOf(line) {
			data, _ := strconv.Unquote(fields[2])
			if failure := visit(results.Result{Topic: fields[0], ID: fields[1], Data: []byte(data)}); failure != nil {
				err = failure
			}
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
