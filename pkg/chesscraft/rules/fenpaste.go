package rules

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/phrase"
)

var (
	// fenLabel is the start of a PGN tag, of a line copied from a page, or of a command to an engine.
	fenLabel       = regexp.MustCompile(`(?i)^(?:position +)?fen *[:=]?`)
	addressPattern = regexp.MustCompile(`(?i)^(https?://)?[a-z0-9.-]+\.[a-z]{2,}(?::\d+)?(?:[/?]|$)`)
	rankPattern    = regexp.MustCompile(`(?i)^[pnbrqk1-8]+$`)
)

// fenFields returns the fields of a FEN without what was pasted round them.
func fenFields(text string) ([]string, error) {
	const wrapping = quoteMarks + " \n[]<>.,;"
	text = strings.Trim(fenLabel.ReplaceAllString(strings.Trim(normalise(text), wrapping), ""), wrapping)
	if parts := addressPattern.FindStringSubmatch(text); parts != nil {
		if text = fenInAddress(text[len(parts[1]):]); text == "" {
			return nil, phrase.New("that address has no position in it: open it, and copy the FEN from the page")
		}
	}
	return strings.Fields(strings.ReplaceAll(text, "_", " ")), nil
}

// fenInAddress takes an address with no scheme. Chess.com puts a FEN in the query,
// and lichess at the end of the path. Nothing is fetched.
func fenInAddress(address string) string {
	parsed, err := url.Parse("//" + address)
	if err != nil {
		return ""
	}
	if fen := parsed.Query().Get("fen"); fen != "" {
		return fen
	}
	segments := strings.Split(strings.TrimSuffix(parsed.Path, "/"), "/")
	// The number of a game can look like a rank, but no more follow it.
	if first := slices.IndexFunc(segments, rankPattern.MatchString); first >= 0 && first < len(segments)-2 {
		return strings.ReplaceAll(strings.Join(segments[first:], "/"), "+", " ")
	}
	return ""
}
