package stylecfg

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// plainText returns a file as UTF-8 with Unix line ends, however an editor saved it.
func plainText(data []byte) string {
	// A style starts with a plain character, whose other byte in UTF-16 is zero.
	switch start := string(data[:min(2, len(data))]); {
	case len(start) < 2:
	case start == "\xff\xfe", start[0] != 0 && start[1] == 0:
		data = decode(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), data)
	case start == "\xfe\xff", start[0] == 0 && start[1] != 0:
		data = decode(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), data)
	}
	// A file that two editors have saved can differ from line to line.
	var text strings.Builder
	for line := range bytes.Lines(bytes.TrimPrefix(data, []byte("\ufeff"))) {
		if !utf8.Valid(line) {
			line = decode(charmap.Windows1252, line)
		}
		text.Write(line)
	}
	// Text copied from a web page brings no-break and zero-width spaces, which YAML takes for letters.
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u200b", "", "\ufeff", "").
		Replace(strings.TrimRight(text.String(), "\x00\x1a"))
}

func decode(from encoding.Encoding, data []byte) []byte {
	// These decoders replace what they can't read, and do not fail.
	decoded, _ := from.NewDecoder().Bytes(data)
	return decoded
}
