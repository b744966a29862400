package stylecfg

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/parlormc/parlor/pkg/stylecfg/internal/spelling"
)

// Library finds styles by name. It reads the files on every call, remembers the
// last version of each board style that worked, and is safe for concurrent use.
type Library struct {
	sources []source

	mu      sync.Mutex
	working map[string]Style
}

// NewLibrary returns the styles in the board_styles and piece_styles folders of
// dirs. An earlier dir wins over a later one, any dir over the stock styles, and
// within a folder, custom/ wins. No folder has to exist, and "" names none.
//
// Messages name a file in the first dir from there, and any other with its dir's last element.
func NewLibrary(dirs ...string) *Library {
	l := &Library{working: map[string]Style{}}
	for i, dir := range dirs {
		if dir == "" {
			continue
		}
		from := source{files: os.DirFS(dir)}
		if i > 0 {
			from.prefix = filepath.Base(dir)
		}
		l.sources = append(l.sources, from)
	}
	l.sources = append(l.sources, stockSource())
	return l
}

// Boards returns the names of the board styles, in lower case and sorted. It
// includes those that would fail to load.
func (l *Library) Boards() []string { return list(l.sources, boardFolder).names() }

// Sets is [Library.Boards] for sets.
func (l *Library) Sets() []string { return list(l.sources, setFolder).names() }

// Load returns the board style of this name, in any letter case, with its set.
// If its files have stopped working, it returns the version that last did, and
// says why in [Style.Warnings]. An error is plain text for the server's owner,
// with one mistake a line.
func (l *Library) Load(name string) (Style, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	boards, key := list(l.sources, boardFolder), strings.ToLower(name)
	if boards.files[key] == nil {
		return Style{}, boards.unknown("board style", name)
	}
	found := l.refresh(key, boards, newReader(list(l.sources, setFolder)))
	style, ok := l.working[key]
	if !ok {
		return Style{}, found
	}
	if style.Warnings = found; found.Failed() {
		style.Warnings = append(style.Warnings, Problem{
			File: boards.files[key][0].label(), Warning: true,
			Text: "the version that last worked is used until these mistakes are fixed",
		})
	}
	return style, nil
}

// LoadSet returns the set of this name, in any letter case, as its file is now.
func (l *Library) LoadSet(name string) (Set, error) {
	sets, key := list(l.sources, setFolder), strings.ToLower(name)
	if sets.files[key] == nil {
		return Set{}, sets.unknown("set", name)
	}
	set, found := newReader(sets).set(key)
	if found.Failed() {
		return Set{}, found
	}
	return set, nil
}

// Report is what [Library.Reload] found. Its lists are sorted names of board styles.
type Report struct {
	// Loaded are as their files are now.
	Loaded []string
	// Kept have mistakes, and stay as they were when they last worked.
	Kept []string
	// Failed have mistakes and have never worked.
	Failed []string
	// Problems has each error and warning once, those of unused sets included.
	Problems Problems
}

// Reload reads every file. Call it at the start too, so that there are working versions to keep.
func (l *Library) Reload() Report {
	l.mu.Lock()
	defer l.mu.Unlock()
	boards, sets := list(l.sources, boardFolder), list(l.sources, setFolder)
	maps.DeleteFunc(l.working, func(name string, _ Style) bool { return boards.files[name] == nil })
	report, r := Report{Problems: slices.Concat(boards.unreadable, sets.unreadable)}, newReader(sets)
	for _, name := range boards.names() {
		found := l.refresh(name, boards, r)
		report.Problems = report.Problems.With(found)
		switch _, works := l.working[name]; {
		case !works:
			report.Failed = append(report.Failed, name)
		case found.Failed():
			report.Kept = append(report.Kept, name)
		default:
			report.Loaded = append(report.Loaded, name)
		}
	}
	for _, name := range sets.names() {
		_, found := r.set(name)
		report.Problems = report.Problems.With(found)
	}
	return report
}

func (l *Library) refresh(name string, boards index, r *reader) Problems {
	top, p, ok := open(boards.files[name])
	if !ok {
		return p.list()
	}
	style, found := r.style(name, top)
	if !found.Failed() {
		l.working[name] = style
	}
	return found
}

func (i index) unknown(kind, name string) error {
	err := fmt.Errorf("there is no %s %s: %s", kind, spelling.Quote(name), i.remedy())
	if len(i.unreadable) > 0 {
		return fmt.Errorf("%w\n%w", i.unreadable, err)
	}
	return err
}
