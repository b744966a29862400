package catalogue

import (
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/internal/po"
	"github.com/parlormc/parlor/internal/textfile"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/phrase"
)

// Stock is the messages of some games, and the translations that they ship.
// Where two have the same message, the first game's translation counts.
type Stock struct {
	messages []po.Entry
	// index has each message's place, and after those the plurals, which the shipped layers add.
	index map[po.Key]int
	// shipped is by the name of a language. Its entries are all fit to be shown.
	shipped map[string]shipped
}

type shipped struct {
	rule  *po.Rule
	texts *layer
}

// NewStock reads the games' Locales and Messages, and their commands' help.
func NewStock(games []game.Game) *Stock {
	s := &Stock{index: map[po.Key]int{}, shipped: map[string]shipped{}}
	for _, g := range games {
		s.addList(g)
		if g.Locales != nil {
			s.add(readEmbedded(g.Locales, po.Folder+"/"+po.Template).Entries...)
		}
		for _, c := range g.Commands {
			for _, words := range []string{c.Help, c.Usage} {
				s.add(po.Entry{Key: po.Key{ID: string(phrase.Literal(words))}, Files: []string{g.Name + "/commands"}})
			}
		}
	}
	for _, g := range games {
		if g.Locales == nil {
			continue
		}
		// The pattern is well formed.
		files, _ := fs.Glob(g.Locales, po.Folder+"/*.po")
		for _, file := range files {
			s.ship(nameOf(strings.TrimSuffix(path.Base(file), ".po")), readEmbedded(g.Locales, file))
		}
	}
	return s
}

// readEmbedded leaves what is wrong with a file to the game's tests.
func readEmbedded(files fs.FS, name string) po.File {
	data, _ := fs.ReadFile(files, name)
	return po.Parse(textfile.Decode(data))
}

// addList reads a template, or the quoted lines that 0.1.0's listmessages wrote.
func (s *Stock) addList(g game.Game) {
	if strings.Contains(g.Messages, "\nmsgid ") {
		s.add(po.Parse(g.Messages).Entries...)
		return
	}
	for line := range strings.Lines(g.Messages) {
		if stock, err := strconv.Unquote(strings.TrimSpace(line)); err == nil {
			s.add(po.Entry{Key: po.Key{ID: stock}, Files: []string{g.Name}})
		}
	}
}

func (s *Stock) add(messages ...po.Entry) {
	s.messages = slices.Grow(s.messages, len(messages))
	for _, m := range messages {
		if _, known := s.index[m.Key]; !known && m.ID != "" {
			// The copies, which every language keeps, let go of the rest of the template.
			m.Context, m.ID, m.Plural = strings.Clone(m.Context), strings.Clone(m.ID), strings.Clone(m.Plural)
			s.index[m.Key], s.messages = len(s.messages), append(s.messages, m)
		}
	}
}

func (s *Stock) ship(language string, file po.File) {
	if file.Rule == nil {
		return
	}
	if _, known := s.shipped[language]; !known {
		s.shipped[language] = shipped{file.Rule, newLayer(s.index)}
	}
	to := s.shipped[language]
	for _, e := range file.Entries {
		e, known := s.match(e)
		// What stands under the same words may be only another message's plural.
		first := to.texts.get(e.Key)
		taken := first.forms != nil && (first.singular == "" || first.singular == e.ID)
		if known && !taken && e.Texts != nil && e.Check(file.Rule) == nil {
			to.texts.add(e, file.Rule)
		}
	}
}

// match returns a translated entry with its message's own key and plural, and whether there is such a message.
func (s *Stock) match(e po.Entry) (po.Entry, bool) {
	i, known := s.index[e.Key]
	if known = known && i < len(s.messages); known {
		e.Key, e.Plural = s.messages[i].Key, s.messages[i].Plural
	}
	return e, known
}
