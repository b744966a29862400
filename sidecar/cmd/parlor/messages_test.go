package main

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/phrase"
	"github.com/parlormc/parlor/sidecar/internal/catalogue"
)

func shippedStock() *catalogue.Stock {
	return catalogue.NewStock([]game.Game{{Locales: os.DirFS("../..")}, chesscraft.New(), catan.New()})
}

// notCarriedOver has the messages of 0.1.0 whose edits are only reported. Before adding one that
// a change has reworded, give it a successor in the catalogue.
var notCarriedOver = []string{
	"<0> has not finished a game of chess here. Ratings start at <1>.",
	"<0> plays <1>. <2>",
	"<gold><0> has not come back, so the game is called off with no result.",
	"<gold><0>.</gold> <1> - <2> <3> <gray>(<4>, <5>)</gray> <6>",
	"<gold>An operator has deleted the board <0>. The game ends without a result.",
	"<yellow><0> and <1> are playing on it. Their game would end without a result, and count for nothing.",
	"<yellow><0> has not been back since the restart, so the clocks are stopped. Wait, or leave with no result. <1>",
	"<yellow>Nothing this time: a <0>% chance by hand. Better with: <1>.",
	"<yellow>Nothing this time: a <0>% chance with your <1>. Try again.",
	"Build roads to a free <aqua>diamond block</aqua> for your settlement",
	"Harvest logs, clay, iron ore, wheat or sheep: <0> of a kind refine into one",
	"Leave a table as it was built, and unprotected",
	"Resources are waiting in your team's <gold>chests</gold>",
	"Show a rating and a record",
	"Show the best ratings",
	"Show who has won most",
	"Take a tool from the <gold>chest</gold> in your hut. Click the door to go in",
	"[board] [white|black]",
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
	// Each edit is marked with the line of its stock.
	mark := func(line int) string { return fmt.Sprintf("★%d★", line) }
	lines := strings.Split(string(written), "\n")
	for i, line := range lines {
		if stock, isText := strings.CutPrefix(line, "text:  "); isText {
			lines[i] = "text:  " + mark(i) + stock
		}
	}
	dir, edited := t.TempDir(), strings.Join(lines, "\n")
	path := filepath.Join(dir, catalogue.File)
	if err := os.WriteFile(path, []byte(edited), 0o600); err != nil {
		t.Fatal(err)
	}

	words := catalogue.Load(dir, shippedStock(), catalogue.English)

	after, _ := os.ReadFile(path)
	if !strings.HasPrefix(string(after), edited) {
		t.Error("the owner's lines have changed")
	}
	today, said := todaysMessages(t), map[string]string{}
	for _, language := range words.Languages() {
		var all []string
		for _, text := range today {
			all = append(all, language.Words(text))
		}
		said[language.Name()] = strings.Join(all, "\n")
	}
	var lost []string
	for i, line := range lines {
		stock, isStock := strings.CutPrefix(line, "stock: ")
		if !isStock {
			continue
		}
		report := fmt.Sprintf("%s:%d: your text is no longer shown, because ", path, i+1)
		reported := slices.ContainsFunc(words.Problems, func(p string) bool { return strings.HasPrefix(p, report) })
		if reported {
			lost = append(lost, stock)
		}
		for language, all := range said {
			if shown := strings.Contains(all, mark(i+1)); shown == reported {
				t.Errorf("%q in %s: shown is %t, and reported is %t", stock, language, shown, reported)
			}
		}
	}
	reports := strings.Join(words.Problems, "\n")
	if slices.Sort(lost); !slices.Equal(lost, notCarriedOver) || len(words.Problems) != len(lost) || words.Edited+len(lost) != 921 {
		t.Errorf("%d edits are carried over, and not %q; the owner is told:\n%s", words.Edited, lost, reports)
	}
	named := regexp.MustCompile(`"(.*?)"`).FindAllStringSubmatch(reports, -1)
	if len(named) == 0 {
		t.Error("no report names an entry to reword instead")
	}
	for _, entry := range named {
		if !strings.Contains(string(after), "\nstock: "+entry[1]+"\n") {
			t.Errorf("the owner is sent to %s, which is no entry", entry[0])
		}
	}
}

// todaysMessages returns each message in each of its contexts and plural forms, without arguments.
func todaysMessages(t *testing.T) (texts []game.Text) {
	for _, e := range shippedEntries(t)["messages.pot"] {
		for _, markup := range []string{e.ID, e.Plural} {
			var text game.Text
			if data, _ := json.Marshal(map[string]string{"markup": markup, "context": e.Context}); json.Unmarshal(data, &text) != nil {
				t.Fatal(markup)
			}
			texts = append(texts, text)
		}
	}
	for _, g := range stockGames() {
		for _, c := range g.Commands {
			texts = append(texts, game.T("<0>", phrase.Literal(c.Usage)))
		}
	}
	return texts
}

func BenchmarkLoadingEveryLanguage(b *testing.B) {
	dir := b.TempDir()
	for b.Loop() {
		catalogue.Load(dir, shippedStock(), catalogue.English)
	}
}
