package rules

// quoteLimit is in characters, and leaves room for any real move.
const quoteLimit = 16

// quote makes a player's text fit to repeat in an error. Only printable ASCII
// survives, because other characters can break or restyle a line of chat.
func quote(text string) string {
	var shown []rune
	for _, r := range text {
		if len(shown) == quoteLimit {
			return `"` + string(shown) + `..."`
		}
		if r < ' ' || r > '~' {
			r = '?'
		}
		shown = append(shown, r)
	}
	return `"` + string(shown) + `"`
}
