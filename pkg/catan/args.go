package catan

import (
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
