package site_test

import (
	"encoding/json"
	"image"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/game/inbox"
	"github.com/parlormc/parlor/pkg/game/leaderboard"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/game/web"
)

// table is a room at which somebody says things.
type table struct {
	Speaker game.Player
	Said    string
}

func (*table) Handle(game.Tx, game.Event) error { return nil }
func (*table) Describe(game.Scene)              {}

// club is a server with the game "duel", which has pages, and "plain", which has none.
type club struct {
	*gametest.Server
	t        *testing.T
	ann, bob *gametest.Player
	// views counts how often a table's page has been made.
	views atomic.Int32
}

func newClub(t *testing.T, config gametest.Config) *club {
	t.Helper()
	c := &club{t: t}
	duel := c.game("duel")
	duel.Pages = c.pages()
	c.Server = config.New(t, duel, c.game("plain"))
	c.ann, c.bob = c.Join("Ann"), c.Join("Bob")
	return c
}

func tablesOf(name string) game.Kind[*table] {
	return game.Kind[*table]{Name: name + "-table", New: func() *table { return &table{} }}
}

func (c *club) game(name string) game.Game {
	topic, tables := standings.Summaries(name), tablesOf(name)
	ratings := leaderboard.Config[standings.Summary]{
		Game: name, Prefix: name + " ", Topic: topic,
		Stats:  func(s leaderboard.Stats) []game.Text { return []game.Text{game.T("Rated <0>", s.Rating)} },
		Result: func(standings.Game[standings.Summary]) game.Text { return game.Plain("a game") },
	}
	say := func(call game.Call) error {
		return tables.Ensure(call, call.Args()[0], func(at *table, _ game.Tx) error {
			at.Speaker, at.Said = call.Sender().Player, strings.Repeat(call.Args()[1], 1+100_000*(len(call.Args())-2))
			return nil
		})
	}
	beat := func(call game.Call) error {
		result := standings.Duel(call.Sender().Player, c.Join(call.Args()[0]).Player, false)
		result.Venue = strings.Join(call.Args()[1:], "")
		return tables.Ensure(call, "results", func(_ *table, tx game.Tx) error { topic.Record(tx, result); return nil })
	}
	return game.Game{
		Name: name, Topics: []game.Topic{topic}, Rooms: []game.AnyKind{tables, ratings.Kind(), inbox.For(name).Kind()},
		Commands: append(ratings.Commands(),
			game.Command{Name: name + " say", Usage: "<table> <word> [often]", Run: say},
			game.Command{Name: name + " beat", Usage: "<player> [venue]", Run: beat}),
	}
}

type tableData struct {
	Speaker web.Person `json:"speaker"`
	Said    string     `json:"said"`
}

func (c *club) pages() web.Pages {
	tables := tablesOf("duel")
	read := func(r web.Request, name string) (data tableData, err error) {
		err = tables.Read(r, name, func(at *table, view game.RoomView) error {
			if view.Online(at.Speaker.ID) {
				data = tableData{r.Person(at.Speaker), at.Said}
			}
			return nil
		})
		return data, err
	}
	view := func(r web.Request) (web.View, error) {
		data, err := read(r, r.Param("name"))
		c.views.Add(1)
		return web.View{Title: game.T("A table"), Template: "table.html", Data: data, Script: "table.js", Live: time.Millisecond}, err
	}
	draw := func(web.Request) (image.Image, error) { return image.NewGray(image.Rect(0, 0, 2, 2)), nil }
	return web.Pages{
		Title: game.T("Duels"),
		Results: web.Results[standings.Summary]{
			Topic: standings.Summaries("duel"), Private: func(s standings.Summary) bool { return s.Venue == "cellar" },
		},
		Assets: fstest.MapFS{
			"assets/table.html": {Data: []byte(`{{if .Said}}<p>{{t "<0> says <1>." .Speaker .Said}}</p>{{else}}<p>Silence</p>{{end}}`)},
			"assets/table.js":   {Data: []byte("export {};")},
			"assets/duel.css":   {Data: []byte("p {}")},
		},
		Routes: []web.Page{
			{Path: "tables/{name}", Query: []string{"side"}, View: view, Files: map[string]web.File{".png": web.PNG(draw)}},
			{Path: "scribble", View: func(r web.Request) (web.View, error) {
				return web.View{}, tables.Ensure(r, "scribbled", func(*table, game.Tx) error { return nil })
			}},
			{Path: "broken", View: func(web.Request) (web.View, error) { panic("a secret at 1,2,3") }},
		},
		Playing: func(r web.Request) (cards []web.Card, err error) {
			for _, name := range tables.Names(r) {
				if data, _ := read(r, name); data.Said != "" {
					cards = append(cards, web.Card{Title: game.Plain(data.Speaker.Name), Path: "/duel/tables/" + name, Template: "table.html", Data: tableData{}})
				}
			}
			return cards, nil
		},
	}
}

// want checks that a page is there and has some words.
func (c *club) want(path string, words ...string) {
	c.t.Helper()
	page := c.Get(path)
	for _, each := range words {
		if page.Status != http.StatusOK || !strings.Contains(page.Text(), each) {
			c.t.Errorf("%s lacks %q: %d %s", path, each, page.Status, page.Text())
		}
	}
}

func (c *club) wantMissing(paths ...string) {
	c.t.Helper()
	for _, path := range paths {
		if page := c.Get(path); page.Status != http.StatusNotFound {
			c.t.Errorf("%s answers %d %s", path, page.Status, page.Text())
		}
	}
}

func (c *club) json(path string, into any) {
	c.t.Helper()
	if page := c.Get(path); page.Status != http.StatusOK || json.Unmarshal([]byte(page.Body), into) != nil {
		c.t.Fatalf("%s answers %d %s", path, page.Status, page.Body)
	}
}

// everything returns each page of the site that could tell of a player, and its JSON.
func (c *club) everything(p *gametest.Player) map[string]string {
	pages := map[string]string{}
	for _, path := range []string{
		"/index", "/playing", "/players/" + p.Name, "/players/" + string(p.ID), "/duel/tables/park", "/duel/leaderboard", "/duel/games",
		"/duel/games?player=" + p.Name, "/duel/games/1", "/duel/games/2", "/duel/games/3", "/plain/leaderboard", "/plain/games", "/plain/games/1",
	} {
		pages[path] = c.Get(path).Body
		page, query, _ := strings.Cut(path, "?")
		pages[path+" as JSON"] = c.Get(page + ".json?" + query).Body
	}
	return pages
}
