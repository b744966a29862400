package rules

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	// pgnToken captures a tag's name and its quoted value. Otherwise it matches a
	// comment, a move number, a numbered annotation, a word or one stray character.
	// A tag or a comment that is never closed is one token too, so that no text is searched twice.
	pgnToken = regexp.MustCompile(
		`\[\s*(\w+)\s*("(?:[^"\\\n]|\\.)*"|[` + quoteMarks + `][^\]\n]*)\s*\]|\[\s*\w+\s*[` + quoteMarks + `][^\]\n]*|` +
			`\{[^}]*\}?|;.*|\d+\.+|\$\d+|[^\s(){}\[\];$*]+(?:\([QRBN]\)[+#]?)?|\S`)
	// pgnRemark is all that may stand between moves and have no bearing on them.
	pgnRemark    = regexp.MustCompile(`(?s)^(?:\{.*\}|;.*|[1-9]\d{0,3}\.*|1\d{4}\.+|(?:` + annotation + `)+)$`)
	pgnResult    = regexp.MustCompile(`^(?:` + result + `|1/2|\*)$`)
	pgnEnPassant = regexp.MustCompile(`(?i)^(?:` + enPassant + `)(?:` + annotation + `)*$`)
	// pgnOrthodox holds the values of a Variant tag that mean the usual rules.
	pgnOrthodox = regexp.MustCompile(`(?i)^(?:|standard|normal|chess|from position)$`)
	// pgnWideMarks keeps a wide quote or backslash in a name from being made narrow, and so ending its tag.
	pgnWideMarks = strings.NewReplacer("＂", "”", "＼", "∖")
)

// token is a unit of PGN. Only a tag has a name, which is in lower case, and a value.
type token struct{ text, name, value string }

func pgnTokens(text string) []token {
	var tokens []token
	// A line that starts with % is for programs, and as good as a comment.
	text = strings.ReplaceAll("\n"+normalise(pgnWideMarks.Replace(text)), "\n%", "\n;")
	for _, parts := range pgnToken.FindAllStringSubmatch(text, -1) {
		tokens = append(tokens, token{parts[0], strings.ToLower(parts[1]), unquote(parts[2])})
	}
	return tokens
}

// ReadPGN replays the main line of the first game in text, from its FEN tag if it
// has one. Moves are read as by [Game.Parse]. Other tags, comments, annotations,
// variations and the result are passed over, so the game has ended only if its
// moves end it. Anything else that is not a legal move is an error.
func ReadPGN(text string) (Game, error) {
	var r pgnReader
	tokens := pgnTokens(text)
	for i, t := range tokens {
		var err error
		if !r.endsGame(t) {
			err = r.read(t)
		} else if err = checkNextGame(tokens[i:]); err == nil {
			return r.game, nil
		}
		if err != nil {
			return Game{}, fmt.Errorf("PGN, at %s's move %d: %w", r.game.Turn(), r.game.MoveNumber(), err)
		}
	}
	if r.depth > 0 {
		return Game{}, errors.New("PGN: a variation is not closed: add a )")
	}
	return r.game, nil
}

// pgnReader is a game as far as it has been read.
type pgnReader struct {
	game      Game
	depth     int  // of variations
	enPassant bool // of the last move
}

// endsGame holds for a result, and for a tag that follows the moves.
func (r *pgnReader) endsGame(t token) bool {
	return r.depth == 0 && (pgnResult.MatchString(t.text) || t.name != "" && r.game.Plies() > 0)
}

func (r *pgnReader) read(t token) (err error) {
	switch {
	case t.text[0] == '{' && !strings.HasSuffix(t.text, "}"):
		return errors.New("a comment is not closed: add a }")
	case t.text == "(":
		r.depth++
	case t.text == ")" && r.depth > 0:
		r.depth--
	case r.depth > 0, pgnRemark.MatchString(t.text):
	case t.name == "fen":
		r.game, err = FromFEN(t.value)
	case t.name == "variant" && !pgnOrthodox.MatchString(t.value):
		return fmt.Errorf("the variant %s has other rules", quote(t.value))
	case t.name != "":
	case pgnEnPassant.MatchString(t.text):
		if !r.enPassant {
			return fmt.Errorf("%s follows no capture en passant", quote(t.text))
		}
	default:
		err = r.play(t.text)
	}
	return err
}

func (r *pgnReader) play(text string) error {
	m, err := r.game.Parse(text)
	if err != nil {
		return err
	}
	r.enPassant = r.game.position().enPassant(m)
	_, err = r.game.Play(m)
	return err
}

// checkNextGame takes the tokens from the end of a game on, and refuses any that
// do not begin another, since they may be the rest of this one.
func checkNextGame(tokens []token) error {
	i := slices.IndexFunc(tokens, func(t token) bool {
		return t.name == "fen" || t.text == "1." ||
			t.name == "" && !pgnRemark.MatchString(t.text) && !pgnResult.MatchString(t.text)
	})
	if i < 0 || tokens[i].name == "fen" || tokens[i].text == "1." {
		return nil
	}
	return fmt.Errorf("%s follows %s, which ends the game", quote(tokens[i].text), quote(tokens[0].text))
}
