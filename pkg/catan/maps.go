package catan

import (
	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
)

// mapScale is the blocks to a pixel outside a match. The map is then about as wide as the land that a
// server keeps loaded around a player.
const mapScale = 2

// mapCommands are for maps of the world.
func (s *settlers) mapCommands() []game.Command {
	return []game.Command{
		game.Command{Name: "set.givemap", Help: "Get a map of the world that you are in", Run: s.giveMap}.With(playersArg().Optional()),
	}
}

func (s *settlers) giveMap(call game.Call) error {
	return forPlayers(call, mayTakeMap, func(player game.Player) error {
		name, inMatch := s.matchOf(call, player.ID)
		if !inMatch {
			return confirm(call, player, s.lendMap(call, player.ID), game.T("Sent <0> a map of the land around them.", player.Name))
		}
		err := s.inMatch(call, name, func(m *match.Room, _ game.Tx) error {
			if m.Game.Settler(string(player.ID)) == nil {
				return game.T("Spectators can't hold a map.")
			}
			return m.GiveMap(player.ID)
		})
		if err == nil && player.ID == call.Sender().ID {
			call.Reply(game.T("You have a map of the island."))
		}
		return confirm(call, player, err, game.T("<0> has a map of the island.", player.Name))
	})
}

func (s *settlers) lendMap(call game.Call, player game.PlayerID) error {
	return s.inLobby(call, func(_ *lobbyRoom, tx game.Tx) error {
		tx.Emit(game.LendMap{
			Player: player, Scale: mapScale, Name: game.T("<!italic><gold>Map"),
			Lent:   game.T("You have a map of the land around you. It lasts until you drop it or leave this world."),
			NoRoom: game.T("<red>You have no room for a map. Free a slot, and use /set.givemap."),
		})
		return nil
	})
}

func (s *Settings) mapKeys() []game.Setting {
	return []game.Setting{
		number("respawn_protection", &s.Protection.RespawnSeconds, 0, 600,
			"With pvp, the seconds for which a player who has respawned can neither be hurt nor hurt others."),
		number("camp_radius", &s.Protection.CampRadius, 0, 32,
			"With pvp, how many blocks from where their team lands a player is safe in the same way, or 0 for nowhere."),
	}
}
