// Package pages is Settlers' part of the website: the page of a match, live and finished, and its
// entries in lists. It only reads, and nothing but the game's root package imports it.
package pages

import (
	"embed"
	"errors"
	"image"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/game/web"
)

//go:embed assets
var assets embed.FS

// pushGap is long because bots change a room several times a second, and seldom in a way that shows.
const pushGap = 500 * time.Millisecond

type site struct{ matches game.Kind[*match.Room] }

// New returns the pages of the matches of a kind.
func New(matches game.Kind[*match.Room]) web.Pages {
	s := site{matches}
	return web.Pages{
		Title:   game.T("Settlers"),
		Assets:  assets,
		Results: web.Results[match.Result]{Topic: match.Results(), Ranking: standings.ByWinRate, Line: resultLine},
		Routes:  []web.Page{route("games/{number}", byNumber, 0), route("matches/{name}", s.byName, pushGap)},
		Playing: s.cards,
	}
}

func route(path string, find func(web.Request) (*account, error), live time.Duration) web.Page {
	view := func(r web.Request) (web.View, error) {
		a, err := find(r)
		if err != nil {
			return web.View{}, err
		}
		return web.View{
			Title: a.title(), Description: a.summary(), Template: "match.html", Script: "match.js", Live: live,
			Data: page{a, a.stepNamed(r.Param("step"))},
		}, nil
	}
	poster := func(r web.Request) (image.Image, error) {
		a, err := find(r)
		if err != nil {
			return nil, err
		}
		return page{a, a.stepNamed(r.Param("step"))}.poster()
	}
	return web.Page{Path: path, Query: []string{"step"}, View: view, Files: map[string]web.File{".png": web.PNG(poster)}}
}

func byNumber(r web.Request) (*account, error) {
	g, err := web.Finished(r, match.Results())
	if err != nil {
		return nil, err
	}
	return finished(r, g)
}

// byName finds the match in a world, and after it the result, so that those who watch see how it ends.
func (s site) byName(r web.Request) (*account, error) {
	name := r.Param("name")
	if game.IsRoomName(name) {
		a, over, err := s.running(r, name)
		if err != nil || a != nil && !over {
			return a, err
		}
		if last, found := web.LastAt(r, match.Results(), name, func(result match.Result) string { return result.Server }); found {
			return finished(r, last)
		}
		if a != nil {
			return a, nil
		}
	}
	return nil, web.NotFound{Reason: game.T("Nobody is playing that match just now, and it has no public result."), Live: pushGap}
}

// running returns nil alike for a match that is not there and for one that may not be shown.
func (s site) running(r web.Request, name string) (a *account, over bool, err error) {
	var p match.Progress
	err = s.matches.Read(r, name, func(room *match.Room, _ game.RoomView) error {
		if room.Game == nil {
			return game.ErrNoRoom
		}
		p, over = room.Progress(), room.Game.Result != nil
		return nil
	})
	if errors.Is(err, game.ErrNoRoom) {
		return nil, false, nil
	} else if err != nil {
		return nil, false, err
	}
	if slices.ContainsFunc(p.Players, func(f match.Finisher) bool { return r.Unlisted(f.ID) }) ||
		!slices.ContainsFunc(p.Players, func(f match.Finisher) bool { return isShownLive(r, f) }) {
		return nil, false, nil
	}
	a, err = inProgress(r, p)
	return a, over, err
}
