package game

import (
	"slices"
	"strconv"
	"strings"
)

// Arg is a typed argument of a command. Declare it with [Command.With], and read
// it in the command's Run with [Arg.Get]. Its value is found by its name, so the
// two may use separate copies.
type Arg[T any] struct {
	// Name is what the usage shows between the brackets, such as "board" or "white|black".
	Name string
	// Parse reads what was typed. Its error is shown to the sender, and [ErrUsage]
	// shows the usage. It may read the arguments that come before this one.
	Parse func(call Call, word string) (T, error)
	// Suggest, if set, returns the words that Tab offers.
	Suggest func(Call) []string
	// Rest has it take the rest of the line, joined by spaces. It must come last. If its name
	// spells the words out, as "<x> <y> <z>" does, the line may have no more than those.
	Rest bool
	// Spaced lets it be typed as several words, such as "5 + 3", which Parse gets joined by
	// spaces. It takes the most words that Parse accepts, up to 16, or as a command's last
	// argument all that are left. In [AnyOrder], it always takes only what Parse accepts.
	Spaced bool
}

// Get returns the argument's value, or the zero value if it was left out.
func (a Arg[T]) Get(call Call) T {
	value, _ := a.Lookup(call)
	return value
}

// Lookup returns the argument's value, and whether it was given.
func (a Arg[T]) Lookup(call Call) (value T, given bool) {
	value, given = call.Parsed(a.Name).(T)
	return value, given
}

// Optional returns the argument as one that may be left out. No required one may follow it.
func (a Arg[T]) Optional() Param {
	p := a.params()
	p[0].optional = true
	return p
}

func (a Arg[T]) params() paramList {
	parse := func(call Call, word string) (any, error) { return a.Parse(call, word) }
	return paramList{{name: a.Name, parse: parse, suggest: a.Suggest, rest: a.Rest, spaced: a.Spaced}}
}

// WordArg is any one word, as it was typed. suggest may be nil.
func WordArg(name string, suggest func(Call) []string) Arg[string] {
	return Arg[string]{Name: name, Suggest: suggest, Parse: func(_ Call, word string) (string, error) { return word, nil }}
}

// TextArg is the rest of the line, such as a message.
func TextArg(name string) Arg[string] {
	text := WordArg(name, nil)
	text.Rest = true
	return text
}

// ChoiceArg is one of some lower-case words, typed in any letter case. Any other word shows the usage.
func ChoiceArg(choices ...string) Arg[string] {
	return Arg[string]{
		Name:    strings.Join(choices, "|"),
		Suggest: func(Call) []string { return slices.Clone(choices) },
		Parse: func(_ Call, word string) (string, error) {
			if word = strings.ToLower(word); !slices.Contains(choices, word) {
				return "", ErrUsage
			}
			return word, nil
		},
	}
}

// IntArg is a whole number from least to most.
func IntArg(name string, least, most int) Arg[int] {
	return Arg[int]{Name: name, Parse: func(_ Call, word string) (int, error) {
		n, err := strconv.Atoi(word)
		if err != nil || n < least || n > most {
			return 0, T("<0> is not a whole number from <1> to <2>.", word, least, most)
		}
		return n, nil
	}}
}

// PlayersArg is the online players whom a name or a selector picks, of whom there is at least one.
func PlayersArg(name string) Arg[[]Player] {
	return Arg[[]Player]{Name: name, Parse: Call.Players, Suggest: OnlineNames}
}

// PlayerArg is exactly one online player, picked by a name or a selector.
func PlayerArg(name string) Arg[Player] {
	return Arg[Player]{Name: name, Suggest: OnlineNames, Parse: func(call Call, word string) (Player, error) {
		players, err := call.Players(word)
		switch {
		case err != nil:
			return Player{}, err
		case len(players) > 1:
			return Player{}, T("<0> matches several players. Name one of them.", word)
		}
		return players[0], nil
	}}
}

// OnlineNames returns the names of the players whom the sender can see, for [Arg.Suggest].
func OnlineNames(call Call) (names []string) {
	for _, player := range call.Online() {
		names = append(names, player.Name)
	}
	return names
}
