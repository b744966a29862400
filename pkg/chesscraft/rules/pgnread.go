package rules

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// pgnToken captures a tag's name and value. Otherwise it matches a comment, a
// result, a move number, an annotation, a word or one stray character.
var pgnToken = regexp.MustCompile(
	`\[\s*(\w+)\s*"((?:[^"\\]|\\.)*)"\s*\]|\{[^}]*\}|;.*|1-0|0-1|1/2-1/2|\d+\.+|\$\d+|[^\s(){}\[\];$*]+|\S`)

// ReadPGN replays the main line of the first game in text, from its FEN tag if it
// has one. Moves are read as by [Game.Parse]. Other tags, comments, variations
// and the result are passed over, so the game has ended only if its moves end it.
func ReadPGN(text string) (Game, error) {
	var g Game
	depth := 0 // of variations
	for _, parts := range pgnToken.FindAllStringSubmatch(strings.TrimPrefix(text, "\uFEFF"), -1) {
		var err error
		switch token := parts[0]; {
		case token == "(":
			depth++
		case token == ")" && depth > 0:
			depth--
		case depth > 0:
		case token == "*", token == "1-0", token == "0-1", token == "1/2-1/2", parts[1] != "" && g.Plies() > 0:
			return g, nil
		case parts[1] == "FEN":
			g, err = FromFEN(parts[2])
		case token == "{":
			err = errors.New("a comment is not closed: add a }")
		case parts[1] != "", strings.ContainsAny(token[:1], "{;$"), strings.HasSuffix(token, "."):
		default:
			err = g.playText(token)
		}
		if err != nil {
			return Game{}, fmt.Errorf("PGN, at %s's move %d: %w", g.Turn(), g.MoveNumber(), err)
		}
	}
	if depth > 0 {
		return Game{}, errors.New("PGN: a variation is not closed: add a )")
	}
	return g, nil
}

func (g *Game) playText(text string) error {
	m, err := g.Parse(text)
	if err == nil {
		_, err = g.Play(m)
	}
	return err
}
