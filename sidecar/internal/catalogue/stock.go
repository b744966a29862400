package catalogue

import (
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/phrase"
)

// Section is some stock messages under a heading.
type Section struct {
	Name     string
	Messages []string
}

// Stock returns the messages of some games: those of their lists, and their commands' help.
func Stock(games []game.Game) (sections []Section) {
	for _, g := range games {
		for line := range strings.Lines(g.Messages) {
			if file, isHeading := strings.CutPrefix(strings.TrimSpace(line), "# "); isHeading {
				sections = append(sections, Section{Name: g.Name + ": " + strings.TrimPrefix(file, "pkg/")})
			} else if stock, err := strconv.Unquote(strings.TrimSpace(line)); err == nil && len(sections) > 0 {
				last := &sections[len(sections)-1]
				last.Messages = append(last.Messages, stock)
			}
		}
		help := Section{Name: g.Name + ": the help of commands"}
		for _, c := range g.Commands {
			for _, words := range []string{c.Help, c.Usage} {
				if words != "" {
					help.Messages = append(help.Messages, string(phrase.Literal(words)))
				}
			}
		}
		sections = append(sections, help)
	}
	return sections
}

// keyOf returns a stock message as one line of the file.
func keyOf(stock string) string {
	return strings.TrimSpace(strings.ReplaceAll(stock, "\n", "<newline>"))
}

// index returns the stock messages by their keys.
func index(sections []Section) map[string][]string {
	known := map[string][]string{}
	for _, section := range sections {
		for _, stock := range section.Messages {
			known[keyOf(stock)] = append(known[keyOf(stock)], stock)
		}
	}
	return known
}
