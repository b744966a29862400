package catalogue

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
)

// Language is what its readers see of each message. It never changes.
type Language struct {
	name  string
	texts wording
}

// Name returns the language's name as Minecraft writes locales, such as "de" or "zh_cn".
func (l *Language) Name() string { return l.name }

// Tag returns its name as the web writes it, such as "zh-CN".
func (l *Language) Tag() string { return strings.ReplaceAll(gettextName(l.name), "_", "-") }

// Words returns a text in the language, for a place that has no formatting.
func (l *Language) Words(text game.Text) string {
	var own game.Text
	if len(l.texts) == 0 || json.Unmarshal(l.Translate(encode(text)), &own) != nil {
		return text.String()
	}
	return own.String()
}

// Translate returns compact JSON with each of its texts in the language. If there are other
// readers, a text that any of them reads differently has "translations" for the bridge to pick from.
func (l *Language) Translate(data []byte, readers ...*Language) []byte {
	if !slices.ContainsFunc(readers, func(other *Language) bool { return other != l }) {
		readers = nil
	}
	if len(l.texts) == 0 && len(readers) == 0 {
		return data
	}
	return replaceTexts(data, func(stock text) text {
		own := l.texts.translate(stock, "")
		translations, differ := map[string]text{}, false
		for _, reader := range readers {
			if _, done := translations[reader.name]; !done {
				translations[reader.name] = reader.texts.translate(stock, "")
				differ = differ || !reflect.DeepEqual(translations[reader.name], own)
			}
		}
		if differ {
			own.Translations = translations
		}
		return own
	})
}

// Within a JSON string every quote is escaped, so nothing that a player typed can match.
var textStart = []byte(`{"markup":"`)

func replaceTexts(data []byte, replace func(text) text) []byte {
	var out []byte
	for {
		start := bytes.Index(data, textStart)
		if start < 0 && out == nil {
			return data
		} else if start < 0 {
			return append(out, data...)
		}
		var stock text
		decoder := json.NewDecoder(bytes.NewReader(data[start:]))
		decoder.DisallowUnknownFields()
		if decoder.Decode(&stock) != nil {
			// It is something else that has such a key.
			out, data = append(out, data[:start+1]...), data[start+1:]
			continue
		}
		out = append(append(out, data[:start]...), encode(replace(stock))...)
		data = data[start+int(decoder.InputOffset()):]
	}
}

// encode is for texts, which always have a form in JSON.
func encode(value any) []byte {
	data, _ := json.Marshal(value)
	return data
}
