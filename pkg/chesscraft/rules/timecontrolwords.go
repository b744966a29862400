package rules

import (
	"regexp"
	"strings"
)

// respelling replaces what a pattern matches.
type respelling struct {
	pattern     *regexp.Regexp
	replacement string
}

func respell(pattern, replacement string) respelling {
	return respelling{regexp.MustCompile(pattern), replacement}
}

// clockSpellings apply in order, to lower case with single spaces.
var clockSpellings = []respelling{
	respell(`^(?:no ?clock|no limit|unlimited|untimed|off|∞)$`, "none"),

	// These three are fractions only where they are the time for a whole game.
	respell(`^(\d+ )?1 ?/ ?4( ?[+|][^;]*| [^;/]*|)$`, "${1}¼$2"),
	respell(`^(\d+ )?1 ?/ ?2( ?[+|][^;]*| [^;/]*|)$`, "${1}½$2"),
	respell(`^(\d+ )?3 ?/ ?4( ?[+|][^;]*| [^;/]*|)$`, "${1}¾$2"),
	respell(`(?:(\d) )?¼`, "$1.25 "),
	respell(`(?:(\d) )?½`, "$1.5 "),
	respell(`(?:(\d) )?¾`, "$1.75 "),

	respell(`(\d)[ -]*(?:hours?|hrs?)\.?`, "${1}h"),
	respell(`(\d)[ -]*(?:(?:seconds?|secs?)\.?|''|["”″])`, "${1}s"),
	respell(`(\d)[ -]*(?:(?:minutes?|mins?)\.?|['’′])`, "${1}m"),
	respell(`\b(\d+):([0-5]\d):([0-5]\d)\b`, "${1}h${2}m${3}s"),
	respell(`\b(\d+):([0-5]\d)\b`, "${1}m${2}s"),
	respell(`(\dh[0-5]\d)( ?[+|;]|$)`, "${1}m$2"),
	respell(`(\dm[0-5]\d)( ?[+|;]|$)`, "${1}s$2"),

	respell(`\||\bplus\b`, "+"),
	respell(`(\+.*?) ?inc(?:rement)?$`, "$1"),
	respell(`[ ,;]*\binc(?:rement)?`, "+"),
	respell(`^([^+/]+?) ?(?:/|\ba|per|each) ?move$`, "m/$1"),
	respell(`(\+[^/]+?) ?(?:/|\ba|per|each) ?move$`, "$1"),
	respell(` (?:each|a side|per side)\b`, ""),
	respell(`\bsd ?/`, "g/"),
	respell(`, ?(g|\d+) ?/`, ";$1/"),

	respell(`^([\d.]+) +(\d+)$`, "$1+$2"),
	// Any other space between two numbers stays, to be refused: 5+3 10 is not 5+310.
	respell(`([\d.]) +([\d.])`, "${1}_$2"),
	respell(` `, ""),
}

// formalise turns the ways in which people write a time control into the grammar
// of [ParseTimeControl]. It leaves what it doesn't know, and returns nothing for a text that is too long.
func formalise(text string) string {
	if len(text) > maxTyped {
		return ""
	}
	text = strings.TrimSpace(normalise(text))
	// A mark that only follows the text is a unit, as in 5'+3".
	if strings.TrimLeft(text, quoteMarks) != text {
		text = unquote(text)
	}
	text = strings.ToLower(strings.Join(strings.Fields(text), " "))
	for _, spelling := range clockSpellings {
		text = spelling.pattern.ReplaceAllString(text, spelling.replacement)
	}
	return strings.ReplaceAll(text, "_", " ")
}
