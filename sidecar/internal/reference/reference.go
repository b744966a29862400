// Package reference checks, for tests, that the docs list all that a game declares.
package reference

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
)

var (
	code      = regexp.MustCompile("`([^`]+)`")
	firstCell = regexp.MustCompile(`^\|((?:\\\||[^|])*)\|`)
)

// Check fails a test unless each command and setting heads a row of a table in
// the pages, and each permission is named in them.
func Check(t testing.TB, g game.Game, pages ...string) {
	t.Helper()
	var text string
	for _, page := range pages {
		data, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		text += string(data) + "\n"
	}
	for _, name := range missing(g, text) {
		t.Errorf("%s is missing from %s", name, strings.Join(pages, ", "))
	}
}

func missing(g game.Game, text string) (names []string) {
	heads := rowHeads(text)
	for _, c := range g.Commands {
		for _, name := range append([]string{c.Name}, c.Aliases...) {
			if !slices.Contains(heads, "/"+name) {
				names = append(names, "the command /"+name)
			}
		}
	}
	for _, p := range g.AllPermissions() {
		if !strings.Contains(text, "`"+p.Node+"`") {
			names = append(names, "the permission "+p.Node)
		}
	}
	for _, s := range g.Settings {
		if !slices.Contains(heads, s.Key) {
			names = append(names, "the setting "+s.Key)
		}
	}
	return names
}

// rowHeads returns the code in each row's first cell, up to any arguments. In a
// table that is headed by a command, the rows continue that command.
func rowHeads(text string) (heads []string) {
	var prefix string
	inTable := false
	for line := range strings.Lines(text) {
		cell := firstCell.FindStringSubmatch(line)
		if cell == nil {
			prefix, inTable = "", false
			continue
		}
		for _, span := range code.FindAllStringSubmatch(cell[1], -1) {
			name, _, _ := strings.Cut(strings.ReplaceAll(span[1], " [", " <"), " <")
			if inTable {
				heads = append(heads, prefix+name)
			} else if name[0] == '/' {
				prefix = name + " "
			}
		}
		inTable = true
	}
	return heads
}
