package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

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
		parsed, err := list.parse(call, call.Args())
		if err != nil {
			return err
		}
		return run(parsed)
	}
	return c
}

// param is an [Arg] without its type.
type param struct {
	name                     string
	parse                    func(Call, string) (any, error)
	suggest                  func(Call) []string
	optional, rest, anyOrder bool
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
		if p.optional {
			words = append(words, "["+name+"]")
		} else {
			words = append(words, "<"+name+">")
		}
	}
	return strings.Join(words, " ")
}

// at returns the arguments that the word at an index could belong to.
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

// parse reads words up to the first that is wrong. The engine has checked their number against the usage.
func (l paramList) parse(call Call, words []string) (parsedCall, error) {
	parsed := parsedCall{call, map[string]any{}, map[string]string{}}
	for i, word := range words {
		candidates := l.at(i)
		if len(candidates) == 1 && candidates[0].rest {
			return parsed, parsed.add(candidates, strings.Join(words[i:], " "))
		}
		if err := parsed.add(candidates, word); err != nil {
			return parsed, err
		}
	}
	return parsed, nil
}

func (l paramList) complete(call Call) (options []string) {
	before := call.Args()[:len(call.Args())-1]
	// A mistake in an earlier word is reported when the command runs.
	parsed, _ := l.parse(call, before)
	for _, p := range l.at(len(before)) {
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
