package rules

import (
	"regexp"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/phrase"
)

// Letters are those by which a language names the pieces in algebraic notation. The zero value is English.
type Letters struct {
	// own are those of the knight, bishop, rook, queen and king.
	own []string
	// shared is an English letter that means two pieces to the language's players. It is read as
	// the likely one, unless the other is placed to make the move.
	shared        string
	likely, other Kind
}

var lettered = []Kind{Knight, Bishop, Rook, Queen, King}

// LettersOf returns the letters of a language such as "de" or "es_mx".
func LettersOf(language string) Letters {
	switch base, _, _ := strings.Cut(language, "_"); base {
	case "de":
		// B is for Bauer, which beginners write.
		return Letters{[]string{"S", "L", "T", "D", "K"}, "B", Bishop, Pawn}
	case "es":
		return Letters{[]string{"C", "A", "T", "D", "R"}, "R", King, Rook}
	case "ru":
		// The Latin K looks like the knight's Cyrillic one.
		return Letters{[]string{"К", "С", "Л", "Ф", "Кр"}, "K", King, Knight}
	case "zh":
		return Letters{own: []string{"马", "象", "车", "后", "王"}}
	}
	return Letters{}
}

var englishLetter = regexp.MustCompile(`[NBRQK]`)

// Write returns a move in algebraic notation with these letters.
func (l Letters) Write(san string) string {
	if l.own == nil {
		return san
	}
	return englishLetter.ReplaceAllStringFunc(san, func(letter string) string { return l.own[strings.Index("NBRQK", letter)] })
}

// Parse is [Game.Parse] for a move in these letters or in English ones. One that
// could be read in two ways, with a piece placed to try the less likely, is refused.
func (l Letters) Parse(g *Game, text string) (Move, error) {
	p, typed := g.position(), l.withEnglishPromotion(tidy(text))
	if l.own == nil || p.overRefusal() != nil {
		return g.Parse(text)
	}
	kind, rest := l.cutPiece(typed)
	own := readMove(kind.String() + rest)
	if kind == noKind || own == nil {
		if readMove(typed) == nil {
			return g.Parse(text)
		}
		return g.Parse(typed)
	}
	letter := strings.ToUpper(strings.TrimSuffix(typed, rest))
	startsWithSquare := squareNamed(strings.ToLower(letter)+own[0].origin) != offBoard
	var rivals []reading
	switch {
	case letter == l.shared && !startsWithSquare:
		rivals = readMove(l.other.String() + rest)
	case strings.ContainsAny(letter, "ACD") && (caseless(typed) || startsWithSquare):
		// In DXE5 and D2d4, the capital may be a file's.
		if rivals = readMove(typed); len(p.attempts(own[0])) == 0 && rivals != nil {
			return g.Parse(typed)
		}
	}
	for _, r := range rivals {
		for _, m := range p.attempts(r) {
			piece := p.board[m.From]
			if piece.Kind != noKind && piece.Kind != kind && piece.Colour == p.turn && (caseless(typed) || piece.movesAlong(m)) && p.obstacle(m) == nil {
				return Move{}, phrase.New("<0> can mean the <1> or the <2>: type the two squares instead, such as <3>", quote(text), kind, piece.Kind, m.Coordinates())
			}
		}
	}
	if letter == "B" {
		// It has a rule of its own, since it is a file too.
		return g.Parse(typed)
	}
	return g.Parse(kind.String() + rest)
}

// cutPiece returns the piece that a move's first letter names, if any, and the rest of the move.
func (l Letters) cutPiece(typed string) (kind Kind, rest string) {
	// In lower case these are files. The last is Cyrillic, and looks like one.
	if strings.IndexAny(typed, "abcdс") == 0 {
		return noKind, typed
	}
	// From the king, since Кр starts with К.
	for i, letter := range slices.Backward(l.own) {
		if len(typed) > len(letter) && strings.EqualFold(typed[:len(letter)], letter) {
			return lettered[i], typed[len(letter):]
		}
	}
	if l.shared != "" && strings.HasPrefix(strings.ToUpper(typed), l.shared) {
		return l.likely, typed[len(l.shared):]
	}
	return noKind, typed
}

var promotionLetter = regexp.MustCompile(`[18][=/(]*(\pL)[^\pL\d]*$`)

func (l Letters) withEnglishPromotion(typed string) string {
	if at := promotionLetter.FindStringSubmatchIndex(typed); at != nil {
		// No pawn becomes a king, so a Spaniard's R is a rook here.
		if i := slices.Index(l.own, strings.ToUpper(typed[at[2]:at[3]])); i >= 0 && lettered[i] != King {
			return typed[:at[2]] + "NBRQ"[i:i+1] + typed[at[3]:]
		}
	}
	return typed
}
