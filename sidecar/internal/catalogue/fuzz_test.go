package catalogue

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/parlormc/parlor/internal/po"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/phrase"
)

// An owner's file has its mistakes named by line, and whatever is taken from it can be shown.
func FuzzOwnersWording(f *testing.F) {
	f.Add(true, german)
	f.Add(true, russian)
	f.Add(true, "#, fuzzy\nmsgid \"Draw\"\nmsgstr \"Patt\"\n\n#~ msgid \"a\"\n\nmsgid \"king\"\nmsgstr \"\"\n\"<red>K\\303\\266nig</red>\"")
	f.Add(true, strings.Replace(german, "n != 1", "n > 999 && n % 0 == 1", 1))
	f.Add(true, "msgid \"king\"\nmsgstr \"K\\366nig\"")
	f.Add(false, "\ufeffstock: <0> on <1>\r\ntext: <hover:show_text:'<1>'><#ff0000><0> \\<3\r\nstock: queen\ntext: <silent>")
	f.Add(false, "# Mine.\nstock: <0> points\ntext: <b><0></b><newline>Punkte")

	stock, dir := NewStock([]game.Game{{Messages: german}}), f.TempDir()
	Load(dir, stock, English)
	located := regexp.MustCompile(`^` + regexp.QuoteMeta(dir) + `[/\\](?:messages\.txt|locales[/\\]de\.po):[1-9]\d*: \S`)
	queen := phrase.Word("queen")
	texts := []game.Text{
		game.T("Check from the <0>.", queen), game.Capital(phrase.New("you have no <0> left", phrase.Word("king"))),
		game.T("<0> on <1>", queen, "Eve"), game.TC("a card", "Draw"), game.T("Draw"), game.T("Hello"),
		points(0), points(1), points(2), points(1000), game.T("<0> points", 5),
	}
	complete, err := os.ReadFile(filepath.Join(dir, File))
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, gettext bool, text string) {
		edits, own := text, ""
		if gettext {
			edits, own = string(complete), text
		}
		if err := os.WriteFile(filepath.Join(write(t, dir, edits), po.Folder, "de.po"), []byte(own), 0o600); err != nil {
			t.Fatal(err)
		}
		c := Load(dir, stock, "de")
		for _, problem := range c.Problems {
			// A file that is passed over whole leaves no such language.
			if !utf8.ValidString(problem) || !located.MatchString(problem) && !strings.Contains(problem, "players.language") {
				t.Fatalf("the problem is %q", problem)
			}
		}
		for _, each := range texts {
			words := c.Words(each)
			if strings.ContainsFunc(words, unicode.IsControl) || strings.Contains(words, "§") {
				t.Fatalf("%q is shown as %q", each, words)
			}
			if utf8.ValidString(text) && !strings.Contains(text, "\ufffd") && !strings.Contains(strings.ToLower(text), "fffd") && strings.Contains(words, "\ufffd") {
				t.Fatalf("%q is shown with a broken character: %q", each, words)
			}
		}
	})
}
