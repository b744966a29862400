package catalogue

import (
	"bytes"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// bedrock is the key, among a text's translations, of the form for players who can't click in chat.
const bedrock = "bedrock"

// click matches a link's action, its value in any of MiniMessage's quotings, and its label.
var click = regexp.MustCompile(`(?s)<click:(\w+):(?:'([^']*)'|"([^"]*)"|([^>]*))>(.*?)(?:</click>|$)`)

// SpellOutLinks gives each text of some compact JSON, whatever its wording, a form for Bedrock in which
// a link is followed by what to type. It leaves alone a text whose labels say that already.
func SpellOutLinks(data []byte) []byte {
	if !bytes.Contains(data, []byte("click:")) {
		return data
	}
	return replaceTexts(data, func(t text) text {
		if typed := t.spelledOut(); !reflect.DeepEqual(typed, t) {
			translations := map[string]text{bedrock: typed}
			maps.Copy(translations, t.Translations)
			t.Translations = translations
		}
		return t
	})
}

func (t text) spelledOut() text {
	t.Args, t.Translations = slices.Clone(t.Args), maps.Clone(t.Translations)
	for i, arg := range t.Args {
		t.Args[i] = arg.spelledOut()
	}
	for language, translation := range t.Translations {
		t.Translations[language] = translation.spelledOut()
	}
	t.Markup = click.ReplaceAllStringFunc(t.Markup, func(link string) string {
		parts := click.FindStringSubmatch(link)
		action, value, label := parts[1], strings.TrimSpace(parts[2]+parts[3]+parts[4]), text{Markup: parts[5], Args: t.Args}.words()
		switch {
		case label == "" || strings.Contains(label, value):
			return link
		case action == "copy_to_clipboard":
			return ""
		}
		t.Args = append(t.Args, text{Plain: value})
		return parts[5] + " <white><" + strconv.Itoa(len(t.Args)-1) + "></white>"
	})
	return t
}

// words returns a translated text without its formatting.
func (t text) words() string {
	return t.Plain + tags.ReplaceAllStringFunc(t.Markup, func(tag string) string {
		if i, err := strconv.Atoi(tag[1 : len(tag)-1]); err == nil && i >= 0 && i < len(t.Args) {
			return t.Args[i].words()
		}
		return ""
	})
}
