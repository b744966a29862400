package po

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Silent is the whole of a text that is not to be shown.
const Silent = "<silent>"

// Slot matches an escape, or a placeholder of a translation. Its groups are the argument's
// number, a ^ that asks for a capital, and the name of an inflection: <0>, <0:dat>, <0:^dat>.
var Slot = regexp.MustCompile(`\\[\\<]|<(\d+)(?::(\^?)([\pL\pN_]*))?>`)

var inflectionName = regexp.MustCompile(`\|([\pL\pN_]+)=`)

// Inflections returns the forms of a translation by name, with the plain one under "".
// They are written "Dame|nom=die Dame|dat=der Dame".
func Inflections(text string) map[string]string {
	forms, name, from := map[string]string{}, "", 0
	for _, at := range inflectionName.FindAllStringSubmatchIndex(text, -1) {
		forms[name] = text[from:at[0]]
		name, from = text[at[2]:at[3]], at[1]
	}
	forms[name] = text[from:]
	return forms
}

// formsOf returns the values of [Inflections], without a map for the many texts that have just one.
func formsOf(text string) []string {
	if !strings.Contains(text, "|") {
		return []string{text}
	}
	return slices.Collect(maps.Values(Inflections(text)))
}

// uninflected returns a translation with its placeholders as stock wording writes them.
func uninflected(text string) string {
	if !mayAskInflection(text) {
		return text
	}
	return Slot.ReplaceAllStringFunc(text, func(slot string) string {
		if number, _, inflected := strings.Cut(slot, ":"); inflected {
			return number + ">"
		}
		return slot
	})
}

// mayAskInflection is a quick look for the digit and colon that each inflected placeholder has.
func mayAskInflection(text string) bool {
	for i := 1; i < len(text); i++ {
		if text[i] == ':' && '0' <= text[i-1] && text[i-1] <= '9' {
			return true
		}
	}
	return false
}

// Check says why a translated entry can't be shown. Its plural forms are those of a rule.
func (e Entry) Check(rule *Rule) error {
	switch {
	case e.Plural == "" && len(e.Texts) != 1:
		return fmt.Errorf("this message has no count, but %d texts; give it one msgstr", len(e.Texts))
	case e.Plural != "" && (len(e.Texts) != rule.Forms || slices.Contains(e.Texts, "")):
		return fmt.Errorf("this message has a count; fill in msgstr[0] to msgstr[%d], as Plural-Forms says", rule.Forms-1)
	}
	for _, text := range e.Texts {
		for _, form := range formsOf(text) {
			if err := CheckMarkup(uninflected(form), e.ID+e.Plural); err != nil {
				return err
			}
		}
	}
	return nil
}
