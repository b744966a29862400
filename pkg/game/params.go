package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// maxSpacedWords bounds the runs of words that are tried for an [Arg.Spaced].
const maxSpacedWords = 16

// Param is an entry in a command's list of arguments: an [Arg], which is then
// required, or what [Arg.Optional] or [AnyOrder] returns.
type Param interface{ params() paramList }

// AnyOrder returns optional arguments that may be typed in any order. They must come last.
//
// A word goes to the first of them that parses it. If none does, the sender sees
// the first error that is not [ErrUsage], so Parse should return ErrUsage for a
// word that is not of its kind. Two different words for one argument, such as
// "white black", conflict and are refused.
func AnyOrder(args ...Param) Param {
	list := flatten(args)
	for i := range list {
		list[i].optional, list[i].anyOrder = true, true
	}
	return list
}

// With returns the command with typed arguments. It sets Usage and Complete, and
// has the line parsed before Run is called, so set Run first:
//
//	side, clock := game.ChoiceArg("white", "black"), game.IntArg("minutes", 1, 60)
//	game.Command{Name: "duel", Run: run}.With(game.PlayerArg("player"), game.AnyOrder(side, clock))
//
// It panics if two arguments share a name, or if their order is ambiguous.
func (c Command) With(args ...Param) Command {
	list, run := flatten(args), c.Run
	if err := list.check(); err != nil {
		panic(fmt.Errorf("the command %q: %w", c.Name, err))
	}
	c.Usage, c.Complete = list.usage(), list.complete
	c.Run = func(call Call) error {
		parsed, _, err := list.parse(call, call.Args())
		if err != nil {
			return err
		}
		// The engine counts words, of which a spaced argument may have taken several.
		if slices.ContainsFunc(list, parsed.lacks) {
			return ErrUsage
		}
		return run(parsed)
	}
	return c
}

// param is an [Arg] without its type.
type param struct {
	name                             string
	parse                            func(Call, string) (any, error)
	suggest                          func(Call) []string
	optional, rest, spaced, anyOrder bool
}

type paramList []param

func (l paramList) params() paramList { return l }

func flatten(args []Param) (list paramList) {
	for _, arg := range args {
		list = append(list, arg.params()...)
	}
	return list
}

func (l paramList) check() error {
	for i, p := range l {
		for _, earlier := range l[:i] {
			switch {
			case earlier.name == p.name:
				return fmt.Errorf("two arguments are named %q", p.name)
			case earlier.rest, earlier.optional && !p.optional, earlier.anyOrder && (!p.anyOrder || p.rest):
				return fmt.Errorf("the argument %q can't follow %q", p.name, earlier.name)
			}
		}
	}
	return nil
}

func (l paramList) usage() string {
	var words []string
	for _, p := range l {
		name := p.name
		if p.rest && !strings.Contains(name, " ") {
			name += "..."
		}
		word := "<" + name + ">"
		if p.optional {
			word = "[" + name + "]"
		}
		// The dots also tell the engine not to count the words.
		if p.spaced && !p.rest {
			word += "..."
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// at returns the arguments that the value at an index could belong to.
func (l paramList) at(index int) paramList {
	for i, p := range l {
		switch {
		case p.anyOrder && index < len(l):
			return l[i:]
		case p.rest, i == index:
			return l[i : i+1]
		}
	}
	return nil
}

// parse reads words up to the first that is wrong, and returns the index of the value that
// would follow them all.
func (l paramList) parse(call Call, words []string) (parsed parsedCall, index int, err error) {
	parsed = parsedCall{call, map[string]any{}, map[string]string{}}
	for ; len(words) > 0 && err == nil; index++ {
		candidates := l.at(index)
		if len(candidates) == 1 && candidates[0].rest {
			return parsed, index, parsed.add(candidates, strings.Join(words, " "))
		}
		taken := len(words)
		if len(candidates) != 1 || !candidates[0].spaced || candidates[0].anyOrder || index < len(l)-1 {
			candidates, taken = candidates.longestRun(parsed, words)
		}
		err = parsed.add(candidates, trimInvisible(strings.Join(words[:taken], " ")))
		words = words[taken:]
	}
	return parsed, index + len(words), err
}

// longestRun returns the spaced argument that parses the most of the first words, and how
// many those are. If none parses two or more, the first word is left to the whole list.
func (l paramList) longestRun(call Call, words []string) (paramList, int) {
	for n := min(len(words), maxSpacedWords); n > 1; n-- {
		for i, p := range l {
			if !p.spaced {
				continue
			}
			if _, err := p.parse(call, strings.Join(words[:n], " ")); err == nil {
				return l[i : i+1], n
			}
		}
	}
	return l, 1
}

// trimInvisible drops the zero-width characters that come with pasted text. It leaves a word
// that has no others, so that no Parse gets an empty one.
func trimInvisible(word string) string {
	return cmp.Or(strings.TrimFunc(word, func(r rune) bool { return unicode.Is(unicode.Cf, r) }), word)
}

func (l paramList) complete(call Call) (options []string) {
	// A mistake in an earlier word is reported when the command runs.
	parsed, index, _ := l.parse(call, call.Args()[:len(call.Args())-1])
	for _, p := range l.at(index) {
		if _, given := parsed.words[p.name]; p.suggest != nil && (!given || p.rest) {
			options = slices.Concat(options, p.suggest(parsed))
		}
	}
	return options
}

// parsedCall is a call with its arguments' values and words, by their names.
type parsedCall struct {
	Call
	values map[string]any
	words  map[string]string
}

func (c parsedCall) Parsed(name string) any { return c.values[name] }

// lacks reports whether p is required and was not given.
func (c parsedCall) lacks(p param) bool {
	_, given := c.words[p.name]
	return !given && !p.optional
}

// add gives a word to the first of the candidates that parses it.
func (c parsedCall) add(candidates paramList, word string) error {
	refusal := ErrUsage
	for _, p := range candidates {
		value, err := p.parse(c, word)
		if err != nil {
			if errors.Is(refusal, ErrUsage) {
				refusal = err
			}
			continue
		}
		if earlier, given := c.words[p.name]; given && !strings.EqualFold(earlier, word) {
			return T("You gave both <0> and <1>. Choose one of them.", earlier, word)
		}
		c.values[p.name], c.words[p.name] = value, word
		return nil
	}
	return refusal
}
