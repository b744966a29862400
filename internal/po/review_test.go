package po_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlormc/parlor/internal/po"
)

func TestAReviewFindsWhatATranslationLacks(t *testing.T) {
	const russian = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"
	for _, each := range []struct{ context, stock, text, want string }{
		{"", "<red><0> takes <1>", "<red><1:acc> берёт <0>", ""},
		{"", "<red><0> takes <1>", "<red><0> берёт", "lacks <1>"},
		{"", "<0> on <1>", "<0> на <1>|acc=<0:acc>", "lacks <1>"},
		{"", "<red><0> takes <1>", "<0> берёт <1>", "should have [<red>]"},
		{"", "<red><0> takes <1>", "<red><0> берёт <1> <2>", "<2> stands for nothing"},
		{"", "Use /set.q now", "Введите /сет", "lacks /set.q"},
		{"", "1 point\n<0> points", "<0> очко\n<0> очка\n<0> очков", ""},
		{"", "1 point\n<0> points", "одно очко\n<0> очка\n<0> очков", "lacks <0>"},
		{"", "1 point\n<0> points", "<0> очко\n<0> очка", "fill in msgstr[0] to msgstr[2]"},
		{"sign", "Resign", "aaaaaaaaaaaaaaa", ""},
		{"sign: under Draw", "Resign", "aaaaaaaaaaaaaaai", "92 pixels wide"},
		{"sign, bold", "Resign", "aaaaaaaaaaaaa", "91 pixels wide"},
		{"sign", "<b>Resign", "<b>认输认输认输认输认输", "100 pixels wide"},
		{"sign, before a time", "Time", "aaaaaaaaaaa", "96 pixels wide"},
		{"signal", "Resign", "aaaaaaaaaaaaaaaaaaaaaaaaa", ""},
	} {
		id, plural, _ := strings.Cut(each.stock, "\n")
		file := po.File{Rule: po.NewRule(russian), Entries: []po.Entry{{Key: po.Key{Context: each.context, ID: id}, Plural: plural, Texts: strings.Split(each.text, "\n")}}}
		problems := po.Review(po.Parse(file.Format("", "ru")), file)
		if got := fmt.Sprint(problems); (problems == nil) != (each.want == "") || !strings.Contains(got, each.want) {
			t.Errorf("%q as %q: got %s, want %q", each.stock, each.text, got, each.want)
		}
	}
}

func TestAMisspeltInflectionIsFound(t *testing.T) {
	entries := []po.Entry{{Texts: []string{"Dame|dat=der Dame"}}, {Texts: []string{"<0:^dat> <1:^> <2:dta>"}}}
	if got := po.UnknownInflections(entries); len(got) != 1 || !strings.HasPrefix(got[0], "<2:dta>") {
		t.Errorf("got %v", got)
	}
}
