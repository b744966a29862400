package catalogue

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/parlormc/parlor/internal/po"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/phrase"
)

const german = `msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "queen"
msgstr "Dame|nom=die Dame|dat=der Dame"

msgid "king"
msgstr "König|nom=der König|dat=dem König"

msgid "Where does the <0> go?"
msgstr "Wohin zieht <0:nom>?"

msgid "<0> on <1>"
msgstr "auf <1> <0>"

msgid "Check from the <0>."
msgstr "Schach von <0:dat>. <0:^nom> greift an."

msgid "<0> and <1>"
msgstr "<0> und <1>"

msgid "white"
msgstr "weißes Team"

msgid "White"
msgstr "Weiß"

msgid "Draw"
msgstr "Remis"

msgctxt "a card"
msgid "Draw"
msgstr "Ziehen"

msgid "1 point"
msgid_plural "<0> points"
msgstr[0] "ein Punkt"
msgstr[1] "<0> Punkte"

msgid "you have no <0> left"
msgstr "dir fehlt <0:nom>"

msgid "Hello"
msgstr ""
`

const russian = `msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "1 point"
msgid_plural "<0> points"
msgstr[0] "<0> очко"
msgstr[1] "<0> очка"
msgstr[2] "<0> очков"

msgid "Hello"
msgstr "Привет"
`

// load returns the catalogue of a game that ships translations, with some files of the owner's.
func load(t testing.TB, server string, files map[string]string) (Catalogue, string) {
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "locales"), 0o700); err != nil {
		t.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	template := po.Parse(german)
	for i := range template.Entries {
		template.Entries[i].Texts = nil
	}
	return Load(dir, NewStock([]game.Game{{Locales: fstest.MapFS{
		"locales/messages.pot": {Data: []byte(template.Format("", ""))},
		"locales/de.po":        {Data: []byte(german)},
		"locales/ru.po":        {Data: []byte(russian)},
		"locales/zh_CN.po":     {Data: []byte(`msgid ""` + "\n" + `msgstr "Plural-Forms: nplurals=1; plural=0;\n"`)},
	}}}), server), dir
}

func points(n int) game.Text { return game.TN(n, "1 point", "<0> points", n) }

func saved(json string) (text game.Text) {
	_ = text.UnmarshalJSON([]byte(json))
	return text
}

func TestATranslationHasItsLanguagesGrammar(t *testing.T) {
	c, _ := load(t, English, nil)
	queen, king := phrase.Word("queen"), phrase.Word("king")
	for _, each := range []struct {
		locale, want string
		text         game.Text
	}{
		{"de_de", "Wohin zieht die Dame?", game.T("Where does the <0> go?", queen)},
		{"de_de", "Wohin zieht der König?", game.T("Where does the <0> go?", game.T("<blue><0>", king))},
		{"de_de", "Wohin zieht queen?", game.T("Where does the <0> go?", "queen")},
		{"de_de", "Schach von der Dame und dem König. Die Dame und der König greift an.", game.T("Check from the <0>.", phrase.New("<0> and <1>", queen, king))},
		{"de_de", "Auf e1 weißes Team", game.Capital(phrase.New("<0> on <1>", phrase.Word("white"), "e1"))},
		{"de_de", "Weißes Team, Weiß", game.T("<0>, <1>", game.Capital(phrase.Word("white")), game.Capital(phrase.Word("White")))},
		{"de_de", "Remis Ziehen", game.T("<0> <1>", game.T("Draw"), game.TC("a card", "Draw"))},
		{"de_de", "ein Punkt, 0 Punkte", game.T("<0>, <1>", points(1), points(0))},
		{"ru_ru", "1 очко, 2 очка, 5 очков, 11 очков, 21 очко, 112 очков", game.T("<0>, <1>, <2>, <3>, <4>, <5>", points(1), points(2), points(5), points(11), points(21), points(112))},
		{"en_us", "1 point, 21 points", game.T("<0>, <1>", points(1), points(21))},
		// As 0.1.0 saved them.
		{"ru_ru", "1 очко, 3 очка", game.T("<0>, <1>", saved(`{"markup":"1 point"}`), saved(`{"markup":"<0> points","args":[{"plain":"3"}]}`))},
		{"de_de", "Dir fehlt die Dame", saved(`{"markup":"You have no <0> left","args":[{"markup":"queen"}]}`)},
	} {
		if got := c.For(each.locale).Words(each.text); got != each.want || len(c.Problems) > 0 {
			t.Errorf("got %q %v, want %q", got, c.Problems, each.want)
		}
	}
}

