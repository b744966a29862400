package results

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/parlormc/parlor/internal/sqlite"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

// Hold is where the website stops following a player: at the number of a topic's last game, and at their name then.
type Hold struct {
	LastGame int
	Name     string
}

// Public is a topic's standings as they would be if the games that are held back had been made void, so that
// nobody's record or place tells of them. Its lists of games still have them. It is safe for concurrent use.
type Public struct {
	queries
	holds map[game.PlayerID]Hold
	// held may be used only in a transaction.
	held *heldBack
}

// heldBack is what follows from the holds at one revision.
type heldBack struct {
	revision int
	// numbers are those of the games, and games counts each player's.
	numbers map[int]bool
	games   map[game.PlayerID]int
	effects []effect
	// changes lead from the true records to the public ones, by seasonKey.
	changes map[string]map[game.PlayerID]change
}

// Public returns a topic's standings under some holds, which must not be changed afterwards.
func (x *Index) Public(topic string, holds map[game.PlayerID]Hold) Public {
	return Public{queries{index: x, topic: topic}, holds, new(heldBack)}
}

// do brings what is held back up to date in the query's own transaction, so that no result falls between the two.
func (p Public) do(work func(*sqlite.Tx)) {
	p.queries.do(func(tx *sqlite.Tx) {
		if len(p.holds) > 0 && p.revision(tx) != p.held.revision {
			*p.held = p.holdBack(tx)
		}
		work(tx)
	})
}

func (p Public) holdBack(tx *sqlite.Tx) heldBack {
	h := heldBack{numbers: map[int]bool{}, games: map[game.PlayerID]int{}, changes: map[string]map[game.PlayerID]change{}}
	alter := func(key string, id game.PlayerID, to func(standings.Record) standings.Record) {
		c, altered := h.changes[key][id]
		if !altered {
			c.from, _ = recordOf(tx, key, id)
			c.to = p.named(c.from)
		}
		if h.changes[key] == nil {
			h.changes[key] = map[game.PlayerID]change{}
		}
		h.changes[key][id] = change{from: c.from, to: to(c.to)}
	}
	for id, hold := range p.holds {
		var number int
		for range tx.Query("SELECT number FROM entries WHERE topic = ? AND key = ? AND number > ?", p.topic, id, hold.LastGame).Each(&number) {
			h.numbers[number] = true
		}
		// A name breaks ties, in every season.
		if nameOf(tx, id) != hold.Name {
			for season := range progressOf(tx, p.topic).season {
				alter(seasonKey(p.topic, season+1), id, p.named)
			}
		}
	}
	for number := range h.numbers {
		for _, e := range summaryOf(tx, p.scoring(), number).Entrants {
			h.games[e.ID]++
		}
		for _, e := range effectsOf(tx, p.scoring(), number) {
			alter(e.key, e.player, e.undo)
			h.effects = append(h.effects, e)
		}
	}
	// After a failure this reads 0, so that what was left half done is done again.
	h.revision = p.revision(tx)
	return h
}

func (p Public) named(r standings.Record) standings.Record {
	if hold, held := p.holds[r.ID]; held {
		r.Name = hold.Name
	}
	return r
}

// Season implements [standings.Index].
func (p Public) Season(number int) standings.Index { return p.InSeason(number) }

// InSeason is [Public.Season] with its own type.
func (p Public) InSeason(number int) Public {
	p.season = number
	return p
}

// Player implements [standings.Index].
func (p Public) Player(id game.PlayerID) (r standings.Record, found bool) {
	p.do(func(tx *sqlite.Tx) { r, found = p.player(tx, id) })
	return r, found
}

func (p Public) player(tx *sqlite.Tx, id game.PlayerID) (standings.Record, bool) {
	r, found := p.queries.player(tx, id)
	for _, e := range p.held.effects {
		if e.player == id && e.key == p.key(tx) {
			r = e.undo(r)
		}
	}
	if held := p.held.games[id]; held > 0 {
		found = tx.Query("SELECT 1 FROM entries WHERE topic = ? AND key = ? LIMIT 1 OFFSET ?", p.topic, id, held).Scan(new(int))
	}
	return p.named(r), found
}

// Named implements [standings.Index].
func (p Public) Named(name string) (standings.Record, bool) {
	r, found := p.queries.Named(name)
	if hold, held := p.holds[r.ID]; !found || held && strings.EqualFold(name, r.Name) && !strings.EqualFold(name, hold.Name) {
		return standings.Record{}, false
	}
	return p.Player(r.ID)
}

