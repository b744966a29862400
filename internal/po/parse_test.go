package po

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestEveryFieldOfAnEntryMayGoOnOverLines(t *testing.T) {
	file := Parse(`msgid ""
msgstr ""
"Language: de\n"
"plural-forms: nplurals=2; "
"plural=(n != 1);\n"

#. A note
#: a.go b.go
msgctxt "a "
  "card"
msgid ""
"1 \"point\""
msgid_plural	"<0> "
"points"
msgstr[1] "<0> "
"Punkte"
msgstr[0]"ein\tPunkt"
`)

	want := []Entry{{
		Key: Key{"a card", `1 "point"`}, Plural: "<0> points", Texts: []string{"ein\tPunkt", "<0> Punkte"},
		Notes: []string{"A note"}, Files: []string{"a.go", "b.go"}, Line: 11,
	}}
	if !reflect.DeepEqual(file.Entries, want) || file.Problems != nil || file.Rule == nil || file.Rule.Forms != 2 {
		t.Errorf("got %+v", file)
	}
}

func TestTheShortCutsOfACheckAgreeWithItsExpressions(t *testing.T) {
	pieces := strings.Fields(`< > ' " \ <0> <1:^dat> <red> <hover:show_text:' : 0 é`)
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var text string
		for range random.IntN(8) {
			text += pieces[random.IntN(len(pieces))]
		}
		if got, want := slices.Collect(tokens(text)), token.FindAllString(text, -1); !slices.Equal(got, want) {
			t.Fatalf("%s has the tokens %q, want %q", text, got, want)
		}
		if slots := strings.Join(Slot.FindAllString(text, -1), ""); strings.Contains(slots, ":") && !mayAskInflection(text) {
			t.Fatalf("the inflection in %s is missed", text)
		}
	}
}
