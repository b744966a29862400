package rules

import (
	"regexp"
	"strings"
)

// These parts of patterns read lower case with no spaces.
const (
	pieceName = `pawn|knight|bishop|rook|queen|king|[pnbrqk]`
	// annotation is a sign that only comments on a move or a position. A dash
	// alone is none, so that half of O-O-O is never O-O.
	annotation = `[+=-]/[+=∞-]|\+-|-\+|[+#!?=†‡±∓⩲⩱∞□⨀⟳↑→⇆.,]|\$\d+|checkmate|check|mate|ch`
	result     = `1-0|0-1|1/2-1/2|½-½`
	remarks    = `(?:` + annotation + `|` + result + `)*`
	enPassant  = `e\.?p\.?|enpassant`
)

var (
	// A number never starts with 0, which would be castling.
	moveNumberPattern = regexp.MustCompile(`^(?:[1-9]\d*\)?)?[. ]*`)
	movePattern       = regexp.MustCompile(`^(?P<piece>` + pieceName + `)?(?P<origin>[a-h]?[1-8]?)` +
		`(?:(?P<capture>[x:]|takes|captures)|-?>|[-→]|to)?(?P<to>[a-h][1-8])` +
		`(?:[=/]?\(?(?P<promotion>` + pieceName + `)\)?)?` +
		remarks + `(?P<passant>\(?(?:` + enPassant + `)\)?)?` + remarks + `$`)
	castlingPatterns = [...]*regexp.Regexp{
		kingside:  castlingPattern(`[o0]-?[o0]`, `short|king-?side`),
		queenside: castlingPattern(`[o0]-?[o0]-?[o0]`, `long|queen-?side`),
	}
	// Figurines of either colour serve both sides, as they do in books.
	figurines = strings.NewReplacer(
		"♙", "pawn", "♘", "knight", "♗", "bishop", "♖", "rook", "♕", "queen", "♔", "king",
		"♟", "pawn", "♞", "knight", "♝", "bishop", "♜", "rook", "♛", "queen", "♚", "king")
)

func castlingPattern(signs, wing string) *regexp.Regexp {
	const verb = `castl(?:es?|ing)`
	return regexp.MustCompile(`^(?:` + signs + `|` + verb + `(?:` + wing + `)|(?:` + wing + `)` + verb + `)` + remarks + `$`)
}

// reading is one way to understand a typed move, before looking at the board.
type reading struct {
	kind      Kind   // none only when origin is a whole square
	origin    string // a square, a file, a rank or nothing
	capture   bool
	enPassant bool
	to        Square
	promotion Kind
}

// tidy returns a typed move with no quotes, number, figurines or spaces, and nothing for one that is too long.
func tidy(text string) string {
	if len(text) > maxTyped {
		return ""
	}
	return dropSpaces(figurines.Replace(moveNumberPattern.ReplaceAllString(unquote(normalise(text)), "")))
}

func readCastling(text string) (wing int, ok bool) {
	for wing, pattern := range castlingPatterns {
		if pattern.MatchString(strings.ToLower(text)) {
			return wing, true
		}
	}
	return 0, false
}

// readMove returns the readings of a tidy text, likeliest first. Only a leading b
// gives two, since it can be a bishop or a file.
func readMove(text string) []reading {
	parts := movePattern.FindStringSubmatch(strings.ToLower(text))
	if parts == nil {
		return nil
	}
	part := func(name string) string { return parts[movePattern.SubexpIndex(name)] }
	r := reading{
		kind:      kindNamed(part("piece")),
		origin:    part("origin"),
		capture:   part("capture") != "" || part("passant") != "",
		enPassant: part("passant") != "",
		to:        squareNamed(part("to")),
		promotion: kindNamed(part("promotion")),
	}
	if r.kind == noKind && squareNamed(r.origin) == offBoard {
		r.kind = Pawn
	}
	if part("piece") != "b" {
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
		return []reading{bishop, bFile}
	case r.origin != "" || abs(r.to.File()-1) != 1:
		return []reading{bishop}
	}
	bFile.kind = Pawn
	switch {
	case text[0] == 'b':
		return []reading{bFile, bishop}
	case caseless(text):
		return []reading{bishop, bFile}
	}
	return []reading{bishop}
}

// kindNamed reads what pieceName matches.
func kindNamed(name string) Kind {
	if name == "knight" {
		return Knight
	}
	return kindOf(name[:min(len(name), 1)])
}

// caseless holds for text all in capitals, where a capital B says nothing.
func caseless(text string) bool { return text == strings.ToUpper(text) }
