package puzzles

import (
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/puzzle"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	// dailyRating is about that of a puzzle of the day, which is the same for everybody.
	dailyRating = 1300
	// freshDays is how many of them pass before one may come again.
	freshDays = 120
)

// Daily is the room that holds the puzzle of the day, so that an import can't change it before midnight.
type Daily struct {
	Day    Day   `json:"day"`
	Puzzle Found `json:"puzzle"`
	// Recent has the latest puzzles of the day, the oldest first.
	Recent []puzzle.ID `json:"recent"`
}

// DailyKind returns the kind of that room.
func DailyKind() game.Kind[*Daily] {
	return game.Kind[*Daily]{Name: "chess-puzzle-daily", New: func() *Daily { return &Daily{} }}
}

// Describe implements [game.Room].
func (*Daily) Describe(game.Scene) {}

// Handle implements [game.Room].
func (*Daily) Handle(game.Tx, game.Event) error { return nil }

// daily returns the puzzle of the day, and picks it for the first who asks.
func (s sources) daily(call game.Call) (day Day, found Found, err error) {
	err = DailyKind().Ensure(call, roomName, func(d *Daily, tx game.Tx) error {
		if today := dayOf(tx.Now()); today > d.Day {
			// Far more than freshDays ship, so there is always one.
			d.Puzzle, _ = s.near(seeded(today), dailyRating, func(f Found) bool { return !slices.Contains(d.Recent, f.ID) })
			d.Day, d.Recent = today, append(d.Recent[max(len(d.Recent)+1-freshDays, 0):], d.Puzzle.ID)
		}
		day, found = d.Day, d.Puzzle
		return nil
	})
	return day, found, err
}
