package game

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
)

// Text is words for a player. It is also an error, so a refusal can have colour and links.
type Text struct {
	form textForm
}

type textForm struct {
	Plain  string `json:"plain,omitempty"`
	Markup string `json:"markup,omitempty"`
	Args   []Text `json:"args,omitempty"`
}

// markup is not exported, so that only constants convert to it and nothing that
// a player typed can.
type markup string

// T returns the text of a constant in MiniMessage markup, in which the tags <0>,
// <1> and so on stand for args. An argument that is a Text keeps its formatting.
// Any other is printed as by fmt.Sprint, and is never read as markup.
func T(format markup, args ...any) Text {
	form := textForm{Markup: string(format)}
	for _, arg := range args {
		text, ok := arg.(Text)
		if !ok {
			text = Plain(fmt.Sprint(arg))
		}
		form.Args = append(form.Args, text)
	}
	return Text{form}
}

// Plain returns words that are shown exactly as they are.
func Plain(words string) Text { return Text{textForm{Plain: words}} }

// A quoted part of a tag, such as a command to suggest, may itself hold '>'.
var tag = regexp.MustCompile(`\\<|<(?:'[^']*'|[^<>'])+>`)

// String returns the words without their formatting.
func (t Text) String() string {
	return t.form.Plain + tag.ReplaceAllStringFunc(t.form.Markup, func(found string) string {
		if found == `\<` {
			return "<"
		}
		if i, err := strconv.Atoi(found[1 : len(found)-1]); err == nil && i >= 0 && i < len(t.form.Args) {
			return t.form.Args[i].String()
		}
		return ""
	})
}

func (t Text) Error() string { return t.String() }

// MarshalJSON writes the text as the wire carries it.
func (t Text) MarshalJSON() ([]byte, error) { return json.Marshal(t.form) }

// UnmarshalJSON reads what MarshalJSON wrote, so that a room can save a text.
func (t *Text) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &t.form) }
