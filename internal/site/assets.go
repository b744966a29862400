package site

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/parlormc/parlor/pkg/game/web"
	"github.com/parlormc/parlor/pkg/phrase"
)

//go:embed assets
var ownAssets embed.FS

// assets are the templates and the other files of a game, or of the site itself.
type assets struct {
	site *Site
	// folder is the path under which files are served.
	folder  string
	files   map[string]staticFile
	styles  []string
	sources map[string]string

	mu sync.Mutex
	// parsed is by language, since a template's functions are fixed when it is parsed.
	parsed map[string]*template.Template
}

type staticFile struct {
	data []byte
	// version is a hash of the data.
	version string
}

func (s *Site) loadAssets(gameName string, from fs.FS) (*assets, error) {
	a := &assets{
		site: s, folder: path.Join("/", gameName, "static") + "/",
		files: map[string]staticFile{}, sources: map[string]string{}, parsed: map[string]*template.Template{},
	}
	visit := func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(from, name)
		if name = entry.Name(); path.Ext(name) == ".html" {
			a.sources[name] = string(data)
			return err
		}
		sum := sha256.Sum256(data)
		if a.files[a.folder+name] = (staticFile{data, fmt.Sprintf("%x", sum[:4])}); path.Ext(name) == ".css" {
			a.styles = append(a.styles, a.url(name))
		}
		return err
	}
	if from != nil {
		if err := fs.WalkDir(from, ".", visit); err != nil {
			return nil, err
		}
	}
	// This only finds mistakes. Templates are kept from the first visit on, so a site that has none holds none.
	return a, a.parseInto(template.New("").Funcs(a.functions("")))
}

func (a *assets) parseInto(set *template.Template) error {
	for name, source := range a.sources {
		if _, err := set.New(name).Parse(source); err != nil {
			return err
		}
	}
	return nil
}

// url names a file's version, so that browsers can keep it. They would otherwise ask for a sprite at every move.
func (a *assets) url(name string) string {
	return a.site.prefix + a.folder + name + "?v=" + a.files[a.folder+name].version
}

func (s *Site) serveStatic(w http.ResponseWriter, r *http.Request, name string) bool {
	for _, part := range append([]*section{s.own}, s.games...) {
		if file, found := part.assets.files[name]; found {
			// Windows's registry may have another type for these, which a browser would refuse.
			if known := map[string]string{".js": "text/javascript", ".css": "text/css"}[path.Ext(name)]; known != "" {
				w.Header().Set("Content-Type", known+"; charset=utf-8")
			}
			if r.URL.Query().Get("v") == file.version {
				w.Header().Set("Cache-Control", "max-age=31536000, immutable")
			}
			w.Header().Set("ETag", `"`+file.version+`"`)
			http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(file.data))
			return true
		}
	}
	return false
}

// templates returns the site's templates with the game's, which are parsed last and so win.
func (a *assets) templates(language string) (*template.Template, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if set := a.parsed[language]; set != nil {
		return set, nil
	}
	set := template.New("").Funcs(a.functions(language))
	for _, from := range slices.Compact([]*assets{a.site.own.assets, a}) {
		if err := from.parseInto(set); err != nil {
			return nil, err
		}
	}
	a.parsed[language] = set
	return set, nil
}

func (a *assets) execute(language, name string, data any) (template.HTML, error) {
	set, err := a.templates(language)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	err = set.ExecuteTemplate(&out, name, data)
	return template.HTML(out.String()), err
}

// main returns a view's heading and body.
func (a *assets) main(language string, view web.View) (template.HTML, error) {
	heading, err := a.execute(language, "heading", view)
	if err != nil {
		return "", err
	}
	body, err := a.execute(language, view.Template, view.Data)
	return heading + body, err
}

func (a *assets) functions(language string) template.FuncMap {
	return template.FuncMap{
		// Only a constant converts to a Word, so nothing that a player typed can be the format.
		"t":   func(format phrase.Word, args ...any) template.HTML { return a.sentence(language, format, args) },
		"say": func(text any) string { return a.site.say(language, text) },
		"url": func(parts ...any) string {
			return a.site.prefix + fmt.Sprintf(strings.Repeat("%v", len(parts)), parts...)
		},
		"static": a.url,
		"link":   personLink,
		"date": func(at time.Time) template.HTML {
			if at.IsZero() {
				return ""
			}
			return template.HTML(`<time datetime="` + at.UTC().Format(time.RFC3339) + `">` + at.UTC().Format(time.DateOnly) + `</time>`)
		},
		"add": func(a, b int) int { return a + b },
		"sub": func(a, b int) int { return a - b },
		"mul": func(a, b int) int { return a * b },
	}
}

// sentence translates with a private-use character in place of each person or date, and then puts its element there.
func (a *assets) sentence(language string, format phrase.Word, args []any) template.HTML {
	args = slices.Clone(args)
	var links []string
	for i, arg := range args {
		if person, isPerson := arg.(web.Person); isPerson {
			arg = personLink(person)
		}
		if element, isHTML := arg.(template.HTML); isHTML {
			mark := string(rune(0x10FF00 + i))
			args[i], links = mark, append(links, mark, string(element))
		}
	}
	words := template.HTMLEscapeString(a.site.say(language, phrase.New(format, args...)))
	return template.HTML(strings.NewReplacer(links...).Replace(words))
}

func personLink(p web.Person) template.HTML {
	name := template.HTMLEscapeString(p.Name)
	if p.URL == "" {
		return template.HTML(name)
	}
	return template.HTML(`<a href="` + template.HTMLEscapeString(p.URL) + `">` + name + `</a>`)
}
