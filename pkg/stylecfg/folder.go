package stylecfg

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
)

const (
	boardFolder = "board_styles"
	setFolder   = "piece_styles"
	// customFolder, within either, is where ChessCraft saved what owners made.
	customFolder = "custom"
)

//go:embed stock
var stock embed.FS

// source is a place that holds the two folders.
type source struct {
	files fs.FS
	root  string
	// prefix and note go around a file's path in messages.
	prefix, note string
}

func stockSource() source { return source{files: stock, root: "stock", note: " (built in)"} }

// file is a style file that a folder's listing showed. Paths come only from
// listings, never from a name that someone typed, so no name leads elsewhere.
type file struct {
	source
	path string
}

func (f file) label() string { return path.Join(f.prefix, f.path) + f.note }

// index is the styles of one kind.
type index struct {
	// files gives the files that claim each style name, which is in lower case.
	files      map[string][]file
	unreadable Problems
}

// list indexes a folder of every source, with earlier ones hiding later ones.
func list(sources []source, folder string) index {
	all := index{files: map[string][]file{}}
	for _, from := range slices.Backward(sources) {
		if all.add(file{from, folder}) {
			all.add(file{from, path.Join(folder, customFolder)})
		}
	}
	return all
}

// add lets a folder's styles hide those already there, and reports whether it could be read.
func (i *index) add(folder file) bool {
	entries, err := fs.ReadDir(folder.files, path.Join(folder.root, folder.path))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		i.unreadable = append(i.unreadable, Problem{
			File: folder.label(),
			Text: fmt.Sprintf("the folder can't be read (%v): make it a folder that the server may read", withoutPath(err)),
		})
	}
	own := map[string][]file{}
	for _, e := range entries {
		if name, ok := styleName(e.Name()); ok {
			own[name] = append(own[name], file{folder.source, path.Join(folder.path, e.Name())})
		}
	}
	maps.Copy(i.files, own)
	return err == nil
}

// styleName returns the style that a file of this name holds, if it holds one.
func styleName(fileName string) (string, bool) {
	lower := strings.ToLower(fileName)
	extension := path.Ext(lower)
	// Editors and macOS leave hidden twins beside a file.
	return strings.TrimSuffix(lower, extension), (extension == ".yml" || extension == ".yaml") && !strings.HasPrefix(lower, ".")
}

func (i index) names() []string { return slices.Sorted(maps.Keys(i.files)) }

func (i index) remedy() string { return "use one of " + strings.Join(i.names(), ", ") }

// open parses the one file that claims a name. Its problems are never nil.
func open(claims []file) (section, *problems, bool) {
	f := claims[0]
	p := &problems{file: f.label()}
	if len(claims) > 1 {
		p.add(0, "%s is a style of the same name: rename or delete one of them", claims[1].label())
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
	if info, err := fs.Stat(f.files, name); errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("there is no such file, or it is a link that leads nowhere: check its name")
	} else if err != nil {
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
