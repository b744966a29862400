package catalogue

import (
	"slices"
	"strings"

	"github.com/parlormc/parlor/internal/po"
)

// wording is the layers of a language, the most particular last. Languages share their layers.
type wording []*layer

// get returns a translation without forms if there is none.
func (w wording) get(key po.Key) translation {
	for _, l := range slices.Backward(w) {
		if t := l.get(key); t.forms != nil {
			return t
		}
	}
	return translation{}
}

// layer is the translations from one source. It has a message with a count under its singular, and under its plural too.
// It is kept small, since every language is in memory for as long as the sidecar runs.
type layer struct {
	// index has each message's place in texts and counts. The shipped languages share one.
	index map[po.Key]int
	// texts has each message's plural forms, between separators, or "" if it is not translated.
	texts  []string
	counts map[int]count
	// verbatim is for messages.txt, which has no inflections.
	verbatim bool
	// names has what stands for <0> in a text whose message has no argument; see [successor].
	names map[po.Key]string
}

// separator is in no translation, since control characters are refused.
const separator = "\x00"

// count picks a plural form. Its rule is nil where there is no choice, and singular is the stock wording for a count of one.
type count struct {
	rule     *po.Rule
	singular string
}

func newLayer(index map[po.Key]int) *layer {
	return &layer{index: index, texts: make([]string, 0, len(index)), counts: map[int]count{}}
}

func (l *layer) get(key po.Key) translation {
	i, known := l.index[key]
	if !known || i >= len(l.texts) || l.texts[i] == "" {
		return translation{}
	}
	return translation{strings.Split(l.texts[i], separator), l.counts[i], l.verbatim, l.names[key]}
}

func (l *layer) set(key po.Key, text string, c count) {
	i, known := l.index[key]
	if !known {
		i = len(l.index)
		l.index[key] = i
	}
	for len(l.texts) <= i {
		l.texts = append(l.texts, "")
	}
	if l.texts[i] = text; c.rule == nil {
		delete(l.counts, i)
	} else {
		l.counts[i] = c
	}
}

func (l *layer) add(e po.Entry, rule *po.Rule) {
	// The copy lets go of the rest of the file.
	text, c := strings.Clone(strings.Join(e.Texts, separator)), count{}
	if e.Plural != "" {
		c = count{rule, e.ID}
		l.set(po.Key{Context: e.Context, ID: e.Plural}, text, c)
	}
	l.set(e.Key, text, c)
}

type translation struct {
	// forms has each plural form, with its inflections as a catalogue writes them.
	forms []string
	count
	verbatim bool
	name     string
}

// form returns the inflections of a plural form. They are not kept, since a map for each would take megabytes.
func (t translation) form(i int) map[string]string {
	if t.verbatim {
		return map[string]string{"": t.forms[i]}
	}
	return po.Inflections(t.forms[i])
}
