package main

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/internal/po"
	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/phrase"
)

// shippedEntries returns the entries of all the files of each name, such as "de.po".
func shippedEntries(t *testing.T) map[string][]po.Entry {
	entries := map[string][]po.Entry{}
	for _, files := range []fs.FS{os.DirFS("../.."), chesscraft.New().Locales, catan.New().Locales} {
		names, _ := fs.Glob(files, po.Folder+"/*.po*")
		for _, name := range names {
			data, err := fs.ReadFile(files, name)
			if err != nil {
				t.Fatal(err)
			}
			entries[path.Base(name)] = append(entries[path.Base(name)], po.Parse(string(data)).Entries...)
		}
	}
	return entries
}

func TestTheCataloguesOfALanguageAgree(t *testing.T) {
	for name, entries := range shippedEntries(t) {
		first := map[po.Key]po.Entry{}
		for _, e := range entries {
			if other, seen := first[e.Key]; !seen {
				first[e.Key] = e
			} else if other.Plural != e.Plural || e.Texts != nil && other.Texts != nil && !slices.Equal(other.Texts, e.Texts) {
				t.Errorf("%s: %q is both %q and %q, and only the first is shown; make them agree, or give one a context", name, e.ID, other.Texts, e.Texts)
			}
		}
		for _, slot := range po.UnknownInflections(entries) {
			t.Errorf("%s: no entry has the inflection of %s", name, slot)
		}
	}
}

func TestEveryStockMessageCanBeEditedAndAllHelpTranslated(t *testing.T) {
	known := map[string]bool{}
	for _, e := range shippedEntries(t)[po.Template] {
		known[e.ID] = true
		if err := po.CheckMarkup(strings.ReplaceAll(e.ID+"!"+e.Plural, "\n", "<newline>"), "<0><1><2><3><4><5><6><7><8><9>"); err != nil {
			t.Errorf("%s: %v", e.ID, err)
		}
	}
	for _, g := range []game.Game{chesscraft.New(), catan.New()} {
		for _, c := range g.Commands {
			if !known[string(phrase.Literal(c.Help))] {
				t.Errorf("the help of /%s is in no template; make it a constant", c.Name)
			}
		}
	}
}
