package play

import (
	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// LevelArg is how well the computer plays.
func (c *Commands) LevelArg() game.Arg[computer.Level] {
	return game.Arg[computer.Level]{
		Name: "level",
		Parse: func(_ game.Call, word string) (computer.Level, error) {
			return c.config.Match.Computer.ParseLevel(word)
		},
		Suggest: func(game.Call) (levels []string) {
			for _, level := range c.config.Match.Computer.Levels() {
				levels = append(levels, string(level))
			}
			return levels
		},
	}
}

// FENArg is a position to start from.
func FENArg() game.Arg[rules.Game] {
	return game.Arg[rules.Game]{Name: "fen", Rest: true, Parse: func(_ game.Call, fen string) (rules.Game, error) { return rules.FromFEN(fen) }}
}

// MoveArg is a move, which only its match can read. The sender's legal moves are suggested.
func MoveArg() game.Arg[string] {
	move := game.WordArg("move", func(call game.Call) (moves []string) {
		venue.ReadOwn(call, func(m *match.Match) { moves = match.LegalMoves(m, call.Sender()) })
		return moves
	})
	move.Spaced = true
	return move
}

// ConfirmArg is the word that makes a resignation count.
func ConfirmArg() game.Arg[string] { return game.ChoiceArg("confirm") }

// WatchedArg is a venue, or a player who is at one.
func WatchedArg() game.Arg[string] { return game.WordArg("board|player", playersAndVenues) }

// GameArg is the number of a finished game, or a venue or a player whose latest game is meant.
func GameArg() game.Arg[string] { return game.WordArg("number|board|player", playersAndVenues) }

func playersAndVenues(call game.Call) []string {
	return append(game.OnlineNames(call), venue.Names(call)...)
}
