package game

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/phrase"
)

// Text is words for a player. It is also an error, so a refusal can have colour and links.
type Text struct {
	// encoded is a textForm in JSON, or "" for an empty one. Scenes hold, compare and send far more
	// texts than anybody reads in Go.
	encoded string
}

// markup is not exported, so that only constants convert to it and nothing that
// a player typed can.
type markup string

// T returns the text of a constant in MiniMessage markup, in which the tags <0>,
// <1> and so on stand for args. An argument that is a Text keeps its formatting,
// and it or a [phrase.Phraser] is translated too. Any other is printed as by
// fmt.Sprint, and is never read as markup.
func T(format markup, args ...any) Text { return textForm{Markup: string(format)}.with(args) }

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
		return formOf(p).with(p.Args)
	}
	return Plain(fmt.Sprint(arg))
}

// Capital returns a name or a refusal, as [T] takes it for an argument, with a
// capital letter. So does any translation of it.
func Capital(arg any) Text {
	if named, ok := arg.(phrase.Phraser); ok {
		if p := named.Phrase(); !strings.HasPrefix(string(p.Format), "<0>") {
			// The usual case needs no decoding.
			return formOf(p).capital().with(p.Args)
		}
	}
	return textOf(arg).form().capital().text()
}

func (f textForm) capital() textForm {
	if strings.HasPrefix(f.Markup, "<0>") && len(f.Args) > 0 {
		f.Args[0] = f.Args[0].capital()
	}
	if capital := string(phrase.Word(f.Markup).Capital()); capital != f.Markup {
		f.Stock, f.Markup = f.Markup, capital
	}
	f.Capital = f.Markup != ""
	return f
}

// Plain returns words that are shown exactly as they are.
func Plain(words string) Text { return textForm{Plain: words}.encode(nil) }

// A quoted part of a tag, such as a command to suggest, may itself hold '>'.
var tag = regexp.MustCompile(`\\[\\<]|<(?:'[^']*'|[^<>'])+>`)

// String returns the words without their formatting.
func (t Text) String() string { return t.form().words() }

func (f textForm) words() string {
	return f.Plain + tag.ReplaceAllStringFunc(f.Markup, func(found string) string {
		if found[0] == '\\' {
			return found[1:]
		}
		if i, err := strconv.Atoi(found[1 : len(found)-1]); err == nil && i >= 0 && i < len(f.Args) {
			return f.Args[i].words()
		}
		return ""
	})
}

func (t Text) Error() string { return t.String() }
