package leaderboard

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

var (
	// A name goes into the commands behind buttons, which hold only ASCII.
	seasonName = regexp.MustCompile(`^[\w.-]{1,24}$`)
	// A year is a fine name, but a smaller number would be taken for a season's own.
	smallNumber = regexp.MustCompile(`^\d{1,3}$`)
)

// seasonArg is a season by its name or its number.
func (c Config[R]) seasonArg() game.Arg[standings.Season] {
	return game.Arg[standings.Season]{
		Name: "season",
		Suggest: func(call game.Call) (words []string) {
			for _, s := range c.Topic.In(call).Seasons() {
				words = append(words, cmp.Or(s.Name, strconv.Itoa(s.Number)))
			}
			return words
		},
		Parse: func(call game.Call, word string) (standings.Season, error) {
			s, found := findSeason(c.Topic.In(call).Seasons(), word)
			if !found {
				return s, game.T("There is no season <0>. /<1> lists them.", word, c.Prefix+"seasons")
			}
			return s, nil
		},
	}
}

func findSeason(seasons []standings.Season, word string) (standings.Season, bool) {
	for _, s := range slices.Backward(seasons) {
		if strings.EqualFold(s.Name, word) || strconv.Itoa(s.Number) == word {
			return s, true
		}
	}
	return standings.Season{}, false
}

// seasonMeant returns the season that a command names, or else the current one, and its standings.
func (c Config[R]) seasonMeant(call game.Call) (standings.Season, standings.Index) {
	season, given := c.seasonArg().Lookup(call)
	if !given {
		season = c.currentSeason(call)
	}
	return season, c.Topic.In(call).Season(season.Number)
}

func (c Config[R]) currentSeason(call game.Call) standings.Season {
	seasons := c.Topic.In(call).Seasons()
	return seasons[len(seasons)-1]
}

func titleOf(s standings.Season) game.Text {
	if s.Name == "" {
		return game.T("Season <0>", s.Number)
	}
	return game.T("Season <0> (<1>)", s.Number, s.Name)
}

func datesOf(s standings.Season) game.Text {
	started, ended := s.Started.Format(time.DateOnly), s.Ended.Format(time.DateOnly)
	switch {
	case s.Started.IsZero() && s.Ended.IsZero():
		return game.T("under way")
	case s.Started.IsZero():
		return game.T("until <0>", ended)
	case s.Ended.IsZero():
		return game.T("since <0>", started)
	}
	return game.TC("from one date to another", "<0> to <1>", started, ended)
}

// replyHeading says which season an answer is about, unless the server has never used seasons.
func replyHeading(call game.Call, s standings.Season) {
	if s.Number > 1 || s.Name != "" || !s.Ended.IsZero() {
		call.Reply(game.T("<gold><0></gold><gray>, <1>", titleOf(s), datesOf(s)))
	}
}

func (c Config[R]) seasons(call game.Call) error { //nolint:unparam // A command returns an error.
	seasons := c.Topic.In(call).Seasons()
	if len(seasons) > listLength {
		seasons = seasons[len(seasons)-listLength:]
		call.Reply(game.T("<gray>These are the latest. /<0> with a number shows an earlier season.", c.Prefix+"top"))
	}
	for _, s := range seasons {
		games := game.TN(s.Games, "1 game", "<0> games", s.Games)
		call.Reply(game.T("<gold><0></gold><gray>, <1>: <2></gray> <3>", titleOf(s), datesOf(s), games,
			game.Link(game.T("<aqua>[Best players]"), fmt.Sprint(c.Prefix, "top ", s.Number))))
	}
	return nil
}

func errSeasonName() error {
	return game.T("A season's name is one word of up to 24 letters from A to Z, digits, '.', '-' or '_', such as spring-2030.")
}

func seasonNameArg() game.Arg[string] {
	return game.Arg[string]{Name: "name", Parse: func(_ game.Call, word string) (string, error) {
		switch {
		case !seasonName.MatchString(word):
			return "", errSeasonName()
		case smallNumber.MatchString(word):
			return "", game.T("Seasons are numbered for you. Leave the name out, or choose one such as spring-2030.")
		}
		return word, nil
	}}
}

// confirmSeasonArg takes any other word for the second of a name.
func confirmSeasonArg() game.Arg[string] {
	arg := confirmArg()
	arg.Parse = func(_ game.Call, word string) (string, error) {
		if !strings.EqualFold(word, confirmWord) {
			return "", errSeasonName()
		}
		return word, nil
	}
	return arg
}

func (c Config[R]) startSeason(call game.Call) error {
	name, confirmed := seasonNameArg().Get(call), isConfirmed(call)
	if strings.EqualFold(name, confirmWord) {
		name, confirmed = "", true
	}
	seasons := c.Topic.In(call).Seasons()
	current := seasons[len(seasons)-1]
	if other, taken := findSeason(seasons, name); taken && name != "" {
		return game.T("Season <0> already has the name <1>.", other.Number, other.Name)
	}
	if current.Games == 0 {
		return c.nameSeason(call, current, name)
	}
	next := standings.Season{Number: current.Number + 1, Name: name}
	if !confirmed {
		return ask(call, c.Prefix+"season start "+name,
			game.T("<0> will end, and its standings will stay readable. In <1>, everybody starts as a newcomer.", titleOf(current), titleOf(next)))
	}
	return c.rule(call, standings.Ruling{Season: next.Number, Name: name}, nil,
		game.T("<green><0> has begun. /<1> <2> shows the last one.", titleOf(next), c.Prefix+"top", current.Number))
}

// nameSeason stands in for starting a season while the current one has no games. So a
// command that is given twice starts one season, and a mistyped name can be mended.
func (c Config[R]) nameSeason(call game.Call, current standings.Season, name string) error {
	if name == "" {
		return game.T("<0> has no games yet, so there is nothing to start afresh.", titleOf(current))
	}
	return c.rule(call, standings.Ruling{Season: current.Number, Name: name}, nil,
		game.T("<green>Season <0> has no games yet, so it goes on, with the name <1>.", current.Number, name))
}
