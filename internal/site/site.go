// Package site is the read-only website: the layout, the pages that every game gets, what
// may be shown of whom, and the pushing of changes. The sidecar and gametest both
// serve it. It must not import NATS or any game, and leaves listening to the sidecar.
package site

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"runtime"
	"strings"
	"sync/atomic"
	"time"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/game/web"
	"github.com/parlormc/parlor/pkg/phrase"
)

// Settings is what an owner says of the site.
type Settings struct {
	// URL is where readers find it, or empty.
	URL string
	// Title heads every page.
	Title string
	// JoinAddress is what players type to join the server, or empty.
	JoinAddress string
}

// Config is what a [Site] is made from.
type Config struct {
	Settings
	Games []game.Game
	Index *results.Index
	// Output tells players the links of their games.
	Output engine.Output
	// Language returns the tag of the language for an Accept-Language header, of which there must be only a few.
	// Words returns a text in such a language. Without them the site has the stock wording.
	Language func(accepted string) string
	Words    func(language string, text game.Text) string
	Now      func() time.Time
	Log      *slog.Logger
	// Spawn runs work that the engine must not wait for.
	Spawn func(func())
}

// Site is the website of one engine. It is safe for concurrent use.
type Site struct {
	config Config
	// prefix is the path of the owner's URL.
	prefix string
	routes *http.ServeMux
	// own has the site's templates and files, and games have the rest.
	own    *section
	games  []*section
	engine atomic.Pointer[engine.Engine]

	vanished vanishedPlayers
	feeds    feeds
	// making holds a token for each page that is being made for a request.
	making chan struct{}
	closed context.Context
	close  context.CancelFunc
}

// section is one game's part of the site.
type section struct {
	name string
	web.Pages
	assets *assets
	// results has no topic if the game keeps none.
	results   web.Results[json.RawMessage]
	summarize func([]byte) (standings.Summary, error)
}

// New checks the games' pages. [Site.Attach] and [Site.Close] must follow.
func (c Config) New() (*Site, error) {
	if c.Words == nil {
		c.Language = func(string) string { return "en" }
		c.Words = func(_ string, text game.Text) string { return text.String() }
	}
	c.URL = strings.TrimRight(c.URL, "/")
	public, err := url.Parse(c.URL)
	if err != nil {
		return nil, err
	}
	s := &Site{config: c, prefix: public.EscapedPath(), routes: http.NewServeMux(), own: &section{}, making: make(chan struct{}, min(madeAtOnce, max(runtime.NumCPU()/2, 1)))}
	s.closed, s.close = context.WithCancel(context.Background())
	s.feeds.open, s.feeds.making = map[string]*feed{}, make(chan struct{}, madeAtOnce)
	if s.own.assets, err = s.loadAssets("", ownAssets); err != nil {
		return nil, err
	}
	s.addOwnRoutes()
	for _, g := range c.Games {
		if err := engine.CatchPanic(func() error { return s.addGame(g) }); err != nil {
			return nil, fmt.Errorf("the pages of %s: %w", g.Name, err)
		}
	}
	return s, nil
}

func (s *Site) addGame(g game.Game) (err error) {
	if g.Pages == nil && len(g.Topics) == 0 {
		return nil
	}
	part := &section{name: g.Name}
	if g.Pages != nil {
		part.Pages = g.Pages.(web.Pages)
	}
	if part.Title.String() == "" {
		part.Title = g.Title
	}
	if part.Title.String() == "" {
		part.Title = game.Capital(phrase.Literal(g.Name))
	}
	if part.Results != nil {
		part.results = part.Results.Untyped()
	}
	for _, scoring := range standings.ScoringsOf([]game.Game{g}) {
		if part.results.Topic.Name = cmp.Or(part.results.Topic.Name, scoring.Topic); part.results.Topic.Name == scoring.Topic {
			part.summarize, part.results.Ranking = scoring.Summarize, cmp.Or(part.results.Ranking, scoring.Ranking)
		}
	}
	if part.assets, err = s.loadAssets(g.Name, part.Assets); err != nil {
		return err
	}
	s.games = append(s.games, part)
	s.addGameRoutes(part)
	return nil
}

func (part *section) hasResults() bool { return part.summarize != nil }

// Attach gives the site the engine that was made with it. It must come before the first request.
func (s *Site) Attach(rooms *engine.Engine) {
	s.engine.Store(rooms)
	s.config.Index.Watch(s.topicChanged)
}

// Close ends the streams of live pages.
func (s *Site) Close() {
	s.close()
	s.feeds.closeAll()
}

// RoomChanged implements [engine.Website].
func (s *Site) RoomChanged(id game.RoomID) {
	s.feeds.wake(source{room: id}, source{room: game.RoomID{Kind: id.Kind}})
}

// PresenceChanged implements [engine.Website].
func (s *Site) PresenceChanged() {
	rooms := s.engine.Load()
	if rooms == nil || s.closed.Err() != nil {
		return
	}
	s.config.Spawn(func() {
		// If this fails, the next page does it.
		_ = engine.CatchPanic(func() error { s.freezeVanished(); return nil })
		if rooms.Presence().Connected {
			s.feeds.wake(everything)
		} else {
			s.feeds.closeAll()
		}
	})
}

func (s *Site) topicChanged(topic string) {
	switch topic {
	case results.NamesTopic, results.UnlistedTopic, standings.RulingsTopic:
		s.feeds.wake(everything)
	default:
		s.feeds.wake(source{topic: topic})
	}
}
