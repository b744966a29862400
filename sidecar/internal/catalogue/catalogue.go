// Package catalogue keeps the file in which owners edit and translate messages,
// and puts their wording into what goes to the bridge. It must not import NATS,
// the engine or any game.
package catalogue

import (
	"bytes"
	"encoding/json"
	"regexp"

	"github.com/parlormc/parlor/pkg/game"
)

// Catalogue is the owner's wording. It never changes, and the zero value is the stock wording.
type Catalogue struct {
	// Messages is how many there are, and Edited how many have the owner's wording.
	Messages, Edited int
	// Problems each name a file, a line and a remedy.
	Problems []string
	// wording is by stock markup. Both are JSON strings, quotes and all.
	wording map[string][]byte
}

// Within a JSON string every quote is escaped, so nothing that a player typed can match.
var markupField = regexp.MustCompile(`"markup":"(?:[^"\\]|\\.)*"`)

// Translate returns compact JSON with the owner's wording in each of its texts.
func (c Catalogue) Translate(data []byte) []byte {
	const name = `"markup":`
	if len(c.wording) == 0 || !bytes.Contains(data, []byte(name)) {
		return data
	}
	return markupField.ReplaceAllFunc(data, func(field []byte) []byte {
		if own, edited := c.wording[string(field[len(name):])]; edited {
			return append([]byte(name), own...)
		}
		return field
	})
}

// Words returns a text in the owner's wording, for a place that has no formatting.
func (c Catalogue) Words(text game.Text) string {
	var own game.Text
	if json.Unmarshal(c.Translate(encode(text)), &own) != nil {
		return text.String()
	}
	return own.String()
}

// encode is for strings and texts, which always have a form in JSON.
func encode(value any) []byte {
	data, _ := json.Marshal(value)
	return data
}
