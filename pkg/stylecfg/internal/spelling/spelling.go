// Package spelling finds what a mistyped word was meant to be, and quotes
// words safely for messages. It imports nothing of Parlor.
package spelling

import (
	"fmt"
	"strconv"

	"github.com/agnivade/levenshtein"
)

// longest is how many characters of a value fit in a line of chat.
const longest = 60

// Nearest returns the first of the known words that are closest to word, if it
// is close enough for a slip of the hand.
func Nearest(word string, known []string) (string, bool) {
	best, limit := "", min(3, (len(word)+1)/3)
	for _, candidate := range known {
		if len(word) > len(candidate)+limit {
			continue
		}
		if distance := levenshtein.ComputeDistance(word, candidate); distance <= limit {
			best, limit = candidate, distance-1
		}
	}
	return best, best != ""
}

// Remedy suggests the known word nearest to word, or else returns otherwise.
func Remedy(word string, known []string, otherwise string) string {
	if nearest, ok := Nearest(word, known); ok {
		return fmt.Sprintf("did you mean %s?", nearest)
	}
	return otherwise
}

// Quote returns value in quotes, on one line, and cut short if it is long.
func Quote(value string) string {
	if start := fmt.Sprintf("%.*s", longest, value); len(start) < len(value) {
		value = start + "…"
	}
	return strconv.Quote(value)
}
