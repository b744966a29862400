package catan

import (
	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
)

// mapCommands are for maps of the world.
func (s *settlers) mapCommands() []game.Command {
	return []game.Command{
		game.Command{Name: "set.givemap", Help: "Get a map of the island", Run: s.giveMap}.With(playersArg().Optional()),
	}
}

func (s *settlers) giveMap(call game.Call) error {
	return forPlayers(call, mayTakeMap, func(player game.Player) error {
		err := s.inMatchOf(call, player, func(m *match.Room, _ game.Tx) error { return m.GiveMap(player.ID) })
		if err == nil {
			call.Reply(game.T("<0> has a map of the island.", player.Name))
		}
		return err
	})
}

func (*Settings) mapKeys() []game.Setting { return nil }
