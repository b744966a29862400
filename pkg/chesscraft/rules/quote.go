package rules

import "unicode"

// quoteLimit is in characters, and leaves room for any real move or time control.
const quoteLimit = 48

// quote makes a player's text fit to repeat in an error. It stays as it was
// typed, but for the characters that can break, restyle or reverse a line of chat.
func quote(text string) string {
	var shown []rune
	for _, r := range text {
		switch {
		case len(shown) == quoteLimit:
			return `"` + string(shown) + `..."`
		case invisible(r):
		case unicode.IsSpace(r):
			shown = append(shown, ' ')
		case r == '§', r == unicode.ReplacementChar, unicode.IsControl(r):
			shown = append(shown, '?')
		default:
			shown = append(shown, r)
		}
	}
	return `"` + string(shown) + `"`
}