func TestALanguageFallsBackToItsBaseAndThenToTheServers(t *testing.T) {
	c, _ := load(t, "ru_RU", map[string]string{"locales/de-AT.po": "msgid \"king\"\nmsgstr \"Kini\""})
	text := game.T("<0> <1> <2>", phrase.Word("king"), game.T("Draw"), game.T("Hello"))
	for locale, want := range map[string]string{
		"de_at": "Kini Remis Привет", "de_ch": "König Remis Привет", "fr_fr": "king Draw Привет", "": "king Draw Привет", "en_gb": "king Draw Hello",
	} {
		if got := c.For(locale).Words(text); got != want || len(c.Problems) > 0 {
			t.Errorf("%s: got %q %v, want %q", locale, got, c.Problems, want)
		}
	}
	for header, want := range map[string]string{
		"de-AT,de;q=0.9": "de-AT", "fr, de;q=0.5, en;q=0.8": "en", "zh": "zh-CN", "zh-Hans": "zh-CN", "zh-TW": "ru", "fr": "ru", "": "ru", "<;;=": "ru", "*": "ru",
	} {
		if got := c.ForBrowser(header).Tag(); got != want {
			t.Errorf("Accept-Language %q: got %s, want %s", header, got, want)
		}
	}
	if c, _ = load(t, "klingon", nil); c.Server().Name() != English || !strings.Contains(fmt.Sprint(c.Problems), "choose one of de, en, ru, zh_cn") {
		t.Errorf("an unknown language gives %s and %v", c.Server().Name(), c.Problems)
	}
}

func TestEditsAreForEverybodyUnlessTheOwnerHasOthersForALanguage(t *testing.T) {
	c, _ := load(t, English, map[string]string{
		File:            "stock: Draw\ntext: Tie|x=y\nstock: <0> points\ntext: <0> pts\n",
		"locales/de.po": "msgctxt \"a card\"\nmsgid \"Draw\"\nmsgstr \"Nehmen\"\n",
	})
	text := game.T("<0> <1> <2>", game.T("Draw"), game.TC("a card", "Draw"), points(5))
	for locale, want := range map[string]string{"en_us": "Tie|x=y Tie|x=y 5 pts", "ru_ru": "Tie|x=y Tie|x=y 5 pts", "de_at": "Tie|x=y Nehmen 5 pts"} {
		if got := c.For(locale).Words(text); got != want || c.Edited != 3 {
			t.Errorf("%s: got %q of %d edits, want %q", locale, got, c.Edited, want)
		}
	}
}

func TestASilencedTextTakesItsFrameWithItAndNothingElse(t *testing.T) {
	c, _ := load(t, English, map[string]string{File: "stock: Hello\ntext: <silent>\n"})
	hello := game.T("Hello")
	if got := string(c.For("ru").Translate(encode(game.T("<red><0>.", game.Capital(hello))))); got != `{"silent":true}` {
		t.Errorf("got %s", got)
	}
	if got := c.Words(game.T("<0><1>", hello, game.T("Draw"))) + c.Words(game.T(", and<0>", hello)); got != "Draw, and" {
		t.Errorf("got %q", got)
	}
}

func TestATextWithSeveralReadersCarriesTheirTranslations(t *testing.T) {
	c, _ := load(t, English, nil)
	part := []byte(`{"title":{"markup":"Draw"},"line":{"markup":"e4"},"data":{"markup":"Draw","team":"red"}}`)
	want := `{"title":{"markup":"Draw","translations":{"de":{"markup":"Remis"},"en":{"markup":"Draw"}}},"line":{"markup":"e4"},"data":{"markup":"Draw","team":"red"}}`
	if got := string(c.Server().Translate(part, c.For("de"), c.For("en"))); got != want {
		t.Errorf("got %s", got)
	}
}

