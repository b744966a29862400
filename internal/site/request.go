package site

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/web"
)

// target is what a reader has asked for. Readers of equal targets are sent the same bytes.
type target struct {
	part *section
	page web.Page
	// path has no prefix and no suffix. query has only the page's own parameters, and a '?' if there are any.
	path, query string
	params      map[string]string
	language    string
}

// request implements [web.Request].
type request struct {
	game.Call
	audience
	target
	site *Site
	// reads is told of each thing that the page depends on, before it is read.
	reads func(source)
}

func (s *Site) newRequest(ctx context.Context, t target, reads func(source)) (*request, error) {
	reads(everything)
	shown, err := s.audience()
	return &request{Call: s.engine.Load().ReadOnlyCall(ctx), audience: shown, target: t, site: s, reads: reads}, err
}

func (r *request) Param(name string) string { return r.params[name] }

func (r *request) Say(text any) string { return r.site.say(r.language, text) }

func (s *Site) say(language string, text any) string {
	return s.config.Words(language, game.T("<0>", text))
}

func (r *request) URL(path string) string { return r.site.prefix + path }

func (r *request) Person(player game.Player) web.Person {
	switch {
	case player.ID == "":
		return web.Person{Name: player.Name}
	case r.Unlisted(player.ID):
		return web.Person{Name: r.Say(game.T("Anonymous"))}
	}
	return web.Person{ID: player.ID, Name: player.Name, URL: r.URL(web.PlayerPath(player.ID))}
}

func (r *request) Online() []game.Player {
	return slices.DeleteFunc(r.Call.Online(), func(p game.Player) bool { return !r.Present(p.ID) })
}

func (r *request) Players(string) ([]game.Player, error) {
	return nil, errors.New("a page can't look players up by name; use Online or the standings")
}

func (r *request) Rooms(kind string) []string {
	r.reads(source{room: game.RoomID{Kind: kind}})
	return r.Call.Rooms(kind)
}

func (r *request) RoomOf(player game.PlayerID) (game.RoomID, bool) {
	if !r.Present(player) {
		return game.RoomID{}, false
	}
	return r.Call.RoomOf(player)
}

func (r *request) Read(id game.RoomID, look func(game.Room, game.RoomView) error) error {
	r.reads(source{room: id})
	return r.Call.Read(id, func(room game.Room, view game.RoomView) error { return look(room, roomView{view, r.audience}) })
}

type roomView struct {
	game.RoomView
	audience audience
}

func (v roomView) Online(player game.PlayerID) bool {
	return player != "" && v.audience.Present(player)
}

func (r *request) Results(string) ([]json.RawMessage, error) {
	return nil, errors.New("a page can't read all results; use the standings")
}

func (r *request) Standings(topic string) any { return r.standings(topic) }

func (r *request) standings(topic string) publicStandings {
	r.reads(source{topic: topic})
	return r.site.standings(r.audience, topic)
}
