package stylecfg

import (
	"slices"

	"github.com/parlormc/parlor/pkg/stylecfg/internal/material"
	"github.com/parlormc/parlor/pkg/stylecfg/internal/spelling"
)

// reader joins boards to their sets, and reads each set once.
type reader struct {
	catalog *material.Catalog
	sets    index
	done    map[string]readSetResult
	// strict refuses a piece that is exactly as wide as a square.
	strict bool
}

type readSetResult struct {
	set   Set
	found Problems
}

func newReader(sets index) *reader {
	return &reader{catalog: material.Shared(), sets: sets, done: map[string]readSetResult{}}
}

// style returns a board with its set, and the problems of both files.
func (r *reader) style(name string, top section) (Style, Problems) {
	style := Style{Board: readBoard(name, top, r.catalog, r.hasMobs)}
	var inSet Problems
	switch wanted := style.Board.PieceStyle; {
	case wanted == "":
	case r.sets.files[wanted] == nil:
		top.problems.add(top.find("piece_style").line, "piece_style: there is no set %s in %s: %s",
			spelling.Quote(wanted), setFolder, r.sets.remedy())
		inSet = r.sets.unreadable
	default:
		style.Set, inSet = r.set(wanted)
		checkFit(style, top, r.strict)
	}
	return style, slices.Concat(top.problems.list(), inSet)
}

func (r *reader) hasMobs(name string) bool {
	if r.sets.files[name] == nil {
		return false
	}
	set, _ := r.set(name)
	return set.HasMobs()
}

func (r *reader) set(name string) (Set, Problems) {
	result, done := r.done[name]
	if !done {
		top, p, ok := open(r.sets.files[name])
		if ok {
			result.set = readSet(name, top, r.catalog)
		}
		result.found = p.list()
		r.done[name] = result
	}
	return result.set, result.found
}
