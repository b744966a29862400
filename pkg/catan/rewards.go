package catan

import (
	"strings"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
)

// reward has other plugins told of a result, and the owner's commands run for each winner.
func (l *lobbyRoom) reward(tx game.Tx, result match.Result) {
	commands, limit := l.victoryCommands(result.World), l.rewardLimit(result)
	var names, ids []string
	for _, f := range result.Players {
		if !result.Won(f) {
			continue
		}
		names, ids = append(names, f.SafeName()), append(ids, string(f.ID))
		if len(commands) > 0 && limit > 0 && !l.Rewarded.Allow(tx.Now(), string(f.ID), limit) {
			tx.Tell(f.ID, game.T("<gray>You have had today's rewards for beating bots. A win over other players still brings one."))
			continue
		}
		l.Rewards.Pay(result.World+"/"+string(f.ID), f.Player, commands, "{team}", f.Team.String())
	}
	if result.Winner == nil {
		l.Rewards.Announce(result.World, "settlers.draw", map[string]string{"world": result.World})
		return
	}
	l.Rewards.Announce(result.World, "settlers.victory", map[string]string{
		"world": result.World, "team": result.Winner.String(), "players": strings.Join(names, ","), "uuids": strings.Join(ids, ","),
	})
}

// rewardLimit returns how many wins like this one are rewarded in a day, or 0 for all. A match that names
// no mode began without a limit.
func (l *lobbyRoom) rewardLimit(result match.Result) int {
	if result.Mode == "" || result.BeatPeople() {
		return 0
	}
	if m, known := l.mode(result.Mode); known {
		return m.settings.Teams.BotRewards
	}
	return l.settings.Teams.BotRewards
}
