// Package textfile turns the bytes of a file that an owner edits into text. It imports nothing of Parlor.
package textfile

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode reads UTF-8, or what a byte order mark names. A byte that is not UTF-8 stays as it is.
func Decode(data []byte) string {
	// These decoders replace what they can't read, and do not fail.
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(text)
}
