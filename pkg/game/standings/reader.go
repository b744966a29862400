package standings

import (
	"encoding/json"
	"iter"

	"github.com/parlormc/parlor/pkg/game"
)

// Index is the sidecar's side of a [Reader]. If a query fails it panics, which
// fails the command or the transaction as any fault does.
//
// Records and rankings are those of the current season. Games are those of all seasons.
type Index interface {
	// Top returns up to limit players of a ranking, after the first skip.
	Top(by Ranking, skip, limit int) []Record
	// Player returns somebody's record, which is a newcomer's if they have no game in the season.
	// It reports whether they have finished a game in any season.
	Player(id game.PlayerID) (record Record, found bool)
	// Named returns whoever last went by a name, in any case, of those who have finished a game.
	Named(name string) (record Record, found bool)
	// Rank returns a player's place from 1, or 0 if they have none, and how many are ranked.
	Rank(by Ranking, id game.PlayerID) (place, of int)
	// Latest returns up to limit games, the latest first.
	Latest(filter Filter, limit int) []Game[json.RawMessage]
	// Before is Latest for the games that come before a number.
	Before(filter Filter, number, limit int) []Game[json.RawMessage]
	// After returns up to limit games that follow a number, the oldest first.
	After(number, limit int) []Game[json.RawMessage]
	// Revision returns a number that rises whenever a record or a ranking may have changed.
	Revision() int
	// Seasons returns all of them, the oldest first. The last is the current one.
	Seasons() []Season
	// Season returns the index whose records and rankings are those of the season of that number.
	Season(number int) Index
}

// Filter picks games by at most one of its fields.
type Filter struct {
	Player game.PlayerID
	Venue  string
}

// Game is a recorded result.
type Game[R any] struct {
	// Number counts the topic's results from 1, and is the same on every server of a network.
	Number int
	Result R
	// Entries has each of its entrants.
	Entries map[game.PlayerID]Entry
	// Void says that a [Ruling] has taken it out of the standings.
	Void bool
}

// Entry is a person's part in a game.
type Entry struct {
	// Name is their latest, which the result may not have.
	Name string
	// Before and After are their rating.
	Before, After int
}

// Reader reads a topic's standings, during one command or transaction.
type Reader[R any] struct {
	Index
}

// In returns the reader for a [game.Call] or a [game.Tx].
func (t Topic[R]) In(from game.Archive) Reader[R] {
	return Reader[R]{from.Standings(t.Name).(Index)}
}

// Latest returns up to limit games, the latest first.
func (r Reader[R]) Latest(filter Filter, limit int) []Game[R] {
	return decode[R](r.Index.Latest(filter, limit))
}

// Before is Latest for the games that come before a number.
func (r Reader[R]) Before(filter Filter, number, limit int) []Game[R] {
	return decode[R](r.Index.Before(filter, number, limit))
}

// Recent yields games, the latest first. It reads a few at a time, so a caller that stops early pays for no more.
func (r Reader[R]) Recent(filter Filter) iter.Seq[Game[R]] {
	const pageSize = 10
	return func(yield func(Game[R]) bool) {
		for page := r.Index.Latest(filter, pageSize); len(page) > 0; page = r.Index.Before(filter, page[len(page)-1].Number, pageSize) {
			for _, g := range decode[R](page) {
				if !yield(g) {
					return
				}
			}
		}
	}
}

// After returns up to limit games that follow a number, the oldest first.
func (r Reader[R]) After(number, limit int) []Game[R] { return decode[R](r.Index.After(number, limit)) }

// Game returns the game of a number.
func (r Reader[R]) Game(number int) (Game[R], bool) {
	if found := r.After(number-1, 1); len(found) == 1 && found[0].Number == number {
		return found[0], true
	}
	return Game[R]{}, false
}

// All yields every game, the oldest first, and holds only a few at a time.
func (r Reader[R]) All() iter.Seq[Game[R]] {
	const pageSize = 100
	return func(yield func(Game[R]) bool) {
		for page := r.Index.After(0, pageSize); len(page) > 0; page = r.Index.After(page[len(page)-1].Number, pageSize) {
			for _, g := range decode[R](page) {
				if !yield(g) {
					return
				}
			}
		}
	}
}

// decode leaves out a result that can't be read, as the standings do.
func decode[R any](stored []Game[json.RawMessage]) (games []Game[R]) {
	for _, each := range stored {
		g := Game[R]{Number: each.Number, Entries: each.Entries, Void: each.Void}
		if json.Unmarshal(each.Result, &g.Result) == nil {
			games = append(games, g)
		}
	}
	return games
}
