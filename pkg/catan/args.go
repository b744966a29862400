package catan

import (
	"strings"

	"github.com/parlormc/parlor/pkg/catan/bots"
	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// playersArg suggests names only to admins, since nobody else may act on others.
func playersArg() game.Arg[[]game.Player] {
	players := game.PlayersArg("player")
	players.Suggest = func(call game.Call) []string {
		if !call.Sender().Has(mayManage) {
			return nil
		}
		return game.OnlineNames(call)
	}
	return players
}

// queuedPlayersArg is [playersArg] for /set.q, where a word may also be a mode or a colour. Such a word names a
// player only if one of that name is online, and it comes from the console or a command block, or from
// an admin with a capital letter in it. So no choice of name can capture the lines that menus and links give.
func (s *settlers) queuedPlayersArg() game.Arg[[]game.Player] {
	arg := playersArg()
	arg.Parse = func(call game.Call, word string) ([]game.Player, error) {
		players, err := call.Players(word)
		_, isMode := s.mode(word)
		_, notWish := wishArg().Parse(call, word)
		_, named := arg.Lookup(call)
		sender := call.Sender()
		switch {
		case isMode || notWish == nil:
			if err != nil || named || sender.IsPlayer() && (!sender.Has(mayManage) || word == strings.ToLower(word)) {
				return nil, game.ErrUsage
			}
		case err != nil && (s.modeArg().Get(call) != nil || strings.HasPrefix(word, "@")):
			if !sender.Has(mayManage) && !strings.HasPrefix(word, "@") {
				return nil, game.T("<0> is not a colour. Choose blue, red, brown, white or any.", word)
			}
			return nil, err
		case err != nil && !sender.Has(mayManage):
			return nil, s.noSuchMode(word)
		case err != nil:
			return nil, game.T("<0> <1>", err, s.noSuchMode(word))
		}
		return players, nil
	}
	return arg
}

// modeArg is a mode among other words in any order. Once there is one, a word such as "hard" is left
// to the other arguments, even if a mode has that name.
func (s *settlers) modeArg() game.Arg[*mode] {
	arg := game.Arg[*mode]{Name: "mode", Suggest: func(game.Call) []string { return s.modeNames() }}
	arg.Parse = func(call game.Call, word string) (*mode, error) {
		m, known := s.mode(word)
		switch {
		case arg.Get(call) != nil && known:
			return nil, game.T("Name only one mode.")
		case arg.Get(call) != nil:
			return nil, game.ErrUsage
		case !known:
			return nil, s.noSuchMode(word)
		}
		return &m, nil
	}
	return arg
}

func wishArg() game.Arg[*wish] {
	return game.Arg[*wish]{
		Name:    "colour",
		Suggest: func(game.Call) []string { return append(rules.ColourNames(), anyColour) },
		Parse: func(_ game.Call, word string) (*wish, error) {
			var colour rules.Colour
			if strings.EqualFold(word, anyColour) {
				return &wish{}, nil
			} else if colour.UnmarshalText([]byte(word)) != nil {
				return nil, game.ErrUsage
			}
			return &wish{&colour}, nil
		},
	}
}

func strengthArg() game.Arg[bots.Strength] {
	return game.Arg[bots.Strength]{
		Name:    "strength",
		Suggest: func(game.Call) []string { return bots.StrengthNames() },
		Parse: func(_ game.Call, word string) (strength bots.Strength, err error) {
			if strength.UnmarshalText([]byte(word)) != nil {
				return strength, game.T("<0> is not a strength. Choose easy, normal or hard.", word)
			}
			return strength, nil
		},
	}
}

// anywayArg turns down the offer of a match that is under way.
func anywayArg() game.Arg[string] { return game.ChoiceArg("anyway") }

func messageArg() game.Arg[string] { return game.TextArg("message") }

func teamArg() game.Arg[rules.Colour] {
	return game.Arg[rules.Colour]{
		Name:    "team",
		Suggest: func(game.Call) []string { return rules.ColourNames() },
		Parse: func(_ game.Call, word string) (team rules.Colour, err error) {
			err = team.UnmarshalText([]byte(word))
			return team, err
		},
	}
}

func (s *settlers) worldArg() game.Arg[string] { return game.WordArg("world", s.matches.Names) }

// partnerArg is the name of a player or a bot, which only the match can look up.
func (s *settlers) partnerArg() game.Arg[string] {
	return game.WordArg("player", func(call game.Call) (names []string) {
		if name, playing := s.matchOf(call, call.Sender().ID); playing {
			// A match that has just closed has no partners.
			_ = s.matches.Read(call, name, func(m *match.Room, view game.RoomView) error {
				names = m.Partners(view, call.Sender().ID)
				return nil
			})
		}
		return names
	})
}
