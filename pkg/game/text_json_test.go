package game

import (
	"encoding/json"
	"math/rand/v2"
	"testing"
)

func TestATextIsWrittenAsEncodingJSONWouldWriteIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	words := func() string {
		return []string{"", "", "plain", "<red><0> & more", `a "quote"`, `back\slash`, "two\nlines", "Größe <1>", "\u2028\x7f"}[random.IntN(9)]
	}
	var anyForm func(depth int) textForm
	anyForm = func(depth int) textForm {
		form := textForm{Plain: words(), Markup: words(), Context: words(), Stock: words(), Capital: random.IntN(2) == 0}
		if n := random.IntN(4); n < 2 {
			form.Count = &n
		}
		for range random.IntN(depth + 1) {
			form.Args = append(form.Args, anyForm(depth-1))
		}
		return form
	}
	forms := []textForm{{}, {Args: []textForm{{}}}}
	for range 500 {
		forms = append(forms, anyForm(2))
	}
	for _, form := range forms {
		want, _ := json.Marshal(form)
		var read Text
		if got, err := json.Marshal(form.text()); err != nil || string(got) != string(want) {
			t.Fatalf("got %s (%v), want %s", got, err, want)
		}
		if err := json.Unmarshal(want, &read); err != nil || read != form.text() {
			t.Fatalf("%s was read as %s (%v)", want, read.encoded, err)
		}
	}
}

func TestEmptyWordsAreTheZeroText(t *testing.T) {
	for _, text := range []Text{Plain(""), T(""), Capital("")} {
		if text != (Text{}) || text.String() != "" {
			t.Errorf("got %q", text.encoded)
		}
	}
}
