package game

import (
	"cmp"
	"encoding/json"
	"strconv"

	"github.com/parlormc/parlor/pkg/phrase"
)

// textForm is a [Text] as it is saved and sent.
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

// MarshalJSON writes the text as the wire carries it.
func (t Text) MarshalJSON() ([]byte, error) { return []byte(cmp.Or(t.encoded, "{}")), nil }

// UnmarshalJSON reads what MarshalJSON wrote, so that a room can save a text.
func (t *Text) UnmarshalJSON(data []byte) error {
	var form textForm
	err := json.Unmarshal(data, &form)
	*t = form.text()
	return err
}

func (t Text) form() (form textForm) {
	// It fails only for the empty text.
	_ = json.Unmarshal([]byte(t.encoded), &form)
	return form
}

func (f textForm) text() Text {
	var args []Text
	for _, arg := range f.Args {
		args = append(args, arg.text())
	}
	return f.encode(args)
}

// formOf leaves out the arguments.
func formOf(p *phrase.Phrase) textForm {
	return textForm{Markup: string(p.Format), Context: p.Context, Count: p.Count}
}

// with returns the text of a form that has yet to get its arguments.
func (f textForm) with(args []any) Text {
	texts := make([]Text, 0, 4)
	for _, arg := range args {
		texts = append(texts, textOf(arg))
	}
	return f.encode(texts)
}

// encode puts args in place of the form's own. It writes JSON by hand, so that they are only copied.
func (f textForm) encode(args []Text) Text {
	out := make([]byte, 0, 512)
	out = appendField(appendField(out, `,"plain":`, f.Plain), `,"markup":`, f.Markup)
	if len(args) > 0 {
		out = append(out, `,"args":[`...)
		for _, arg := range args {
			out = append(append(out, cmp.Or(arg.encoded, "{}")...), ',')
		}
		out[len(out)-1] = ']'
	}
	out = appendField(out, `,"context":`, f.Context)
	if f.Count != nil {
		out = strconv.AppendInt(append(out, `,"count":`...), int64(*f.Count), 10)
	}
	if f.Capital {
		out = append(out, `,"capital":true`...)
	}
	if out = appendField(out, `,"stock":`, f.Stock); len(out) == 0 {
		return Text{}
	}
	// The first field's comma makes way for the brace.
	out[0] = '{'
	return Text{string(append(out, '}'))}
}

// appendField leaves angle brackets to encoding/json, which escapes them in what a Marshaler returns.
func appendField(out []byte, key, value string) []byte {
	if value == "" {
		return out
	}
	out = append(out, key...)
	for i := range len(value) {
		if c := value[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			quoted, _ := json.Marshal(value)
			return append(out, quoted...)
		}
	}
	return append(append(append(out, '"'), value...), '"')
}