// compare is the order of the table of places.
func compare(by standings.Ranking, a, b standings.Record) int {
	scoreA, tieA, _ := by.Score(a)
	scoreB, tieB, _ := by.Score(b)
	return cmp.Or(scoreB-scoreA, tieB-tieA, cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
}

// Top implements [standings.Index].
func (p Public) Top(by standings.Ranking, skip, limit int) (top []standings.Record) {
	p.do(func(tx *sqlite.Tx) {
		changes := p.held.changes[p.key(tx)]
		if len(changes) == 0 {
			top = p.top(tx, by, skip, limit)
			return
		}
		top = slices.DeleteFunc(p.top(tx, by, 0, skip+limit+len(changes)), func(r standings.Record) bool {
			_, altered := changes[r.ID]
			return altered
		})
		for _, c := range changes {
			if _, _, ranked := by.Score(c.to); ranked {
				top = append(top, c.to)
			}
		}
		slices.SortFunc(top, func(a, b standings.Record) int { return compare(by, a, b) })
		top = top[min(max(skip, 0), len(top)):]
		top = top[:min(max(limit, 0), len(top))]
	})
	return top
}

// Rank implements [standings.Index].
func (p Public) Rank(by standings.Ranking, id game.PlayerID) (place, of int) {
	p.do(func(tx *sqlite.Tx) {
		key := p.key(tx)
		r, _ := p.player(tx, id)
		_, _, placed := by.Score(r)
		place, of = rank(tx, key, by, r)
		count := func(other standings.Record, n int) {
			if _, _, ranked := by.Score(other); ranked {
				if of += n; placed && compare(by, other, r) <= 0 {
					place += n
				}
			}
		}
		for _, c := range p.held.changes[key] {
			count(c.from, -1)
			count(c.to, 1)
		}
	})
	return place, of
}

// Latest implements [standings.Index].
func (p Public) Latest(filter standings.Filter, limit int) []standings.Game[json.RawMessage] {
	return p.restate(p.queries.Latest(filter, limit))
}

// Before implements [standings.Index].
func (p Public) Before(filter standings.Filter, number, limit int) []standings.Game[json.RawMessage] {
	return p.restate(p.queries.Before(filter, number, limit))
}

// After implements [standings.Index].
func (p Public) After(number, limit int) []standings.Game[json.RawMessage] {
	return p.restate(p.queries.After(number, limit))
}

// restate gives the entries of some games their public names and ratings.
func (p Public) restate(games []standings.Game[json.RawMessage]) []standings.Game[json.RawMessage] {
	if len(p.holds) == 0 {
		return games
	}
	p.do(func(tx *sqlite.Tx) {
		for _, g := range games {
			for id, entry := range g.Entries {
				gain := p.gainBefore(tx, id, g.Number)
				g.Entries[id] = standings.Entry{Name: cmp.Or(p.holds[id].Name, entry.Name), Before: entry.Before - gain, After: entry.After - gain}
			}
		}
	})
	return games
}

// gainBefore returns what is held back of the rating that a player had before a game.
func (p Public) gainBefore(tx *sqlite.Tx, id game.PlayerID, number int) (gain int) {
	for _, e := range p.held.effects {
		if e.player == id && e.number < number && e.key == seasonKey(p.topic, seasonOf(tx, p.topic, number)) {
			gain += e.gain
		}
	}
	return gain
}

// RatingChange is what the game of a number did to a player's rating.
type RatingChange struct{ Number, Before, After int }

// RatingChanges returns, oldest first, those in a player's last games from the number first on. It reads no result.
func (p Public) RatingChanges(player game.PlayerID, first, games int) (changes []RatingChange) {
	p.do(func(tx *sqlite.Tx) {
		var c RatingChange
		for range tx.Query("SELECT number, before, after FROM entries WHERE topic = ? AND key = ? AND number >= ? ORDER BY number DESC LIMIT ?",
			p.topic, player, first, games+p.held.games[player]).Each(&c.Number, &c.Before, &c.After) {
			if c.Before != c.After && !p.held.numbers[c.Number] {
				changes = append(changes, c)
			}
		}
		for i, c := range changes {
			gain := p.gainBefore(tx, player, c.Number)
			changes[i] = RatingChange{c.Number, c.Before - gain, c.After - gain}
		}
	})
	slices.Reverse(changes)
	return changes
}
