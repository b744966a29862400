// Package puzzles lets players solve puzzles at a board or a table. It picks one for a player, keeps their
// rating and streaks, and finds new puzzles in this server's games. It imports neither boards nor tables.
package puzzles

import "github.com/parlormc/parlor/pkg/chesscraft/internal/venue"

// Config is what puzzles need of the game's settings.
type Config struct {
	Venues *venue.Config
	// FromGames says whether the blunders of this server's games become puzzles.
	FromGames bool
}
