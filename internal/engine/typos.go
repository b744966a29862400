package engine

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	// maxWordLength bounds the words whose spelling is compared, and that a refusal repeats.
	maxWordLength = 32
	// maxLineLength is the most that a player's chat box holds.
	maxLineLength = 255
	maxGuesses    = 3
)

// The costs of the ways in which a typed word can differ from a command's. The cheapest reading is offered.
const (
	prefixCost = 2
	editCost   = 3
	// skipCost is for leaving out a group's word, as in /chess join for /chess tournament join.
	skipCost = 1
)

// answerUnknown answers a line that names no command: with the commands of the group that it names, or else
// with what was probably meant.
func (c *call) answerUnknown(words []string) error {
	if len(words) > 0 && c.list(words) {
		return nil
	}
	known := 0
	for known < len(words) && len(c.usable(func(each command) bool { return startsWith(each.words, words[:known+1]) })) > 0 {
		known++
	}
	wrong := words[:min(known+1, len(words))]
	var links []any
	for _, line := range c.guesses(words, known) {
		links = append(links, game.Suggestion(game.T("<aqua>/<0></aqua>", line), line))
	}
	var question game.Text
	switch len(links) {
	case 0:
		return errNoCommand(wrong, c.listing(words[:known]))
	case 1:
		question = game.T("Did you mean <0>?", links[0])
	case 2:
		question = game.T("Did you mean <0> or <1>?", links[0], links[1])
	default:
		question = game.T("Did you mean <0>, <1> or <2>?", links[0], links[1], links[2])
	}
	return game.T("There is no command /<0>. <1>", abridge(wrong), question)
}

// listing returns the line that lists a group's commands.
func (c *call) listing(group []string) string {
	line := strings.ToLower(strings.Join(group, " "))
	if len(group) == 1 && c.MayRun(line+" help") {
		return line + " help"
	}
	if !c.MayRun(line) {
		return line
	}
	// The group's own word is a command, which a link must not run.
	if help := strings.ToLower(group[0]) + " help"; c.MayRun(help) {
		return help + " " + strings.ToLower(strings.Join(group[1:], " "))
	}
	return ""
}

// errNoCommand refuses some words, and points to the line that lists commands, if there is one.
func errNoCommand(words []string, listing string) game.Text {
	refusal := game.T("There is no command /<0> that you can use.", abridge(words))
	if listing == "" {
		return refusal
	}
	return game.T("<0> <1> lists those that you can.", refusal, game.Link(game.T("<aqua>/<0></aqua>", listing), listing))
}

func abridge(words []string) string {
	const most = 2 * maxWordLength
	line := strings.Join(words, " ")
	if utf8.RuneCountInString(line) > most {
		return string([]rune(line)[:most]) + "..."
	}
	return line
}

// guesses returns the lines, of those that the sender may use, that are nearest to what they typed, of which
// the first known words are right.
func (c *call) guesses(typed []string, known int) (lines []string) {
	if c.command.Guess != nil && known <= len(c.command.words) {
		if line := c.command.Guess(c); c.MayRun(line) && game.FitsLink(line) && len(line) <= maxLineLength {
			return []string{line}
		}
	}
	var best reading
	for _, each := range c.engine.commands {
		if each.allows(c.Sender()) != nil {
			continue
		}
		for _, r := range each.readings(typed) {
			switch {
			case r.used <= known:
			case lines == nil || r.isBetterThan(best):
				best, lines = r, []string{r.line(typed)}
			case !best.isBetterThan(r) && len(lines) < maxGuesses && !each.alias && !slices.Contains(lines, r.line(typed)):
				lines = append(lines, r.line(typed))
			}
		}
	}
	return lines
}

// reading takes the first of the typed words for the name of a command, or of a group of them.
type reading struct {
	name []string
	// used is how many of the typed words stand for the name.
	used, cost int
	// misfit says that the command does not take as many arguments as are left.
	misfit bool
}

func (r reading) isBetterThan(other reading) bool {
	switch {
	case r.misfit != other.misfit:
		return other.misfit
	case r.used != other.used:
		return r.used > other.used
	}
	return r.cost < other.cost
}

// line returns the name with the typed arguments, unless a link can't carry those.
func (r reading) line(typed []string) string {
	name := strings.Join(r.name, " ")
	if line := strings.Join(slices.Concat(r.name, typed[r.used:]), " "); game.FitsLink(line) && len(line) <= maxLineLength {
		return line
	}
	return name
}

// readings returns the ways in which typed words can stand for the command, or for a group that it is in.
func (c command) readings(typed []string) (all []reading) {
	read := func(name, compared []string, extra int) {
		r := reading{name: name, used: len(compared), cost: extra}
		if r.used > len(typed) {
			return
		}
		for i, word := range compared {
			cost, near := spellingCost(typed[i], word)
			if !near {
				return
			}
			r.cost += cost
		}
		left := len(typed) - r.used
		r.misfit = left > 0 && (len(name) < len(c.words) || c.Usage == "")
		all = append(all, r)
	}
	for n := 1; n <= len(c.words); n++ {
		read(c.words[:n], c.words[:n], 0)
	}
	if len(c.words) > 2 {
		read(c.words, slices.Delete(slices.Clone(c.words), 1, 2), skipCost)
	}
	return all
}

// spellingCost says how far a typed word is from a command's, and whether it is near enough to be meant.
func spellingCost(typed, word string) (cost int, near bool) {
	if len(typed) > maxWordLength {
		return 0, false
	}
	switch typed = strings.ToLower(typed); {
	case typed == word:
		return 0, true
	case strings.HasPrefix(word, typed):
		return prefixCost, true
	}
	edits := levenshtein.ComputeDistance(typed, word)
	// Two letters that have changed places are one slip, although they are two edits.
	if edits == 2 && slices.Equal(slices.Sorted(slices.Values([]byte(typed))), slices.Sorted(slices.Values([]byte(word)))) {
		edits = 1
	}
	return edits * editCost, edits <= min(max(len(typed), len(word))/3, 2)
}
