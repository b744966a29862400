package puzzles

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/puzzle"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	// A pick aims up to spread from a rating, and any source that has a puzzle as near as that to its aim may give it.
	spread = 100
	// A player who has tried every puzzle within reach of their rating gets one of the nearest repeats again.
	reach, repeats = 500, 40
)

// sources is the three places that puzzles come from, during one command.
type sources struct {
	config *Config
	own    []Found
}

// sources also has the latest games looked through, for later picks.
func (c *Config) sources(call game.Call) sources {
	s := sources{config: c}
	if !c.FromGames {
		return s
	}
	err := BlundersKind(c).Ensure(call, roomName, func(b *Blunders, tx game.Tx) error {
		s.own = slices.Clone(b.Kept)
		b.scout(tx)
		return nil
	})
	if err != nil {
		c.Venues.Log.Warn("The puzzles from this server's games can't be read, so the others are used", "cause", err)
	}
	return s
}

func shipped() (all []Found) {
	for _, entry := range puzzle.Shipped() {
		all = append(all, Found{Entry: entry})
	}
	return all
}

// seeded returns a generator that depends on nothing but its seed.
func seeded(seed ...any) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Append(nil, seed...))))
}

func gap(f Found, rating int) int { return max(f.Rating-rating, rating-f.Rating) }

// byGap sorts puzzles, the nearest to a rating first.
func byGap(all []Found, rating int) []Found {
	return slices.SortedStableFunc(slices.Values(all), func(a, b Found) int { return cmp.Compare(gap(a, rating), gap(b, rating)) })
}

// near returns a wanted puzzle of about a rating. Each source offers its nearest, so that a library of
// millions does not crowd out the others.
func (s sources) near(random *rand.Rand, rating int, wanted func(Found) bool) (Found, bool) {
	aim := rating + random.IntN(2*spread+1) - spread
	entries, err := puzzle.Library{Dir: s.config.Venues.DataDir}.Around(aim, puzzle.ID(random.Int64()), func(e puzzle.Entry) bool {
		_, err := e.Line()
		return err == nil && wanted(Found{Entry: e})
	})
	if err != nil {
		s.config.Venues.Log.Warn("The imported puzzles can't be read, so the others are used. Restore the file, or delete it and import again", "cause", err)
	}
	var imported, offers []Found
	for _, entry := range entries {
		imported = append(imported, Found{Entry: entry})
	}
	for _, source := range [][]Found{shipped(), s.own, imported} {
		source = byGap(source, aim)
		if i := slices.IndexFunc(source, wanted); i >= 0 {
			offers = append(offers, source[i])
		}
	}
	if offers = byGap(offers, aim); len(offers) == 0 {
		return Found{}, false
	}
	fair := 1
	for fair < len(offers) && gap(offers[fair], aim) <= spread {
		fair++
	}
	return offers[random.IntN(fair)], true
}

// next returns a player's next puzzle. It follows from how many they have tried, so one who
// leaves a puzzle gets it again, and gains nothing by leaving the hard ones.
func (s sources) next(past record, daily puzzle.ID) Found {
	progress := past.progress()
	random := seeded(past.player, progress.Dealt)
	found, ok := s.near(random, progress.Rating, func(f Found) bool {
		return f.ID != daily && !slices.Contains(f.Players, past.player) && !past.hasTried(f.ID)
	})
	again := slices.DeleteFunc(byGap(shipped(), progress.Rating), func(f Found) bool { return f.ID == daily })[:repeats]
	// For a rating beyond all that ship, a new puzzle need be no nearer than a repeat.
	if ok && gap(found, progress.Rating) <= max(reach, gap(again[repeats-1], progress.Rating)) {
		return found
	}
	return again[random.IntN(repeats)]
}
