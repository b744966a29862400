package site

import (
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/game/web"
)

// The suffixes that every page has.
const (
	jsonSuffix = ".json"
	// EventsSuffix ends the path of a live page's stream.
	EventsSuffix = ".events"
)

const securityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

var wildcard = regexp.MustCompile(`\{(\w+)`)

// route is a page. The mux only finds it, since its patterns can't have suffixes.
type route struct {
	part *section
	page web.Page
}

// match stands in for the ResponseWriter while the mux finds a route.
type match struct {
	http.ResponseWriter
	target
}

func (rt route) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	t := target{part: rt.part, page: rt.page, path: r.URL.EscapedPath(), params: map[string]string{}}
	given, kept := r.URL.Query(), url.Values{}
	for _, name := range rt.page.Query {
		if t.params[name] = given.Get(name); t.params[name] != "" {
			kept.Set(name, t.params[name])
			t.query = "?" + kept.Encode()
		}
	}
	for _, name := range wildcard.FindAllStringSubmatch(rt.page.Path, -1) {
		t.params[name[1]] = r.PathValue(name[1])
	}
	w.(*match).target = t
}

func (s *Site) add(part *section, under string, page web.Page) {
	s.routes.Handle(under+page.Path, route{part, page})
}

// stock makes a page of the site's own, which is given the request's own type.
func stock(path string, view func(*request) (web.View, error), query ...string) web.Page {
	return web.Page{Path: path, Query: query, View: func(r web.Request) (web.View, error) { return view(r.(*request)) }}
}

func (s *Site) addOwnRoutes() {
	for _, page := range []web.Page{
		stock("{$}", home), stock("index", home), stock("playing", playing, "page"), stock("tournaments", tournaments, "page"),
		stock("players", player, "name"), stock("players/{name}", player),
	} {
		s.add(s.own, "/", page)
	}
}

func (s *Site) addGameRoutes(part *section) {
	under := "/" + part.name + "/"
	for _, page := range part.Routes {
		s.add(part, under, page)
	}
	if !part.hasResults() {
		return
	}
	for _, page := range []web.Page{
		stock("leaderboard", part.leaderboard, "season", "page"), stock("games", part.games, "player", "before"), stock("games/{number}", part.result),
	} {
		if !slices.ContainsFunc(part.Routes, func(own web.Page) bool { return own.Path == page.Path }) {
			s.add(part, under, page)
		}
	}
}

// ServeHTTP takes paths with or without that of the owner's URL, since some proxies remove it.
func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", securityPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("Cache-Control", "no-cache")
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "This site is read-only.", http.StatusMethodNotAllowed)
		return
	}
	language := s.config.Language(r.Header.Get("Accept-Language"))
	paths := []string{path.Clean("/" + r.URL.Path)}
	prefix, _ := url.PathUnescape(s.prefix)
	if rest, under := strings.CutPrefix(paths[0]+"/", prefix+"/"); under {
		paths = slices.Insert(paths, 0, path.Clean("/"+rest))
	}
	for _, each := range paths {
		if s.serveStatic(w, r, each) {
			return
		}
		if t, suffix, found := s.find(each, r.URL.RawQuery); found {
			t.language = language
			s.serve(w, r, t, suffix)
			return
		}
	}
	missing := target{part: s.own, path: "/", language: language, page: web.Page{View: func(web.Request) (web.View, error) { return web.View{}, errNoPage }}}
	if strings.HasSuffix(paths[0], jsonSuffix) {
		s.serve(w, r, missing, jsonSuffix)
	} else {
		s.serve(w, r, missing, "")
	}
}

// find takes what follows the last dot as a suffix only if the page has it, since a player's name can hold a dot.
func (s *Site) find(whole, query string) (t target, suffix string, found bool) {
	if suffix = path.Ext(whole); suffix != "" {
		t, found = s.lookUp(strings.TrimSuffix(whole, suffix), query)
		if _, isFile := t.page.Files[suffix]; found && (isFile || suffix == jsonSuffix || suffix == EventsSuffix) {
			return t, suffix, true
		}
	}
	t, found = s.lookUp(whole, query)
	return t, "", found
}

func (s *Site) lookUp(path, query string) (target, bool) {
	r := &http.Request{Method: http.MethodGet, URL: &url.URL{Path: path, RawQuery: query}}
	handler, _ := s.routes.Handler(r)
	if _, isPage := handler.(route); !isPage {
		return target{}, false
	}
	var m match
	s.routes.ServeHTTP(&m, r)
	return m.target, true
}
