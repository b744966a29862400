package stylecfg

import (
	"embed"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/parlormc/parlor/pkg/stylecfg/internal/material"
	"github.com/parlormc/parlor/pkg/stylecfg/internal/spelling"
)

//go:embed stock
var stock embed.FS

// Library finds styles by name. It reads the files on every call, and is safe
// for concurrent use.
type Library struct {
	sources []source
	catalog func() *material.Catalog
}

// NewLibrary returns the stock styles, overridden by the files in dir's
// board_styles and piece_styles folders. Neither folder has to exist, and an
// empty dir gives the stock styles alone.
func NewLibrary(dir string) *Library {
	sources := []source{{files: stock, root: "stock", note: " (built in)"}}
	if dir != "" {
		sources = append(sources, source{files: os.DirFS(dir)})
	}
	return &Library{sources: sources, catalog: sync.OnceValue(material.NewCatalog)}
}

// Boards returns the names of the board styles, in lower case and sorted. It
// includes those that would fail to load.
func (l *Library) Boards() []string {
	// Load reports a folder that can't be read.
	boards, _ := list(l.sources, boardFolder)
	return boards.names()
}

// Load returns the board style of this name, in any letter case, with its set.
// An error is plain text for the server's owner, with one mistake a line.
func (l *Library) Load(name string) (Style, error) {
	boards, err := list(l.sources, boardFolder)
	if err != nil {
		return Style{}, err
	}
	key := strings.ToLower(name)
	if boards[key] == nil {
		return Style{}, fmt.Errorf("there is no board style %s: %s", spelling.Quote(name), boards.remedy())
	}
	top, mistakes, ok := open(boards[key])
	if !ok {
		return Style{}, mistakes.err()
	}
	style := Style{Board: readBoard(key, top, l.catalog())}
	var setErr error
	if style.Board.PieceStyle != "" {
		style.Set, setErr = l.loadSet(style.Board.PieceStyle, top)
		checkFit(style, top)
	}
	if err := errors.Join(mistakes.err(), setErr); err != nil {
		return Style{}, err
	}
	return style, nil
}

// loadSet counts an unknown name as a mistake of the board that asked for it.
func (l *Library) loadSet(name string, board section) (Set, error) {
	sets, err := list(l.sources, setFolder)
	if err != nil {
		return Set{}, err
	}
	if sets[name] == nil {
		board.problems.add(board.find("piece_style").line, "piece_style: there is no set %s in %s: %s", spelling.Quote(name), setFolder, sets.remedy())
		return Set{}, nil
	}
	top, mistakes, ok := open(sets[name])
	if !ok {
		return Set{}, mistakes.err()
	}
	set := readSet(name, top, l.catalog())
	return set, mistakes.err()
}

func (i index) names() []string { return slices.Sorted(maps.Keys(i)) }

func (i index) remedy() string { return "use one of " + strings.Join(i.names(), ", ") }
