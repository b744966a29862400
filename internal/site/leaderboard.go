package site

import (
	"fmt"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/game/web"
)

// leaderboardPages bounds how many places a query skips.
const leaderboardPages = 40

// record is a player's standing in a season.
type record struct {
	// Place is 0 for somebody who is not ranked.
	Place  int        `json:"place,omitempty"`
	Player web.Person `json:"player"`
	// Rating is 0 for somebody with no rated game.
	Rating int `json:"rating,omitempty"`
	standings.Tally
}

// WinRate is in percent.
func (r record) WinRate() int { return 100 * r.Won / max(r.Played(), 1) }

func (r *request) record(place int, from standings.Record) record {
	shown := record{Place: place, Player: r.Person(from.Player), Tally: from.Tally}
	if from.Rated > 0 {
		shown.Rating = from.Rating
	}
	return shown
}

// ranking is some places of a leaderboard.
type ranking struct {
	By      string   `json:"by"`
	Players []record `json:"players"`
}

func (r *request) ranking(index publicStandings, skip, limit int) ranking {
	by := index.part.ranking(index)
	shown := ranking{By: [standings.Rankings]string{"rating", "wins", "draws", "losses", "win_rate"}[by], Players: []record{}}
	for _, row := range index.ranked(by, skip, limit) {
		shown.Players = append(shown.Players, r.record(row.place, row.Record))
	}
	return shown
}

type season struct {
	Number  int       `json:"number"`
	Name    string    `json:"name,omitempty"`
	Started time.Time `json:"started,omitzero"`
	Ended   time.Time `json:"ended,omitzero"`
	// Games is not shown, since it counts those that are kept off the site.
	Games int `json:"-"`
}

// Label names the season for a reader.
func (s season) Label() game.Text {
	if s.Name != "" {
		return game.T("Season <0>: <1>", s.Number, s.Name)
	}
	return game.T("Season <0>", s.Number)
}

type leaderboardPage struct {
	Game    string   `json:"game"`
	Season  season   `json:"season"`
	Seasons []season `json:"seasons"`
	ranking
	pager
}

func (part *section) leaderboard(r *request) (web.View, error) {
	index := r.standings(part.results.Topic.Name)
	shown := leaderboardPage{Game: part.name}
	for _, each := range index.Seasons() {
		shown.Seasons = append(shown.Seasons, season(each))
	}
	number, err := r.number("season", len(shown.Seasons), len(shown.Seasons))
	if err != nil {
		return web.View{}, err
	}
	page, err := r.number("page", 1, leaderboardPages)
	if err != nil {
		return web.View{}, err
	}
	index = index.inSeason(number)
	shown.Season, shown.ranking = shown.Seasons[number-1], r.ranking(index, (page-1)*pageRows, pageRows)
	_, ranked := index.Rank(part.ranking(index), "")
	shown.pager = pagerOf(fmt.Sprint(r.URL(r.path), "?season=", number, "&page="), page, page < leaderboardPages && page*pageRows < ranked)
	return web.View{Title: game.T("<0> leaderboard", part.Title), Template: "leaderboard", Data: shown, Live: listGap}, nil
}
