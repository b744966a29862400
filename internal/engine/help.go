package engine

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/phrase"
)

const (
	helpUsage = "[page|command...]"
	// pageRows and a footer fill the ten rows of a closed chat, each of which has about chatWidth letters.
	pageRows  = 9
	chatWidth = 58
	// minFolded subcommands of one word, or more, take a single line of the help.
	minFolded = 3
)

func isHelp(c game.Command) bool { return strings.HasSuffix(c.Name, "help") }

// usable returns the commands that the sender may use and that are wanted, without aliases.
func (c *call) usable(wanted func(command) bool) (commands []command) {
	for _, each := range c.engine.commands {
		if wanted(each) && !each.alias && each.allows(c.Sender()) == nil {
			commands = append(commands, each)
		}
	}
	return commands
}

// list replies with the usable commands that start with some words, and reports whether there are any.
func (c *call) list(words []string) bool {
	commands := c.usable(func(each command) bool { return startsWith(each.words, words) })
	c.lines = append(c.lines, helpLines(commands)...)
	return len(commands) > 0
}

func helpLines(commands []command) (lines []game.Text) {
	for _, each := range commands {
		typed := each.Name
		if each.Usage != "" {
			typed += " "
		}
		lines = append(lines, game.T("<gold><0> <gray><1>", game.Suggestion(each.usage(), typed), phrase.Literal(each.Help)))
	}
	return lines
}

func (c *call) Help() {
	commands := c.usable(func(each command) bool { return each.owner == c.command.owner })
	if c.command.Usage != helpUsage {
		c.lines = append(c.lines, helpLines(commands)...)
		return
	}
	page, topic := 1, c.args
	if len(topic) > 0 {
		if number, err := strconv.Atoi(topic[len(topic)-1]); err == nil {
			page, topic = number, topic[:len(topic)-1]
		}
	}
	lines := helpLines(commands)
	switch {
	case len(topic) > 0:
		c.lines, lines = nil, c.helpOn(topic, commands)
	case c.Sender().IsPlayer():
		lines = c.folded(commands)
	}
	if c.lines = append(c.lines, lines...); c.Sender().IsPlayer() {
		c.keepPage(page, topic)
	}
}

// helpOn explains the commands whose names start with a topic, with or without the game's own word.
func (c *call) helpOn(topic []string, commands []command) []game.Text {
	typed := strings.ToLower(strings.TrimPrefix(strings.Join(topic, " "), "/"))
	root := strings.TrimSuffix(c.command.Name, "help")
	commands = slices.DeleteFunc(commands, func(each command) bool {
		return !slices.ContainsFunc(append([]string{each.Name}, each.Aliases...), func(name string) bool {
			return strings.HasPrefix(name, root+typed) || strings.HasPrefix(name, typed)
		})
	})
	if len(commands) == 0 {
		return []game.Text{errNoCommand(strings.Fields(root+typed), c.command.Name)}
	}
	return helpLines(commands)
}

// folded returns a line for each command, but only one for each large group of subcommands.
func (c *call) folded(commands []command) (lines []game.Text) {
	groupOf := func(each command) string {
		if len(each.words) < 3 {
			return ""
		}
		return each.words[0] + " " + each.words[1]
	}
	passed, sizes := map[string]int{}, map[string]int{}
	for _, each := range commands {
		sizes[groupOf(each)]++
	}
	for i, each := range commands {
		group := groupOf(each)
		if passed[group]++; group == "" || sizes[group] < minFolded {
			lines = append(lines, helpLines(commands[i:i+1])...)
		} else if passed[group] == 1 {
			more := game.Link(game.TN(sizes[group], "<aqua>[Show its <0> command]", "<aqua>[Show its <0> commands]", sizes[group]), c.command.Name+" "+each.words[1])
			lines = append(lines, game.T("<gold>/<0> ...</gold> <1>", group, more))
		}
	}
	return lines
}

// keepPage cuts the answer down to a page, or to the nearest that there is, with links to its neighbours.
func (c *call) keepPage(page int, topic []string) {
	var pages [][]game.Text
	rows := 0
	for _, line := range c.lines {
		height := (utf8.RuneCountInString(line.String()) + chatWidth - 1) / chatWidth
		if rows += height; len(pages) == 0 || rows > pageRows {
			pages, rows = append(pages, nil), height
		}
		pages[len(pages)-1] = append(pages[len(pages)-1], line)
	}
	if len(pages) < 2 {
		return
	}
	page = min(max(page, 1), len(pages))
	turn := func(label game.Text, to int) game.Text {
		return game.Link(label, strings.Join(slices.Concat([]string{c.command.Name}, topic, []string{strconv.Itoa(to)}), " "))
	}
	footer := game.T("<yellow>Page <0> of <1>.</yellow>", page, len(pages))
	if page > 1 {
		footer = game.T("<0> <1>", footer, turn(game.T("<aqua>[Previous]"), page-1))
	}
	if page < len(pages) {
		footer = game.T("<0> <1>", footer, turn(game.T("<aqua>[Next]"), page+1))
	}
	c.lines = slices.Concat(pages[page-1], []game.Text{footer})
}
