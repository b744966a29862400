package extract

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/internal/po"
)

// pageFile is an embedded template of the website.
type pageFile struct {
	// name is from the root of its module.
	name, text string
}

var (
	// sentence is a call of the function t, which takes only a constant, and its arguments.
	sentence = regexp.MustCompile(`(?:\{\{-?|\()\s*t\s+("(?:[^"\\]|\\.)*"|` + "`[^`]*`" + `)((?:\([^()]*\)|[^()}])*)`)
	argument = regexp.MustCompile(`\([^()]*\)|[^\s-]+`)
	action   = regexp.MustCompile(`(?s)\{\{.*?\}\}`)
	element  = regexp.MustCompile(`<[^>]*>|&\w+;`)
	letters  = regexp.MustCompile(`\pL{2,}`)
)

func (s *Source) addPages(p listed) error {
	for _, name := range p.EmbedFiles {
		if filepath.Ext(name) != ".html" {
			continue
		}
		text, err := os.ReadFile(filepath.Join(p.Dir, name))
		if err != nil {
			return err
		}
		name, _ = filepath.Rel(p.Module.Dir, filepath.Join(p.Dir, name))
		s.pages = append(s.pages, pageFile{filepath.ToSlash(name), string(text)})
	}
	return nil
}

func (l *listing) visitPage(page pageFile) {
	l.file = page.name
	for _, found := range sentence.FindAllStringSubmatch(page.text, -1) {
		// One that can't be unquoted stops the site from starting.
		id, _ := strconv.Unquote(found[1])
		note := "On the website"
		for i, arg := range argument.FindAllString(found[2], -1) {
			note += fmt.Sprintf("; <%d> %s", i, arg)
		}
		l.add(po.Entry{Key: po.Key{ID: id}, Notes: []string{note}}, nil)
	}
}

// bareWords returns a bypass for each template that has words between its tags.
func (s *Source) bareWords() (found []string) {
	for _, page := range s.pages {
		if words := letters.FindAllString(element.ReplaceAllString(action.ReplaceAllString(page.text, " "), " "), -1); words != nil {
			found = append(found, fmt.Sprintf(`%s: %.60s: write words as {{t "…"}}`, page.name, strings.Join(words, " ")))
		}
	}
	return found
}
