package rules

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// quoteMarks are what keyboards, word processors and chat programs put round a text.
const quoteMarks = "\"'`´‘’‚“”„«»‹›「」"

// maxTyped is in bytes, and far beyond any move or time control. A longer text is not read, since each
// byte passes through many patterns, and a command may try it as a clock dozens of times.
const maxTyped = 512

// typography spells out the signs that typesetting makes one character of.
var typography = strings.NewReplacer("…", "...", "‼", "!!", "⁇", "??", "⁉", "!?", "⁈", "?!", "×", "x", "⁄", "/", "∕", "/")

// normalise undoes what web pages, word processors and East Asian keyboards do to
// notation: it leaves one kind of space, line break and dash, narrow letters and
// digits, and nothing that can't be seen.
func normalise(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case invisible(r):
			return -1
		case strings.ContainsRune("\n\r\u0085\u2028\u2029", r):
			return '\n'
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Dash, r):
			return '-'
		}
		return r
	}, typography.Replace(width.Fold.String(text)))
}

// invisible holds for such as a zero-width space, a byte order mark, and the
// selector that draws a pawn as an emoji.
func invisible(r rune) bool { return unicode.In(r, unicode.Cf, unicode.Variation_Selector) }

// unquote drops the spaces and quotation marks round a normalised text.
func unquote(text string) string { return strings.Trim(text, quoteMarks+" \n") }

func dropSpaces(text string) string { return strings.Join(strings.Fields(text), "") }
