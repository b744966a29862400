package site

import (
	"encoding/json"
	"math"
	"slices"

	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

type storedGame = standings.Game[json.RawMessage]

// maxReads bounds how often a list reads on past games that it may not show.
const maxReads = 5

// publicStandings is a topic's standings without what the site may not show. Every page reads through it.
type publicStandings struct {
	results.Public
	audience
	topic string
	// part is nil for a topic that has no list of results.
	part *section
}

func (s *Site) standings(shown audience, topic string) publicStandings {
	public, frozen := shown.public[topic]
	if !frozen {
		public = s.config.Index.Public(topic, nil)
	}
	return publicStandings{Public: public, audience: shown, topic: topic, part: s.sectionOf(topic)}
}

// ranking is the game's own choice, or else by rating once anybody has one.
func (part *section) ranking(index publicStandings) standings.Ranking {
	if part.Results == nil && len(index.Public.Top(standings.ByRating, 0, 1)) == 0 {
		return standings.ByWins
	}
	return part.results.Ranking
}

func (p publicStandings) Season(number int) standings.Index { return p.inSeason(number) }

func (p publicStandings) inSeason(number int) publicStandings {
	p.Public = p.InSeason(number)
	return p
}

func (p publicStandings) Player(id game.PlayerID) (standings.Record, bool) {
	// The index also files games under their venue, by a key that no player has.
	if p.Unlisted(id) || id == "" || id[0] == '@' {
		return standings.Record{Player: game.Player{ID: id}, Rating: standings.InitialRating}, false
	}
	return p.Public.Player(id)
}

func (p publicStandings) Named(name string) (standings.Record, bool) {
	if r, found := p.Public.Named(name); found {
		return p.Player(r.ID)
	}
	return standings.Record{}, false
}

func (p publicStandings) Rank(by standings.Ranking, id game.PlayerID) (place, of int) {
	place, of = p.Public.Rank(by, id)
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
	for i, r := range p.Public.Top(by, skip, limit) {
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
		if hold, vanished := p.holds[p.topic][id]; p.Unlisted(id) || vanished && g.Number > hold.LastGame {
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
	if hold, vanished := p.holds[p.topic][filter.Player]; vanished {
		before = min(before, hold.LastGame+1)
	}
	if p.Unlisted(filter.Player) {
		return nil, 0
	}
	for range maxReads {
		read := p.Public.Before(filter, before, limit+1)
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
	return slices.DeleteFunc(p.Public.After(number, limit), p.hides)
}
