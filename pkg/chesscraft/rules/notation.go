package rules

import (
	"regexp"
	"strings"
)

// Both patterns read the output of tidy, in lower case.
var (
	movePattern     = regexp.MustCompile(`^([pnbrqk]?)([a-h]?[1-8]?)([x-]?)([a-h][1-8])(?:=?([pnbrqk]))?$`)
	castlingPattern = regexp.MustCompile(`^[o0]-?[o0](-?[o0])?$`)
)

// reading is one way to understand a typed move, before looking at the board.
type reading struct {
	kind      Kind   // none only when origin is a whole square
	origin    string // a square, a file, a rank or nothing
	capture   bool
	to        Square
	promotion Kind
}

// tidy drops spaces and the marks that only comment on a move.
func tidy(text string) string {
	const marks = "+#!?"
	text = strings.TrimRight(strings.Join(strings.Fields(text), ""), marks)
	return strings.TrimRight(strings.TrimSuffix(text, "e.p."), marks)
}

func readCastling(text string) (wing int, ok bool) {
	parts := castlingPattern.FindStringSubmatch(strings.ToLower(text))
	if parts != nil && parts[1] != "" {
		return queenside, true
	}
	return kingside, parts != nil
}

// readMove returns the readings of text, likeliest first. Only a leading b
// gives two, since it can be a bishop or a file.
func readMove(text string) []reading {
	parts := movePattern.FindStringSubmatch(strings.ToLower(text))
	if parts == nil {
		return nil
	}
	r := reading{
		kind:      kindOf(parts[1]),
		origin:    parts[2],
		capture:   parts[3] == "x",
		to:        squareNamed(parts[4]),
		promotion: kindOf(parts[5]),
	}
	if r.kind == noKind && squareNamed(r.origin) == offBoard {
		r.kind = Pawn
	}
	if r.kind != Bishop {
		return []reading{r}
	}

	bishop, bFile := r, r
	bFile.kind, bFile.origin = noKind, "b"+r.origin
	switch {
	case squareNamed(bFile.origin) != offBoard:
		// A refused b2b4 must not send a bishop from d2 to b4 instead.
		if text[0] == 'b' || caseless(text) {
			return []reading{bFile}
		}
	case r.origin == "" && abs(r.to.File()-1) == 1:
		bFile.kind = Pawn
		if text[0] == 'b' {
			return []reading{bFile, bishop}
		}
	default:
		return []reading{bishop}
	}
	return []reading{bishop, bFile}
}

// caseless holds for text all in capitals, where a capital B says nothing.
func caseless(text string) bool { return text == strings.ToUpper(text) }
