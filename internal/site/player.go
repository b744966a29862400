package site

import (
	"strings"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/game/web"
)

const (
	playerRows = 8
	// chartGames is how many of a player's latest games their chart covers.
	chartGames = 200
)

// errNoPlayer is the same for somebody who keeps off the site as for a stranger.
var errNoPlayer = web.NotFound{Reason: game.T("No player of that name has a public game here yet.")}

type playerPage struct {
	Player web.Person   `json:"player"`
	Games  []playerGame `json:"games"`
}

// playerGame is how a player has done in one game.
type playerGame struct {
	Name   string `json:"game"`
	Title  string `json:"title"`
	Season season `json:"season"`
	record
	// Of is how many are ranked.
	Of       int             `json:"of"`
	Practice standings.Tally `json:"practice"`
	Ratings  []ratingPoint   `json:"ratings"`
	Latest   []gameLine      `json:"latest"`
	Chart    *chart          `json:"-"`
}

// ratingPoint is a player's rating after the game of a number. The first has no number, and is where they started.
type ratingPoint struct {
	Game   int `json:"game,omitempty"`
	Rating int `json:"rating"`
}

// find takes a player's id or name.
func (p publicStandings) find(who string) (standings.Record, bool) {
	if r, found := p.Player(game.PlayerID(who)); found {
		return r, true
	}
	return p.Named(strings.TrimSpace(who))
}

func player(r *request) (web.View, error) {
	var page playerPage
	for _, part := range r.site.games {
		if part.hasResults() && page.Player.ID == "" {
			if found, known := r.standings(part.results.Topic.Name).find(r.Param("name")); known {
				page.Player = r.Person(found.Player)
			}
		}
	}
	if page.Player.ID == "" {
		return web.View{}, errNoPlayer
	}
	for _, part := range r.site.games {
		if !part.hasResults() {
			continue
		}
		index := r.standings(part.results.Topic.Name)
		if found, played := index.Player(page.Player.ID); played {
			page.Games = append(page.Games, r.playerGame(index, found))
		}
	}
	return web.View{
		Title: game.Plain(page.Player.Name), Description: game.T("Record and games on <0>.", r.site.config.Title),
		Template: "player", Data: page, Live: listGap,
	}, nil
}

func (r *request) playerGame(index publicStandings, found standings.Record) playerGame {
	part, seasons := index.part, index.Seasons()
	place, of := index.Rank(part.ranking(index), found.ID)
	shown := playerGame{
		Name: part.name, Title: r.Say(part.Title), Season: season(seasons[len(seasons)-1]), record: r.record(place, found),
		Of: of, Practice: found.Practice, Ratings: []ratingPoint{},
		Latest: r.lines(part, index.Latest(standings.Filter{Player: found.ID}, playerRows), found.ID),
	}
	first := 1
	for _, past := range seasons[:len(seasons)-1] {
		first += past.Games
	}
	changes := index.RatingChanges(found.ID, first, chartGames)
	if len(changes) == 0 || found.Rated == 0 {
		return shown
	}
	shown.Ratings = append(shown.Ratings, ratingPoint{Rating: changes[0].Before})
	for _, c := range changes {
		shown.Ratings = append(shown.Ratings, ratingPoint{c.Number, c.After})
	}
	// A game that was made void has moved it since.
	if found.Rating != changes[len(changes)-1].After {
		shown.Ratings = append(shown.Ratings, ratingPoint{Rating: found.Rating})
	}
	shown.Chart = newChart(shown.Ratings)
	for _, line := range r.lines(part, index.After(changes[0].Number-1, 1), "") {
		shown.Chart.From = line.Ended
	}
	for _, line := range r.lines(part, index.After(changes[len(changes)-1].Number-1, 1), "") {
		shown.Chart.To = line.Ended
	}
	return shown
}
