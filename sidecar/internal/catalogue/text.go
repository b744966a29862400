package catalogue

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/parlormc/parlor/internal/po"
	"github.com/parlormc/parlor/pkg/phrase"
)

// text is a [game.Text] in JSON.
type text struct {
	Plain  string `json:"plain,omitempty"`
	Markup string `json:"markup,omitempty"`
	Args   []text `json:"args,omitempty"`
	// These are in stock texts only.
	Context string `json:"context,omitempty"`
	Count   *int   `json:"count,omitempty"`
	Capital bool   `json:"capital,omitempty"`
	Stock   string `json:"stock,omitempty"`
	// These are in translated ones only.
	Silent       bool            `json:"silent,omitempty"`
	Translations map[string]text `json:"translations,omitempty"`
}

var (
	// opening is what may come before a text's first word.
	opening = regexp.MustCompile(`^(?:<[^\d>][^>]*>|[¿¡«„“"])*`)
	tags    = regexp.MustCompile(`<(?:'[^']*'|[^<>'])+>`)
)

// translate returns a text in an inflection. One that lacks it, such as a list
// or a colour around a name, passes it on to its arguments.
func (w wording) translate(t text, inflection string) text {
	if t.Markup == "" {
		return t
	}
	t, found := w.find(t)
	if t.Capital && len(t.Args) > 0 && strings.HasPrefix(t.Markup, "<0>") {
		// In a translation, something else may come first.
		t.Args = slices.Concat([]text{t.Args[0].lowered()}, t.Args[1:])
	}
	if found.name != "" {
		t.Args = []text{{Markup: found.name}}
	}
	markup := t.Markup
	if found.forms != nil {
		form := 0
		if found.rule != nil {
			t = t.counted(found.singular)
			form = found.rule.Form(*t.Count)
		}
		forms := found.form(form)
		if markup = forms[inflection]; markup == "" {
			markup = forms[""]
		} else {
			inflection = ""
		}
	}
	own := w.fill(markup, t.Args, inflection)
	if t.Capital {
		return own.capitalized()
	}
	return own
}

func (w wording) find(t text) (text, translation) {
	found := w.get(po.Key{Context: t.Context, ID: cmp.Or(t.Stock, t.Markup)})
	if found.forms == nil && t.Stock == "" {
		// A text that 0.1.0 saved does not say that it was given a capital.
		first, size := utf8.DecodeRuneInString(t.Markup)
		if lower := w.get(po.Key{ID: string(unicode.ToLower(first)) + t.Markup[size:]}); lower.forms != nil && t.Context == "" && len(t.Args) > 0 {
			t.Capital, found = true, lower
		}
	}
	return t, found
}

// counted gives a text that was saved before its message had a count the one that it shows.
func (t text) counted(singular string) text {
	if t.Count != nil {
		return t
	}
	n := 1
	if cmp.Or(t.Stock, t.Markup) == singular {
		t.Args = append(slices.Clip(t.Args), text{Plain: "1"})
	} else {
		n = 0
		for _, arg := range slices.Backward(t.Args) {
			if number, err := strconv.Atoi(arg.Plain); err == nil {
				n = number
			}
		}
	}
	t.Count = &n
	return t
}

// fill gives markup an argument for each different placeholder in it.
func (w wording) fill(markup string, args []text, inflection string) (own text) {
	if markup == po.Silent {
		return text{Silent: true}
	}
	var slots []string
	own.Markup = po.Slot.ReplaceAllStringFunc(markup, func(slot string) string {
		if slot[0] == '\\' {
			return slot
		}
		number, asked, _ := strings.Cut(slot[1:len(slot)-1], ":")
		i, err := strconv.Atoi(number)
		if err != nil || i >= len(args) {
			// The bridge has the arguments of its notices.
			return "<" + number + ">"
		}
		if !slices.Contains(slots, slot) {
			asked, capital := strings.CutPrefix(asked, "^")
			arg := w.translate(args[i], cmp.Or(asked, inflection))
			if capital {
				arg = arg.capitalized()
			}
			slots, own.Args = append(slots, slot), append(own.Args, arg)
		}
		return "<" + strconv.Itoa(slices.Index(slots, slot)) + ">"
	})
	if own.isFrameOfSilence() {
		return text{Silent: true}
	}
	return own
}

// isFrameOfSilence reports whether a text only gives a colour or a full stop to silenced ones.
func (t text) isFrameOfSilence() bool {
	return len(t.Args) > 0 && !slices.ContainsFunc(t.Args, func(arg text) bool { return !arg.Silent }) &&
		!strings.ContainsFunc(tags.ReplaceAllString(t.Markup, ""), unicode.IsLetter)
}

func (t text) lowered() text {
	if t.Capital && len(t.Args) > 0 && strings.HasPrefix(t.Markup, "<0>") {
		t.Args = slices.Concat([]text{t.Args[0].lowered()}, t.Args[1:])
	}
	t.Markup, t.Stock, t.Capital = cmp.Or(t.Stock, t.Markup), "", false
	return t
}

// capitalized is for a translated text, whose first placeholder is <0>. Plain words, such as a player's name, stay.
func (t text) capitalized() text {
	before := opening.FindString(t.Markup)
	rest := t.Markup[len(before):]
	if strings.HasPrefix(rest, "<0>") && len(t.Args) > 0 {
		t.Args = slices.Concat([]text{t.Args[0].capitalized()}, t.Args[1:])
	}
	t.Markup = before + string(phrase.Word(rest).Capital())
	return t
}
