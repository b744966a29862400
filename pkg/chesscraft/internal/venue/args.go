package venue

import (
	"slices"
	"strings"
	"unicode"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// NameArg is the name of a board or a table, as it was typed.
func NameArg() game.Arg[string] { return game.WordArg("board", Names) }

// SideArg is White or Black.
func SideArg() game.Arg[rules.Colour] {
	side := game.Arg[rules.Colour]{Name: "white|black", Suggest: game.ChoiceArg("white", "black").Suggest}
	side.Parse = func(_ game.Call, word string) (colour rules.Colour, err error) {
		if colour.UnmarshalText([]byte(word)) != nil {
			return colour, game.T("<0> is not a side. Choose white or black.", word)
		}
		return colour, nil
	}
	return side
}

// ClockArg is a time control. Those of the owner's menu are suggested.
func (c *Config) ClockArg() game.Arg[rules.TimeControl] {
	return game.Arg[rules.TimeControl]{
		Name:    "clock",
		Spaced:  true,
		Parse:   func(_ game.Call, word string) (rules.TimeControl, error) { return rules.ParseTimeControl(word) },
		Suggest: func(game.Call) []string { return slices.Clone(c.Match.ClockMenu) },
	}
}

// ratedArg is the word that makes a game unrated.
func ratedArg() game.Arg[string] { return game.ChoiceArg("unrated") }

// TermsArgs are a side, a clock, a venue and the word "unrated", each optional and in any order. [Config.Terms] reads them.
func (c *Config) TermsArgs() game.Param {
	side, clock, name := SideArg(), c.ClockArg(), NameArg()
	side.Parse = func(call game.Call, word string) (rules.Colour, error) {
		colour, err := SideArg().Parse(call, word)
		if err != nil || Exists(call, word) {
			return colour, game.ErrUsage
		}
		return colour, nil
	}
	clock.Parse = func(call game.Call, text string) (rules.TimeControl, error) {
		control, err := rules.ParseTimeControl(text)
		meant := err == nil || strings.ContainsAny(text, "/+|") || strings.IndexFunc(text, unicode.IsNumber) == 0
		// A board may be named like a clock or a part of one, and then its name wins.
		if !meant || slices.ContainsFunc(strings.Fields(text), func(word string) bool { return Exists(call, word) }) {
			return control, game.ErrUsage
		}
		return control, err
	}
	name.Parse = func(call game.Call, word string) (string, error) {
		if len(Names(call)) == 0 {
			return "", ErrNoneFree(call)
		}
		if !Exists(call, word) {
			return "", game.T("<0> is not a side, a clock or a board. Write white or black, a clock such as 10 or 5+3, or a board's name. <1>",
				word, Hint(call))
		}
		return strings.ToLower(word), nil
	}
	return game.AnyOrder(side, clock, name, ratedArg())
}

// Terms returns the terms that a command was given, if it takes any.
func (c *Config) Terms(call game.Call) match.Terms {
	terms := match.Terms{Board: NameArg().Get(call), Unrated: ratedArg().Get(call) != ""}
	if side, given := SideArg().Lookup(call); given {
		terms.Side = &side
	}
	if control, given := c.ClockArg().Lookup(call); given {
		terms.Control = &control
	}
	return terms
}
