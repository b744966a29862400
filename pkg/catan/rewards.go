package catan

import (
	"strings"

	"github.com/parlormc/parlor/pkg/catan/match"
)

// reward has other plugins told of a result, and the owner's commands run for each winner.
func (l *lobbyRoom) reward(result match.Result) {
	var names, ids []string
	for _, f := range result.Players {
		if result.Won(f) {
			names, ids = append(names, f.SafeName()), append(ids, string(f.ID))
			l.Rewards.Pay(result.World+"/"+string(f.ID), f.Player, l.settings.VictoryCommands, "{team}", f.Team.String())
		}
	}
	if result.Winner == nil {
		l.Rewards.Announce(result.World, "settlers.draw", map[string]string{"world": result.World})
		return
	}
	l.Rewards.Announce(result.World, "settlers.victory", map[string]string{
		"world": result.World, "team": result.Winner.String(), "players": strings.Join(names, ","), "uuids": strings.Join(ids, ","),
	})
}
