package catalogue

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/phrase"
)

const wins = "<gold><0> wins with a <1>."

// stock has its messages in the list that 0.1.0's listmessages wrote.
func stock(more ...string) *Stock {
	list := "# cards\n"
	for _, message := range append([]string{wins, "ace", " Again!"}, more...) {
		list += strconv.Quote(message) + "\n"
	}
	return NewStock([]game.Game{{Name: "cards", Messages: list}})
}

func write(t *testing.T, dir, text string) string {
	if err := os.WriteFile(filepath.Join(dir, File), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func read(t *testing.T, path ...string) string {
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAnOwnersWordingReachesNamesAndLeavesPlayersWordsAlone(t *testing.T) {
	c := Load(write(t, t.TempDir(), "\ufeffstock: "+wins+"\r\ntext: <red>\"<1>\" für <0>: \\<3\r\n"+
		"stock: ace\rtext: äss\rstock: Again!\ntext: Nochmal!"), stock(), English)

	for want, text := range map[string]game.Text{
		`"äss" für ace: <3`:              game.T(wins, "ace", phrase.Word("ace")),
		`"Äss" für "markup":"ace": <3`:   game.T(wins, `"markup":"ace"`, game.Capital(phrase.Word("ace"))),
		"Not listed, and then. Nochmal!": game.T("Not listed, and then.<0>", game.T(" Again!")),
	} {
		if got := c.Words(text); got != want || len(c.Problems) > 0 {
			t.Errorf("got %q %v, want %q", got, c.Problems, want)
		}
	}
}

func TestABadEntryIsNamedAndSpoilsNoOther(t *testing.T) {
	for entry, want := range map[string]string{
		"text: <2> wins":                ":2: <2> stands for nothing here; this message has <0>, <1>",
		"text: <player> wins":           ":2: <player> is no tag; write one such as <red>",
		"text: <#12> wins":              ":2: <#12> is no tag",
		"text: <red <0> wins":           ":2: a tag has no end",
		"text: <red><0></blue> wins":    ":2: </blue> closes no tag",
		"text: <click:run_command:'/a>": ":2: a tag has no end",
		"text: §cwins":                  ":2: § codes and control characters are not allowed",
		"text: gr\xfcn":                 ":2: this line is not UTF-8",
		"text:":                         ":2: the text is empty",
		"":                              ":1: this message has no text",
		"txet: wins":                    `:2: write a "stock:" line and then one "text:" line`,
		"stock: " + wins:                ":2: this message is already on line 1",
		"stock: gone\ntext: weg":        ":2: this version has no message with this stock wording",
	} {
		dir := write(t, t.TempDir(), "stock: "+wins+"\n"+entry+"\nstock: ace\ntext: Ass\n")
		c := Load(dir, stock(), English)
		if got := strings.Join(c.Problems, "\n"); !strings.Contains(got, filepath.Join(dir, File)+want) {
			t.Errorf("%q: got %q, want %q", entry, got, want)
		}
		if got := c.Words(game.T(wins, "Ann", phrase.Word("ace"))); got != "Ann wins with a Ass." {
			t.Errorf("%q: players see %q", entry, got)
		}
	}
}

func TestAnUpgradeAddsMessagesAndKeepsEveryLine(t *testing.T) {
	dir := t.TempDir()
	Load(dir, stock("Dropped later."), English)
	edited := strings.Replace(read(t, dir, File), "text:  ace", "# Mine.\ntext:  Ass", 1) + "# No line end"
	write(t, dir, edited)

	c := Load(dir, stock("Brand new."), English)

	after := read(t, dir, File)
	if !strings.HasPrefix(after, edited) || !strings.Contains(after, "\nstock: Brand new.\ntext:  Brand new.\n") {
		t.Errorf("the file became:\n%s", after)
	}
	if c.Edited != 1 || len(c.Problems) > 0 {
		t.Errorf("%d edited, with %v", c.Edited, c.Problems)
	}
}

func TestAFileInUTF16IsReadAndCompleted(t *testing.T) {
	saved, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("stock: ace\r\ntext: äss\r\n")
	dir := write(t, t.TempDir(), saved)
	for range 2 {
		if c := Load(dir, stock(), English); len(c.Problems) > 0 || c.Edited != 1 || !strings.Contains(read(t, dir, File), "text: äss") {
			t.Errorf("got %v, and the file %q", c.Problems, read(t, dir, File))
		}
	}
}

func TestAFileInUTF16WithNoMarkIsLeftAlone(t *testing.T) {
	const text = "s\x00t\x00"
	dir := write(t, t.TempDir(), text)
	if c := Load(dir, stock(), English); len(c.Problems) != 1 || read(t, dir, File) != text {
		t.Errorf("got %v, and the file %q", c.Problems, read(t, dir, File))
	}
}
