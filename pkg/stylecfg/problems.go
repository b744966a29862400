package stylecfg

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Problem is something wrong in a style file.
type Problem struct {
	File string
	// Line is 0 for the file as a whole.
	Line int
	// Text is plain, on one line, and ends in a remedy.
	Text string
	// Warning is true if the style loads all the same.
	Warning bool
}

func (p Problem) String() string {
	place := p.File
	if p.Line > 0 {
		place += fmt.Sprint(":", p.Line)
	}
	if p.Warning {
		place += ": warning"
	}
	return place + ": " + p.Text
}

// Problems is a list of problems, file by file and from the top down.
type Problems []Problem

// Error returns the problems, one a line.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// Failed reports whether any problem is more than a warning.
func (ps Problems) Failed() bool {
	return slices.ContainsFunc(ps, func(p Problem) bool { return !p.Warning })
}

// With returns the list followed by those of more that it lacks. Every board
// that uses a faulty set has the set's problems.
func (ps Problems) With(more Problems) Problems {
	for _, p := range more {
		if !slices.Contains(ps, p) {
			ps = append(slices.Clip(ps), p)
		}
	}
	return ps
}

// problems gathers the mistakes of one file, so that its owner can fix them in one go.
type problems struct {
	file             string
	errors, warnings Problems
	more             bool
}

// add notes an error. Line 0 stands for the file as a whole.
func (p *problems) add(line int, format string, args ...any) {
	p.more = !p.errors.note(Problem{p.file, line, fmt.Sprintf(format, args...), false}) || p.more
}

func (p *problems) warn(line int, format string, args ...any) {
	p.warnings.note(Problem{p.file, line, fmt.Sprintf(format, args...), true})
}

// note reports whether there was room.
func (ps *Problems) note(found Problem) bool {
	switch {
	case slices.Contains(*ps, found):
		// An alias leads to the same mistake more than once.
	case len(*ps) == maxProblems:
		return false
	default:
		*ps = append(*ps, found)
	}
	return true
}

func (p *problems) list() Problems {
	all := slices.Concat(p.errors, p.warnings)
	slices.SortStableFunc(all, func(a, b Problem) int { return cmp.Compare(a.Line, b.Line) })
	if p.more {
		all = append(all, Problem{File: p.file, Text: "there are more mistakes: fix these and try again"})
	}
	return all
}
