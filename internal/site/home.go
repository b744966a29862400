package site

import (
	"html/template"
	"strconv"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/game/web"
)

const (
	// listGap is the least time between two pushes of a page that lists things.
	listGap = time.Second

	homeCards, homeRows = 8, 5
	pageCards, pageRows = 24, 25
)

// card is a [web.Card] in the reader's language.
type card struct {
	Game    string        `json:"game"`
	Title   string        `json:"title"`
	Detail  string        `json:"detail"`
	URL     string        `json:"url"`
	Label   string        `json:"-"`
	Picture template.HTML `json:"-"`
}

// cardList is one page of cards.
type cardList struct {
	Cards []card `json:"items"`
	Total int    `json:"total"`
	pager
}

// pager has the links to the pages either side of one, where there are any.
type pager struct {
	Previous string `json:"previous,omitempty"`
	Next     string `json:"next,omitempty"`
}

type homePage struct {
	JoinAddress string     `json:"join_address,omitempty"`
	Playing     cardList   `json:"playing"`
	Tournaments cardList   `json:"tournaments"`
	Games       []homeGame `json:"games"`
}

type homeGame struct {
	Name    string     `json:"game"`
	Title   string     `json:"title"`
	Leaders ranking    `json:"leaders"`
	Latest  []gameLine `json:"latest"`
}

func playingOf(part *section) func(web.Request) ([]web.Card, error)     { return part.Playing }
func tournamentsOf(part *section) func(web.Request) ([]web.Card, error) { return part.Tournaments }

func home(r *request) (web.View, error) {
	page := homePage{JoinAddress: r.site.config.JoinAddress, Games: []homeGame{}}
	var err error
	if page.Playing, err = r.cards(playingOf, 0, homeCards); err != nil {
		return web.View{}, err
	}
	if page.Tournaments, err = r.cards(tournamentsOf, 0, homeCards); err != nil {
		return web.View{}, err
	}
	for _, part := range r.site.games {
		if part.hasResults() {
			index := r.standings(part.results.Topic.Name)
			page.Games = append(page.Games, homeGame{
				Name: part.name, Title: r.Say(part.Title),
				Leaders: r.ranking(index, 0, homeRows), Latest: r.lines(part, index.Latest(standings.Filter{}, homeRows), ""),
			})
		}
	}
	return web.View{
		Title: game.Plain(r.site.config.Title), Description: game.T("Live games, replays and leaderboards."),
		Template: "home", Data: page, Live: listGap,
	}, nil
}

func playing(r *request) (web.View, error) {
	return r.cardPage(playingOf, web.View{Title: game.T("Playing now"), Template: "playing"})
}

func tournaments(r *request) (web.View, error) {
	return r.cardPage(tournamentsOf, web.View{Title: game.T("Tournaments"), Template: "tournaments"})
}

func (r *request) cardPage(of func(*section) func(web.Request) ([]web.Card, error), view web.View) (web.View, error) {
	const lastPage = 1000
	page, err := r.number("page", 1, lastPage)
	if err != nil {
		return view, err
	}
	list, err := r.cards(of, (page-1)*pageCards, pageCards)
	if err == nil && page > 1 && len(list.Cards) == 0 {
		return view, web.NotFound{Reason: errNoPage.Reason, Live: listGap}
	}
	list.pager = pagerOf(r.URL(r.path)+"?page=", page, page*pageCards < list.Total)
	view.Data, view.Live = list, listGap
	return view, err
}

func pagerOf(url string, page int, more bool) (p pager) {
	if page > 1 {
		p.Previous = url + strconv.Itoa(page-1)
	}
	if more {
		p.Next = url + strconv.Itoa(page+1)
	}
	return p
}

// number returns a parameter from 1 to most, or else its default if it is not given.
func (r *request) number(name string, otherwise, most int) (int, error) {
	if r.Param(name) == "" {
		return otherwise, nil
	}
	n, err := strconv.Atoi(r.Param(name))
	if err != nil || n < 1 || n > most {
		return 0, web.NotFound{Reason: game.T("In this address, <0> must be a number from 1 to <1>.", name, most)}
	}
	return n, nil
}

// cards takes the games' cards in turns, so that a busy game does not push another off the first page.
func (r *request) cards(of func(*section) func(web.Request) ([]web.Card, error), skip, limit int) (list cardList, err error) {
	list.Cards = []card{}
	byGame, longest := make([][]web.Card, len(r.site.games)), 0
	for i, part := range r.site.games {
		if find := of(part); find != nil {
			if byGame[i], err = find(r); err != nil {
				return list, err
			}
			longest = max(longest, len(byGame[i]))
		}
	}
	for turn := range longest {
		for i, part := range r.site.games {
			if turn >= len(byGame[i]) {
				continue
			}
			if list.Total++; list.Total <= skip || list.Total > skip+limit {
				continue
			}
			from := byGame[i][turn]
			c := card{Game: part.name, Label: r.Say(part.Title), Title: r.Say(from.Title), Detail: r.Say(from.Detail), URL: r.URL(from.Path)}
			if from.Template != "" {
				if c.Picture, err = part.assets.execute(r.language, from.Template, from.Data); err != nil {
					return list, err
				}
			}
			list.Cards = append(list.Cards, c)
		}
	}
	return list, nil
}
