package site

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

type storedGame = standings.Game[json.RawMessage]

// maxReads bounds how often a list reads on past games that it may not show.
const maxReads = 5

// publicStandings is a topic's standings without what the site may not show. Every page reads through it.
type publicStandings struct {
	standings.Index
	audience
	topic string
	// part is nil for a topic that has no list of results.
	part *section
	// season is 0 for the current one.
	season int
}

func (s *Site) standings(shown audience, topic string) publicStandings {
	return publicStandings{Index: s.config.Index.Standings(topic), audience: shown, topic: topic, part: s.sectionOf(topic)}
}

// ranking is the game's own choice, or else by rating once anybody has one.
func (part *section) ranking(index standings.Index) standings.Ranking {
	if public, filtered := index.(publicStandings); filtered {
		index = public.Index
	}
	if part.Results == nil && len(index.Top(standings.ByRating, 0, 1)) == 0 {
		return standings.ByWins
	}
	return part.results.Ranking
}

func (p publicStandings) Season(number int) standings.Index { return p.inSeason(number) }

func (p publicStandings) inSeason(number int) publicStandings {
	p.Index, p.season = p.Index.Season(number), number
	return p
}

// frozenOf returns what to show in place of a vanished player's standing in the season at hand.
func (p publicStandings) frozenOf(id game.PlayerID) (frozenStanding, bool) {
	f, vanished := p.frozen[id][p.topic]
	if !vanished {
		return f, false
	}
	season := p.season
	if season == 0 {
		season = len(p.Seasons())
	}
	if season > f.season {
		f.record, f.place = standings.Record{Player: f.record.Player, Rating: standings.InitialRating}, 0
	}
	return f, season >= f.season
}

func (p publicStandings) Player(id game.PlayerID) (standings.Record, bool) {
	// The index also files games under their venue, by a key that no player has.
	if p.Unlisted(id) || id == "" || id[0] == '@' {
		return standings.Record{Player: game.Player{ID: id}, Rating: standings.InitialRating}, false
	}
	if f, frozen := p.frozenOf(id); frozen {
		return f.record, f.found
	}
	return p.Index.Player(id)
}

func (p publicStandings) Named(name string) (standings.Record, bool) {
	if r, found := p.Index.Named(name); found {
		return p.Player(r.ID)
	}
	return standings.Record{}, false
}

func (p publicStandings) Rank(by standings.Ranking, id game.PlayerID) (place, of int) {
	place, of = p.Index.Rank(by, id)
	if f, frozen := p.frozenOf(id); frozen {
		place = f.place
	}
	if p.Unlisted(id) {
		place = 0
	}
	return place, of
}

// placed is a row of a ranking.
type placed struct {
	place int
	standings.Record
}

// ranked leaves a gap in the places for each player who keeps off the site, so that the others have the same as in the game.
func (p publicStandings) ranked(by standings.Ranking, skip, limit int) (rows []placed) {
	records := slices.DeleteFunc(p.Index.Top(by, skip, limit), func(r standings.Record) bool {
		_, frozen := p.frozenOf(r.ID)
		return frozen
	})
	for id := range p.frozen {
		if f, frozen := p.frozenOf(id); frozen && f.place > skip && f.place <= skip+limit {
			records = append(records, f.record)
		}
	}
	slices.SortFunc(records, func(a, b standings.Record) int {
		scoreA, tieA, _ := by.Score(a)
		scoreB, tieB, _ := by.Score(b)
		return cmp.Or(scoreB-scoreA, tieB-tieA, cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	for i, r := range records[:min(len(records), max(limit, 0))] {
		if !p.Unlisted(r.ID) {
			rows = append(rows, placed{skip + i + 1, r})
		}
	}
	return rows
}

func (p publicStandings) Top(by standings.Ranking, skip, limit int) (top []standings.Record) {
	for _, row := range p.ranked(by, skip, limit) {
		top = append(top, row.Record)
	}
	return top
}

func (p publicStandings) hides(g storedGame) bool {
	for id := range g.Entries {
		if f, vanished := p.frozen[id][p.topic]; p.Unlisted(id) || vanished && g.Number > f.lastGame {
			return true
		}
	}
	if p.part == nil {
		return false
	}
	// Nobody can tell whose a result is that can't be read.
	if len(g.Entries) == 0 {
		if _, err := p.part.summarize(g.Result); err != nil {
			return true
		}
	}
	return p.part.results.Private != nil && p.part.results.Private(g.Result)
}

// page returns up to limit games that come before a number, and the number to go on from, or 0 at the end.
func (p publicStandings) page(filter standings.Filter, before, limit int) (games []storedGame, next int) {
	if f, vanished := p.frozen[filter.Player][p.topic]; vanished {
		before = min(before, f.lastGame+1)
	}
	if p.Unlisted(filter.Player) {
		return nil, 0
	}
	for range maxReads {
		read := p.Index.Before(filter, before, limit+1)
		for _, g := range read {
			if len(games) == limit {
				return games, before
			}
			if before = g.Number; !p.hides(g) {
				games = append(games, g)
			}
		}
		if len(read) <= limit {
			return games, 0
		}
	}
	return games, before
}

func (p publicStandings) Latest(filter standings.Filter, limit int) []storedGame {
	return p.Before(filter, math.MaxInt, limit)
}

func (p publicStandings) Before(filter standings.Filter, number, limit int) []storedGame {
	games, _ := p.page(filter, number, max(limit, 0))
	return games
}

func (p publicStandings) After(number, limit int) []storedGame {
	return slices.DeleteFunc(p.Index.After(number, limit), p.hides)
}
