package stylecfg

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
)

const (
	boardFolder = "board_styles"
	setFolder   = "piece_styles"
)

// source is a place that holds the two folders.
type source struct {
	files fs.FS
	root  string
	// note follows a file's name in messages.
	note string
}

// file is a style file that a folder's listing showed. Paths come only from
// listings, never from a name that someone typed, so no name leads elsewhere.
type file struct {
	source
	path string
}

// index gives the files that claim each style name, which is in lower case.
type index map[string][]file

// list indexes a folder of every source, with later ones hiding earlier ones. On
// an error, it still returns what it could list.
func list(sources []source, folder string) (index, error) {
	all := index{}
	var errs []error
	for _, from := range sources {
		entries, err := fs.ReadDir(from.files, path.Join(from.root, folder))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			errs = append(errs, fmt.Errorf("%s: the folder can't be read (%w): make it a folder that the server may read", folder, withoutPath(err)))
		}
		own := index{}
		for _, e := range entries {
			lower := strings.ToLower(e.Name())
			extension := path.Ext(lower)
			// Editors and macOS leave hidden twins beside a file.
			if slices.Contains([]string{".yml", ".yaml"}, extension) && !strings.HasPrefix(lower, ".") {
				name := strings.TrimSuffix(lower, extension)
				own[name] = append(own[name], file{from, path.Join(folder, e.Name())})
				all[name] = own[name]
			}
		}
	}
	return all, errors.Join(errs...)
}

// open parses the one file that claims a name. Its problems are never nil.
func open(claims []file) (section, *problems, bool) {
	f := claims[0]
	p := &problems{file: f.path + f.note}
	if len(claims) > 1 {
		p.add(0, "%s is a style of the same name: rename or delete one of them", claims[1].path)
		return section{}, p, false
	}
	data, err := f.read()
	if err != nil {
		p.add(0, "%v", err)
		return section{}, p, false
	}
	top, ok := parseDocument(data, p)
	return top, p, ok
}

func (f file) read() ([]byte, error) {
	const limit = maxFileMiB << 20
	unreadable := func(err error) error {
		return fmt.Errorf("the file can't be read (%w): let the server read it, or delete it", withoutPath(err))
	}
	name := path.Join(f.root, f.path)
	// Opening a pipe would wait for ever.
	if info, err := fs.Stat(f.files, name); err != nil {
		return nil, unreadable(err)
	} else if !info.Mode().IsRegular() {
		return nil, errors.New("this is not an ordinary file: rename or delete it")
	}
	opened, err := f.files.Open(name)
	if err != nil {
		return nil, unreadable(err)
	}
	defer func() { _ = opened.Close() }()
	data, err := io.ReadAll(io.LimitReader(opened, limit+1))
	if err != nil {
		return nil, unreadable(err)
	}
	if len(data) > limit {
		return nil, fmt.Errorf("the file is larger than %d MiB: make it smaller", maxFileMiB)
	}
	return data, nil
}

// withoutPath keeps the server's own paths out of chat.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
