package game

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/phrase"
)

// Text is words for a player. It is also an error, so a refusal can have colour and links.
type Text struct {
	form textForm
}

type textForm struct {
	Plain  string     `json:"plain,omitempty"`
	Markup string     `json:"markup,omitempty"`
	Args   []textForm `json:"args,omitempty"`
	// The rest is for translating.
	Context string `json:"context,omitempty"`
	Count   *int   `json:"count,omitempty"`
	Capital bool   `json:"capital,omitempty"`
	// Stock is the markup as it was before it got a capital.
	Stock string `json:"stock,omitempty"`
}

// markup is not exported, so that only constants convert to it and nothing that
// a player typed can.
type markup string

// T returns the text of a constant in MiniMessage markup, in which the tags <0>,
// <1> and so on stand for args. An argument that is a Text keeps its formatting,
// and it or a [phrase.Phraser] is translated too. Any other is printed as by
// fmt.Sprint, and is never read as markup.
func T(format markup, args ...any) Text {
	form := textForm{Markup: string(format)}
	form.Args = slices.Grow(form.Args, len(args))
	for _, arg := range args {
		form.Args = append(form.Args, textOf(arg).form)
	}
	return Text{form}
}

// TN is [T] for words that depend on a count, as gettext's ngettext is. The count
// is not one of the arguments unless it is given again.
func TN(n int, one, other markup, args ...any) Text {
	return textOf(phrase.NewN(n, phrase.Word(one), phrase.Word(other), args...))
}

// TC is [T] for words that are translated apart from others like them, as gettext's
// pgettext is. The context tells translators what is meant. One that starts with
// "sign" is for a line of a sign, whose translations are checked for their width.
func TC(context, format markup, args ...any) Text {
	return textOf(phrase.NewC(phrase.Word(context), phrase.Word(format), args...))
}

func textOf(arg any) Text {
	switch arg := arg.(type) {
	case Text:
		return arg
	case phrase.Phraser:
		p := arg.Phrase()
		text := T(markup(p.Format), p.Args...)
		text.form.Context, text.form.Count = p.Context, p.Count
		return text
	}
	return Plain(fmt.Sprint(arg))
}

// Capital returns a name or a refusal, as [T] takes it for an argument, with a
// capital letter. So does any translation of it.
func Capital(arg any) Text {
	form := textOf(arg).form
	if strings.HasPrefix(form.Markup, "<0>") && len(form.Args) > 0 {
		form.Args = append([]textForm{Capital(Text{form.Args[0]}).form}, form.Args[1:]...)
	}
	if capital := string(phrase.Word(form.Markup).Capital()); capital != form.Markup {
		form.Stock, form.Markup = form.Markup, capital
	}
	form.Capital = form.Markup != ""
	return Text{form}
}

// Plain returns words that are shown exactly as they are.
func Plain(words string) Text { return Text{textForm{Plain: words}} }

// A quoted part of a tag, such as a command to suggest, may itself hold '>'.
var tag = regexp.MustCompile(`\\[\\<]|<(?:'[^']*'|[^<>'])+>`)

// String returns the words without their formatting.
func (t Text) String() string {
	return t.form.Plain + tag.ReplaceAllStringFunc(t.form.Markup, func(found string) string {
		if found[0] == '\\' {
			return found[1:]
		}
		if i, err := strconv.Atoi(found[1 : len(found)-1]); err == nil && i >= 0 && i < len(t.form.Args) {
			return Text{t.form.Args[i]}.String()
		}
		return ""
	})
}

func (t Text) Error() string { return t.String() }

// MarshalJSON writes the text as the wire carries it.
func (t Text) MarshalJSON() ([]byte, error) { return json.Marshal(t.form) }

// UnmarshalJSON reads what MarshalJSON wrote, so that a room can save a text.
func (t *Text) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &t.form) }
