package main

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/catalogue"
)

func shippedStock() *catalogue.Stock {
	return catalogue.NewStock([]game.Game{{Locales: os.DirFS("../..")}, chesscraft.New(), catan.New()})
}

func TestEveryEditOfTheFirstReleasesMessagesIsShownOrReported(t *testing.T) {
	backup, err := zip.OpenReader("../../../e2e/saved/0.1.0-backup.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer backup.Close()
	written, err := fs.ReadFile(backup, "files/messages.txt")
	if err != nil {
		t.Fatal(err)
	}
	dir, edited := t.TempDir(), strings.ReplaceAll(string(written), "\ntext:  ", "\ntext:  ★")
	path := filepath.Join(dir, catalogue.File)
	if err := os.WriteFile(path, []byte(edited), 0o600); err != nil {
		t.Fatal(err)
	}

	words := catalogue.Load(dir, shippedStock(), catalogue.English)

	if after, _ := os.ReadFile(path); !strings.HasPrefix(string(after), edited) {
		t.Error("the owner's lines have changed")
	}
	// A message that has gained a context is asked for with it.
	texts := map[string][]map[string]string{}
	for _, e := range shippedEntries(t)["messages.pot"] {
		for _, markup := range []string{e.ID, e.Plural} {
			line := strings.TrimSpace(strings.ReplaceAll(markup, "\n", "<newline>"))
			texts[line] = append(texts[line], map[string]string{"markup": markup, "context": e.Context})
		}
	}
	shown := 0
	for i, line := range strings.Split(edited, "\n") {
		stock, isStock := strings.CutPrefix(line, "stock: ")
		reported := slices.ContainsFunc(words.Problems, func(p string) bool { return strings.HasPrefix(p, fmt.Sprintf("%s:%d: ", path, i+1)) })
		if !isStock || reported {
			continue
		}
		if texts[stock] == nil {
			texts[stock] = append(texts[stock], map[string]string{"markup": stock})
		}
		for _, fields := range texts[stock] {
			var text game.Text
			if data, _ := json.Marshal(fields); json.Unmarshal(data, &text) != nil {
				t.Fatal(fields)
			}
			for _, language := range words.Languages() {
				if got := language.Words(text); !strings.Contains(got, "★") {
					t.Errorf("line %d is lost in %s without a word: %q", i+1, language.Name(), got)
				}
			}
		}
		shown++
	}
	if shown < len(words.Problems) {
		t.Errorf("only %d edits are shown, and %d reported", shown, len(words.Problems))
	}
	t.Logf("%d edits are shown, and %d reported", shown, len(words.Problems))
}

func BenchmarkLoadingEveryLanguage(b *testing.B) {
	dir := b.TempDir()
	for b.Loop() {
		catalogue.Load(dir, shippedStock(), catalogue.English)
	}
}
