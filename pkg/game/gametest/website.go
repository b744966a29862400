package gametest

import (
	"html"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"

	"github.com/parlormc/parlor/internal/site"
	"github.com/parlormc/parlor/pkg/game"
)

// Page is the website's answer to a request.
type Page struct {
	Status int
	Header http.Header
	Body   string
}

var (
	mainElement = regexp.MustCompile(`(?s)<main.*</main>`)
	inlineTag   = regexp.MustCompile(`</?(?:a|b|s|em|strong|time)(?: [^>]*)?>`)
	anyTag      = regexp.MustCompile(`(?s)<script.*?</script>|<[^>]*>`)
)

// Text returns the words of the page's main part, with single spaces between them.
func (p Page) Text() string {
	words := anyTag.ReplaceAllString(inlineTag.ReplaceAllString(mainElement.FindString(p.Body), ""), " ")
	return html.UnescapeString(strings.Join(strings.Fields(words), " "))
}

// Get asks the website for a path, which may have a query.
func (s *Server) Get(path string) Page {
	answer := httptest.NewRecorder()
	s.Website().ServeHTTP(answer, httptest.NewRequest(http.MethodGet, path, nil))
	return Page{answer.Code, answer.Header(), answer.Body.String()}
}

// Website returns the site until the next crash. It reads rooms in the goroutine of each request, so
// don't play while a page that reads a room is being served.
func (s *Server) Website() http.Handler {
	s.reportVanished()
	return s.site
}

func (s *Server) reportVanished() {
	var vanished []game.PlayerID
	for _, p := range s.players {
		if p.Vanished && p.online {
			vanished = append(vanished, p.ID)
		}
	}
	s.engine.SetVanished(vanished)
}

// startEngine starts the engine and its website.
func (s *Server) startEngine() {
	s.t.Helper()
	config := s.config
	website, err := site.Config{
		Games: config.Games, Index: s.store.index, Output: s.bridge, Now: s.clock.Now, Log: config.Log,
		Settings: site.Settings{URL: s.webURL, Title: "Parlor"}, Spawn: func(run func()) { run() },
	}.New()
	if err != nil {
		s.t.Fatal(err)
	}
	if s.site != nil {
		s.site.Close()
	}
	s.t.Cleanup(website.Close)
	config.Website = website
	// Players can keep off the site only if some game puts anything on it.
	if slices.ContainsFunc(config.Games, func(g game.Game) bool { return g.Pages != nil || len(g.Topics) > 0 }) {
		config.Games = append(slices.Clip(config.Games), game.Game{Name: "parlor", Commands: site.Commands(func() *site.Site { return website })})
	}
	if s.engine, err = config.New(); err != nil {
		s.t.Fatal(err)
	}
	s.site = website
	website.Attach(s.engine)
	s.reportVanished()
}
