package stylecfg

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// problems gathers the mistakes of one file, so that its owner can fix them in one go.
type problems struct {
	file string
	list []problem
	more bool
}

type problem struct {
	line int
	text string
}

// add notes a mistake. Line 0 stands for the file as a whole.
func (p *problems) add(line int, format string, args ...any) {
	found := problem{line, fmt.Sprintf(format, args...)}
	switch {
	case slices.Contains(p.list, found):
		// An alias leads to the same mistake more than once.
	case len(p.list) == maxProblems:
		p.more = true
	default:
		p.list = append(p.list, found)
	}
}

// err returns the mistakes from the top of the file down, one a line.
func (p *problems) err() error {
	if len(p.list) == 0 {
		return nil
	}
	slices.SortStableFunc(p.list, func(a, b problem) int { return cmp.Compare(a.line, b.line) })
	var lines []string
	for _, found := range p.list {
		if found.line == 0 {
			lines = append(lines, fmt.Sprintf("%s: %s", p.file, found.text))
		} else {
			lines = append(lines, fmt.Sprintf("%s:%d: %s", p.file, found.line, found.text))
		}
	}
	if p.more {
		lines = append(lines, p.file+": there are more mistakes: fix these and try again")
	}
	return errors.New(strings.Join(lines, "\n"))
}
