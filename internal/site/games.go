package site

import (
	"cmp"
	"math"
	"net/url"
	"strconv"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/game/web"
	"github.com/parlormc/parlor/pkg/phrase"
)

// gameLine is a finished game, as far as the standings know it.
type gameLine struct {
	Number   int       `json:"number"`
	URL      string    `json:"url"`
	Title    string    `json:"title"`
	Detail   string    `json:"detail"`
	Ended    time.Time `json:"ended,omitzero"`
	Rated    bool      `json:"rated"`
	Practice bool      `json:"practice"`
	Void     bool      `json:"void"`
	Players  []entrant `json:"players"`
	// Own is the part in it of the player whose list it is in, or nil.
	Own *entrant `json:"-"`
}

type entrant struct {
	web.Person
	Outcome string `json:"outcome"`
	// The ratings are 0 in a game that is not rated.
	Before int `json:"rating_before,omitempty"`
	After  int `json:"rating_after,omitempty"`
}

// Verdict words the outcome.
func (e entrant) Verdict() game.Text {
	switch e.Outcome {
	case "won":
		return game.TC("how a game ended", "Win")
	case "drawn":
		return game.TC("how a game ended", "Draw")
	}
	return game.TC("how a game ended", "Loss")
}

// Gain is by how much their rating rose.
func (e entrant) Gain() int { return e.After - e.Before }

func (r *request) lines(part *section, games []storedGame, of game.PlayerID) []gameLine {
	lines := []gameLine{}
	for _, g := range games {
		summary, _ := part.summarize(g.Result)
		line := gameLine{
			Number: g.Number, URL: r.URL(web.ResultPath(part.name, g.Number)), Players: []entrant{},
			Rated: summary.Rated && len(summary.Entrants) == 2, Practice: summary.Practice, Void: g.Void,
		}
		for _, e := range summary.Entrants {
			entry := g.Entries[e.ID]
			shown := entrant{Person: r.Person(game.Player{ID: e.ID, Name: cmp.Or(entry.Name, e.Name)}), Outcome: outcomeName(e.Outcome)}
			if line.Rated {
				shown.Before, shown.After = entry.Before, entry.After
			}
			if line.Players = append(line.Players, shown); of != "" && e.ID == of {
				line.Own = &shown
			}
		}
		worded := stockLine(line)
		if part.results.Line != nil {
			worded = part.results.Line(g)
		}
		line.Title, line.Detail, line.Ended = r.Say(worded.Title), r.Say(worded.Detail), worded.Ended
		lines = append(lines, line)
	}
	return lines
}

func outcomeName(outcome standings.Outcome) string {
	switch outcome {
	case standings.Won:
		return "won"
	case standings.Drawn:
		return "drawn"
	default:
		return "lost"
	}
}

// stockLine words a result for a game that does not.
func stockLine(g gameLine) web.Line {
	var names, winners []string
	drawn := false
	for _, e := range g.Players {
		if names = append(names, e.Name); e.Outcome == "won" {
			winners = append(winners, e.Name)
		}
		drawn = drawn || e.Outcome == "drawn"
	}
	line := web.Line{Title: game.T("Game <0>", g.Number)}
	switch {
	case len(names) == 1 && g.Practice:
		line.Title = game.T("<0> against the computer", names[0])
	case len(names) == 2:
		line.Title = game.T("<0> against <1>", names[0], names[1])
	case len(names) > 0:
		line.Title = game.T("<0>", phrase.Join(names, "<0>, <1>", "<0> and <1>"))
	}
	switch {
	case len(winners) == 1:
		line.Detail = game.T("<0> won", winners[0])
	case len(winners) > 1:
		line.Detail = game.T("The winners were <0>", phrase.Join(winners, "<0>, <1>", "<0> and <1>"))
	case drawn:
		line.Detail = game.T("It was a draw")
	case g.Practice:
		line.Detail = game.T("The computer won")
	}
	return line
}

type gamesPage struct {
	Game   string      `json:"game"`
	Player *web.Person `json:"player,omitempty"`
	Games  []gameLine  `json:"games"`
	// Next has older games.
	Next   string `json:"next,omitempty"`
	Newest string `json:"-"`
}

// games pages by number, so that the last page costs what the first does.
func (part *section) games(r *request) (web.View, error) {
	before, err := r.number("before", math.MaxInt32, math.MaxInt32)
	if err != nil {
		return web.View{}, err
	}
	index := r.standings(part.results.Topic.Name)
	view, page := web.View{Title: game.T("<0>: finished games", part.Title), Template: "games"}, gamesPage{Game: part.name}
	var filter standings.Filter
	query := url.Values{}
	if who := r.Param("player"); who != "" {
		found, known := index.find(who)
		if !known {
			return view, errNoPlayer
		}
		person := r.Person(found.Player)
		filter.Player, page.Player, view.Title = found.ID, &person, game.T("<0>: the games of <1>", part.Title, found.Name)
		query.Set("player", string(found.ID))
	}
	if r.Param("before") == "" {
		view.Live = listGap
	} else {
		page.Newest = (&url.URL{Opaque: r.URL(r.path), RawQuery: query.Encode()}).String()
	}
	games, next := index.page(filter, before, pageRows)
	if page.Games = r.lines(part, games, filter.Player); next > 0 {
		query.Set("before", strconv.Itoa(next))
		page.Next = r.URL(r.path) + "?" + query.Encode()
	}
	view.Data = page
	return view, nil
}

type resultPage struct {
	Game string `json:"game"`
	gameLine
}

// result is the page of a finished game, for a game that has none of its own.
func (part *section) result(r *request) (web.View, error) {
	g, err := web.Finished(r, part.results.Topic)
	if err != nil {
		return web.View{}, err
	}
	line := r.lines(part, []storedGame{g}, "")[0]
	return web.View{
		Title: game.Plain(line.Title), Description: game.T("<0>, game <1> · <2>", part.Title, g.Number, line.Detail),
		Template: "result", Data: resultPage{part.name, line},
	}, nil
}
