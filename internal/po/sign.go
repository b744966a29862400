package po

import (
	"fmt"
	"strings"
	"unicode"
)

// signWidth is in the pixels of Minecraft's font. A client drops the words that don't fit.
const signWidth = 90

// advances are the characters that are not 6 pixels wide, with the gap that follows each.
var advances = map[int]string{
	2: "!',.:;i|¡", 3: "`líìÍ", 4: " \"()*I[]t{}îï", 5: "<>fkгк", 7: "@~«»ДЦЪдцщъы", 8: "ЖФШЫЮю", 9: "Щ—", 10: "æœÆŒ",
}

// FitsSign says so if a message whose context starts with "sign" is too wide for one. The context
// may go on with ", bold" or ", before a time". A placeholder counts as a square or two digits.
func (e Entry) FitsSign() error {
	place, _, _ := strings.Cut(e.Context, ":")
	if !strings.HasPrefix(place+",", "sign,") {
		return nil
	}
	bold := strings.Contains(place, "bold") || strings.Contains(e.ID, "<b>")
	shown := token.ReplaceAllString(placeholder.ReplaceAllString(e.ID, "00"), "")
	if strings.Contains(place, "before a time") {
		shown += " 00:00"
	}
	width := 0
	for _, r := range shown {
		if width += advance(r); bold {
			width++
		}
	}
	if width > signWidth {
		return fmt.Errorf("%q is %d pixels wide, and a sign has %d", shown, width, signWidth)
	}
	return nil
}

func advance(r rune) int {
	for width, characters := range advances {
		if strings.ContainsRune(characters, r) {
			return width
		}
	}
	if r < unicode.MaxLatin1 || unicode.In(r, unicode.Latin, unicode.Cyrillic, unicode.Greek) {
		return 6
	}
	return 9
}
