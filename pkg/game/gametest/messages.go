package gametest

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/parlormc/parlor/internal/po"
	"github.com/parlormc/parlor/internal/textfile"
	"github.com/parlormc/parlor/pkg/game/internal/extract"
)

// CheckLocales is [CheckMessages] for a game's Locales. It also fails for a translation that
// lacks a placeholder, a tag, a command or a plural form, or is too wide for its sign.
func CheckLocales(t testing.TB, locales fs.FS, exempt ...string) {
	t.Helper()
	read := func(name string) string {
		data, err := fs.ReadFile(locales, name)
		if err != nil {
			t.Fatal(err)
		}
		return textfile.Decode(data)
	}
	template := read(po.Folder + "/" + po.Template)
	CheckMessages(t, template, exempt...)
	// The pattern is well formed.
	catalogues, _ := fs.Glob(locales, po.Folder+"/*.po")
	for _, name := range catalogues {
		for _, problem := range po.Review(po.Parse(read(name)), po.Parse(template)) {
			t.Errorf("%s:%d: %s", name, problem.Line, problem.Text)
		}
	}
}

// CheckMessages fails a test when the source of the package under test has words
// for players that are not in a game's list of messages. Exempt are files or
// folders whose errors players never see, such as "settings.go", and types that
// print notation and not words, such as "rules.Square".
func CheckMessages(t testing.TB, list string, exempt ...string) {
	t.Helper()
	source, err := extract.Load()
	if err != nil {
		t.Fatal(err)
	}
	template := source.Template()
	if stale := extract.Differences(po.Parse(list), template); len(stale) > 0 {
		t.Errorf("%s is out of date; run go generate. It differs in:\n%s", source.Output, strings.Join(stale, "\n"))
	}
	for _, message := range template.Entries {
		if err := message.FitsSign(); err != nil {
			t.Error(err)
		}
	}
	for _, bypass := range source.Bypasses(exempt) {
		t.Error(bypass)
	}
}
