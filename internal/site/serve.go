package site

import (
	"context"
	"encoding/json"
	"errors"
	"html/template"
	"net/http"
	"slices"
	"time"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/web"
)

const (
	// madeAtOnce keeps a flood of requests from taking the processors that games need. Requests also get at most half of them.
	madeAtOnce = 2
	// patience is how long a page may wait for its turn, and for rooms.
	patience = 2 * time.Second
)

var errNoPage = web.NotFound{Reason: game.T("There is no page at this address. What was here may have ended, or been removed.")}

// made is a page's view, which says so if there was nothing to show.
type made struct {
	web.View
	status int
	// main is the heading and the body.
	main template.HTML
}

// work runs a game's code for a target, once there is room for its token in making.
func (s *Site) work(ctx context.Context, making chan struct{}, t target, reads func(source), run func(*request) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	select {
	case making <- struct{}{}:
		defer func() { <-making }()
	case <-ctx.Done():
		return engine.ErrBusy
	}
	return engine.CatchPanic(func() error {
		r, err := s.newRequest(ctx, t, reads)
		if err != nil {
			return err
		}
		return run(r)
	})
}

// inTurn is work for one reader.
func (s *Site) inTurn(ctx context.Context, t target, run func(*request) error) error {
	return s.work(ctx, s.making, t, func(source) {}, run)
}

// render makes the main part of a page.
func (m *made) render(r *request) (err error) {
	if m.View, err = r.page.View(r); err != nil {
		return err
	}
	m.status = http.StatusOK
	m.main, err = r.part.assets.main(r.language, m.View)
	return err
}

// explain returns the page that stands in for one that failed.
func (s *Site) explain(t target, err error) made {
	if errors.Is(err, game.ErrNoRoom) {
		err = errNoPage
	}
	m := made{View: web.View{Template: "problem"}}
	switch missing, isMissing := errors.AsType[web.NotFound](err); {
	case isMissing:
		m.status, m.Title, m.Description, m.Live = http.StatusNotFound, game.T("Nothing here"), missing.Reason, missing.Live
	case errors.Is(err, engine.ErrBusy) || s.closed.Err() != nil:
		m.status, m.Title, m.Description = http.StatusServiceUnavailable, game.T("Busy"), game.T("The server is busy. Try again in a moment.")
	default:
		s.config.Log.Error("A page of the website failed", "page", t.part.name+"/"+t.page.Path, "cause", err)
		m.status, m.Title, m.Description = http.StatusInternalServerError, game.T("Something went wrong"), game.T("This page could not be made. The server's log says why.")
	}
	m.main, _ = s.own.assets.main(t.language, m.View)
	return m
}

func (s *Site) serve(w http.ResponseWriter, r *http.Request, t target, suffix string) {
	w.Header().Add("Vary", "Accept-Language")
	// Without a public address, the site is not for other sites' scripts to read.
	if suffix != "" && s.config.URL != "" {
		w.Header().Set("Access-Control-Allow-Origin", "*")
	}
	switch suffix {
	case "":
		var m made
		if err := s.inTurn(r.Context(), t, m.render); err != nil {
			m = s.explain(t, err)
		}
		s.servePage(w, r, t, m)
	case EventsSuffix:
		s.stream(w, r, t)
	case jsonSuffix:
		s.serveFile(w, r, t, web.File{ContentType: jsonType, Make: func(r web.Request) ([]byte, error) {
			view, err := t.page.View(r)
			if err != nil {
				return nil, err
			}
			return json.Marshal(view.Data)
		}})
	default:
		s.serveFile(w, r, t, t.page.Files[suffix])
	}
}

const (
	jsonType = "application/json"
	htmlType = "text/html; charset=utf-8"
)

func (s *Site) serveFile(w http.ResponseWriter, r *http.Request, t target, file web.File) {
	var body []byte
	err := s.inTurn(r.Context(), t, func(r *request) (err error) {
		body, err = file.Make(r)
		return err
	})
	switch {
	case err == nil:
		send(w, http.StatusOK, file.ContentType, body)
	case file.ContentType == jsonType:
		m := s.explain(t, err)
		body, _ = json.Marshal(map[string]string{"error": s.say(t.language, m.Description)})
		send(w, m.status, jsonType, body)
	default:
		s.servePage(w, r, t, s.explain(t, err))
	}
}

func send(w http.ResponseWriter, status int, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	if status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "2")
	}
	w.WriteHeader(status)
	_, _ = w.Write(body)
}

// layout is what the template of that name is given.
type layout struct {
	made
	Main           template.HTML
	Language, Site string
	IsHome         bool
	// Address and Picture are whole URLs, for unfurling.
	Address, Picture     string
	JSON, Events, Module string
	Styles               []string
	Games                []link
}

// link is an entry of a menu.
type link struct {
	Label   string
	URL     string
	Current bool
}

func (s *Site) servePage(w http.ResponseWriter, r *http.Request, t target, m made) {
	page := layout{made: m, Main: m.main, Language: t.language, Site: s.config.Title, IsHome: m.Template == "home"}
	file, public := t.path, s.config.URL
	if file == "/" {
		file = "/index"
	}
	if public == "" {
		public = "http://" + r.Host
	}
	if m.status == http.StatusOK {
		page.Address, page.JSON = public+t.path+t.query, s.prefix+file+jsonSuffix+t.query
		if _, drawn := t.page.Files[".png"]; drawn {
			page.Picture = public + file + ".png" + t.query
		}
	}
	if m.Live > 0 {
		page.Events = s.prefix + file + EventsSuffix + t.query
	}
	if m.Script != "" {
		page.Module = t.part.assets.url(m.Script)
	}
	page.Styles = slices.Clone(s.own.assets.styles)
	for _, part := range s.games {
		page.Styles = append(page.Styles, part.assets.styles...)
		if part.hasResults() {
			page.Games = append(page.Games, link{s.say(t.language, part.Title), s.prefix + "/" + part.name + "/leaderboard", part == t.part})
		}
	}
	body, err := s.own.assets.execute(t.language, "layout", page)
	if err != nil {
		m = s.explain(t, err)
		body = m.main
	}
	send(w, m.status, htmlType, []byte(body))
}
