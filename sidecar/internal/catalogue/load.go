package catalogue

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/parlormc/parlor/internal/po"
)

// loading is one reading of the owner's files.
type loading struct {
	Catalogue
	stock *Stock
	dir   string
	// edits are for every language, and own is by the name of a language.
	edits *layer
	own   map[string]*layer
}

// Load reads the owner's wording in a data folder, and brings the files that they copy from up
// to date. An entry that is wrong is left out. The server's language is a locale, such as "de".
func Load(dir string, stock *Stock, serverLanguage string) Catalogue {
	l := &loading{stock: stock, dir: dir, edits: newLayer(map[po.Key]int{}), own: map[string]*layer{}}
	l.edits.verbatim, l.edits.names = true, map[po.Key]string{}
	for _, step := range []func() error{l.readEdits, l.readLocales, l.writeStock} {
		if err := step(); err != nil {
			l.Problems = append(l.Problems, fmt.Sprintf("%v; let the sidecar's user read and write in %s", err, dir))
		}
	}
	l.languages = map[string]*Language{}
	for _, name := range slices.Concat([]string{English}, slices.Collect(maps.Keys(l.own)), slices.Collect(maps.Keys(stock.shipped))) {
		l.languages[name] = &Language{name: name}
	}
	if l.server = l.find(serverLanguage); l.server == nil {
		l.server = l.languages[English]
		l.Problems = append(l.Problems, fmt.Sprintf("config.yml: players.language is %q, which has no translation; choose one of %s, or add yours to the folder locales",
			serverLanguage, strings.Join(slices.Sorted(maps.Keys(l.languages)), ", ")))
	}
	for name, language := range l.languages {
		if baseOf(name) != English {
			language.texts = l.layers(l.server.name)
		}
		language.texts = append(language.texts, l.layers(name)...)
	}
	return l.Catalogue
}

// layers returns a language's own wording, without the layers that have nothing.
func (l *loading) layers(name string) wording {
	base := baseOf(name)
	all := wording{l.stock.shipped[base].texts, l.stock.shipped[name].texts, l.edits, l.own[base], l.own[name]}
	return slices.DeleteFunc(all, func(each *layer) bool { return each == nil || len(each.texts) == 0 })
}

func (l *loading) report(path string, line int, problem string) {
	l.Problems = append(l.Problems, fmt.Sprintf("%s:%d: %s", path, line, problem))
}
