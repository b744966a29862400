package play

import (
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
)

// CompletePlay offers the boards, and then the sides.
func CompletePlay(call game.Call) []string {
	switch len(call.Args()) {
	case 1:
		return venue.Names(call)
	case 2:
		return []string{"white", "black"}
	}
	return nil
}

// CompleteMove offers the sender's legal moves.
func CompleteMove(call game.Call) (moves []string) {
	// Somebody without a game simply has no moves.
	_ = venue.UpdateOwn(call, func(m *match.Match, _ game.Tx) error {
		moves = match.LegalMoves(m, call.Sender().ID)
		return nil
	})
	return moves
}

// CompleteTerms offers the sides, the clocks and the boards.
func (c *Commands) CompleteTerms(call game.Call) []string {
	return slices.Concat([]string{"white", "black"}, c.config.Match.ClockMenu, venue.Names(call))
}

// CompleteClock offers the clocks of the menu.
func (c *Commands) CompleteClock(game.Call) []string { return slices.Clone(c.config.Match.ClockMenu) }

// CompleteLevel offers the computer's levels.
func (c *Commands) CompleteLevel(game.Call) (levels []string) {
	for _, level := range c.config.Match.Computer.Levels() {
		levels = append(levels, string(level))
	}
	return levels
}

// CompletePlayer offers the players who are online.
func CompletePlayer(call game.Call) (names []string) {
	for _, player := range call.Online() {
		names = append(names, player.Name)
	}
	return names
}

// CompleteGame offers the players and the boards.
func CompleteGame(call game.Call) []string {
	return append(CompletePlayer(call), venue.Names(call)...)
}
