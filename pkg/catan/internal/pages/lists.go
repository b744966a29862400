package pages

import (
	"slices"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/game/web"
)

// resultLine names only the result's entrants, since the site has vouched for nobody else.
func resultLine(g standings.Game[match.Result]) web.Line {
	result := g.Result
	a := account{Number: g.Number, State: stateOf(result), Winner: result.Winner, Teams: teamsOf(result, [rules.Colours]bool{})}
	for _, f := range result.Players {
		if entry, counts := g.Entries[f.ID]; counts {
			a.add(&settler{Person: web.Person{Name: entry.Name}, Team: f.Team})
		}
	}
	return web.Line{Title: a.lineUp(), Detail: a.summary(), Ended: result.Ended}
}

// cards has the matches that are nearest to being won first.
func (s site) cards(r web.Request) (cards []web.Card, err error) {
	for _, name := range s.matches.Names(r) {
		a, over, err := s.running(r, name)
		if err != nil {
			return nil, err
		}
		if a != nil && !over {
			cards = append(cards, web.Card{
				Title: a.lineUp(), Detail: a.summary(), Path: "/settlers/matches/" + name, Template: "settlers-thumbnail", Data: page{a, a.Last()},
			})
		}
	}
	progress := func(c web.Card) int { return c.Data.(page).Percent(c.Data.(page).bestScore()) }
	slices.SortStableFunc(cards, func(a, b web.Card) int { return progress(b) - progress(a) })
	return cards, nil
}

// lineUp names a few of each team's people, the leading team first.
func (a *account) lineUp() game.Text {
	const most = 3
	lineUp, named := a.title(), false
	for _, t := range a.Teams {
		var names []string
		for _, s := range a.Settlers {
			if s.Team == t.Colour && !s.Bot {
				names = append(names, s.Name)
			}
		}
		if len(names) > most {
			names = append(names[:most], "…")
		}
		side := game.T("<0> (<1>)", strings.Join(names, ", "), t.Colour)
		switch {
		case len(names) == 0:
		case named:
			lineUp = game.T("<0>, <1>", lineUp, side)
		default:
			lineUp, named = side, true
		}
	}
	return lineUp
}

func (a *account) title() game.Text {
	if a.State == running {
		return game.T("A match of Settlers")
	}
	return game.T("Settlers match <0>", a.Number)
}

// summary says how the match ended or stands.
func (a *account) summary() game.Text {
	var points []string
	for _, t := range a.Teams {
		points = append(points, strconv.Itoa(t.Points))
	}
	score := strings.Join(points, "–")
	switch {
	case a.State == won:
		return game.T("Team <0> won, <1>.", game.Capital(*a.Winner), score)
	case a.State == drawn:
		return game.T("The match was drawn, <0>.", score)
	case a.State == unfinished:
		return game.T("The match was never finished. It stood at <0>.", score)
	case len(a.Teams) > 1 && a.Teams[0].Points == a.Teams[1].Points:
		return game.T("No team leads, <0>.", score)
	}
	return game.T("Team <0> leads, <1>.", game.Capital(a.Teams[0].Colour), score)
}
