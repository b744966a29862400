package boards

import (
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/stylecfg"
)

// NameArg is the name of a board, as it was typed.
func NameArg() game.Arg[string] {
	return game.WordArg("board", func(call game.Call) []string { return call.Rooms(venue.BoardKind) })
}

// PageArg is a page of the list of boards, which alone knows how many there are.
func PageArg() game.Arg[string] { return game.WordArg("page", nil) }

// StyleArg is the name of a board style.
func (c *Commands) StyleArg() game.Arg[string] {
	return game.WordArg("style", func(game.Call) []string { return c.config.Styles.Boards() })
}

// SetArg is the name of a set of pieces.
func (c *Commands) SetArg() game.Arg[string] {
	return game.WordArg("set", func(game.Call) []string { return c.config.Styles.Sets() })
}

// NewSetArg is a name under which a set can be saved.
func NewSetArg() game.Arg[string] {
	return game.Arg[string]{Name: "set", Parse: func(_ game.Call, word string) (string, error) {
		name := strings.ToLower(word)
		return name, stylecfg.CheckSetName(name)
	}}
}

// StandsArg says whether design starts from the board's own set, or from nothing.
func StandsArg() game.Arg[string] { return game.ChoiceArg("current", "empty") }