func TestABadEntryOfACatalogueIsNamedAndSpoilsNoOther(t *testing.T) {
	const plural = "msgid \"1 point\"\nmsgid_plural \"<0> points\"\n"
	for entry, want := range map[string]string{
		"msgid \"Draw\"\nmsgstr \"das \"Remis\"\"":                             `:2: write msgid or msgstr and then the words in straight double quotes`,
		"msgid \"Draw\"\nmsgstr “Patt”":                                        ":2: write msgid or msgstr",
		"msgid \"Draw\"\nmsgstr \"\\<3\"":                                      ":2: write msgid or msgstr",
		"msgid \"Draw\"\nmsgstr \"gr\xfcn\"":                                   ":2: this line is not UTF-8",
		"msgid \"Draw\"":                                                       ":1: this msgid has no msgstr",
		"msgstr \"Patt\"":                                                      ":1: write a msgid line",
		"msgid \"Draw\"\nmsgstr \"<0:dat>\"":                                   ":1: <0> stands for nothing here",
		"msgid \"Draw\"\nmsgstr \"Patt <silent>\"":                             ":1: <silent> hides the whole message",
		"msgid \"Drawn\"\nmsgstr \"Patt\"":                                     ":1: this version has no message with this msgid",
		"msgid \"king\"\nmsgstr \"Kini\"":                                      ":3: this message is already on line 1",
		plural + "msgstr[0] \"ein Punkt\"":                                     ":1: this message has a count; fill in msgstr[0] to msgstr[1]",
		"msgid \"\"\nmsgstr \"Plural-Forms: n is one\\n\"":                     ":1: Plural-Forms can't be read",
		"msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n%0==1);\\n\"": ":1: Plural-Forms can't be read",
		"#, fuzzy\nmsgid \"Draw\"\nmsgstr \"Patt\"":                            "",
		"#, fuzzy\n#~ msgid \"Drawn\"\n#~ msgstr \"Patt\"\n":                   "",
	} {
		c, dir := load(t, "de", map[string]string{"locales/de.po": entry + "\nmsgid \"king\"\nmsgstr \"\"\n\"Ki\"\n\"ni\"\n"})
		if got := strings.Join(c.Problems, "\n"); want == "" && got != "" || want != "" && !strings.Contains(got, filepath.Join(dir, "locales", "de.po")+want) {
			t.Errorf("%q: got %q, want %q", entry, got, want)
		}
		if got := c.Words(game.T("<0> <1>", game.T("Draw"), phrase.Word("king"))); got != "Remis Kini" {
			t.Errorf("%q: players see %q", entry, got)
		}
	}
	if c, _ := load(t, "de", map[string]string{"locales/de.po.txt": "", "locales/german.po": "", "locales/de.mo": ""}); len(c.Problems) != 2 {
		t.Errorf("misnamed files give %v", c.Problems)
	}
}

func TestAStockCatalogueCanBeCopiedAndEdited(t *testing.T) {
	_, dir := load(t, English, nil)
	copied := strings.Replace(read(t, dir, "locales", "stock", "ru.po"), "<0> очка", "<0> балла", 1)
	french := strings.Replace(read(t, dir, "locales", "stock", "messages.pot"), `"queen"`+"\nmsgstr \"\"", `"queen"`+"\nmsgstr \"dame\"", 1)

	c, _ := load(t, "fr", map[string]string{"locales/ru.po": strings.ReplaceAll(copied, "\n", "\r"), "locales/fr.po": "\ufeff" + strings.ReplaceAll(french, "\n", "\r\n")})

	if got := c.For("ru_ru").Words(points(22)) + " " + c.Words(game.T("queen")); got != "22 балла dame" || len(c.Problems) > 0 {
		t.Errorf("got %q, with %v", got, c.Problems)
	}
}

func BenchmarkTranslate(b *testing.B) {
	c, _ := load(b, English, nil)
	data := encode(game.Say{Text: game.T("Where does the <0> go?", phrase.Word("queen"))})
	for _, locale := range []string{"en", "de"} {
		b.Run(locale, func(b *testing.B) {
			for b.Loop() {
				c.For(locale).Translate(data)
			}
		})
	}
}
