package catan

import (
	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	mayQueue    = "settlers.queue_self"
	mayTakeMap  = "settlers.givemap_self"
	maySpectate = "settlers.spectate"
	mayManage   = "settlers.admin_commands"
	mayBuild    = "settlers.block_manipulation"
)

func permissions() []game.Permission {
	return []game.Permission{
		{Node: mayQueue, Grant: game.Everyone, Description: "Join and leave the queue"},
		{Node: mayTakeMap, Grant: game.Everyone, Description: "Take a map of the island"},
		{Node: maySpectate, Grant: game.Everyone, Description: "Watch a match"},
		{Node: match.Speed1, Grant: game.Everyone, Description: "Run at sprint_speed_1 on your team's roads"},
		{Node: match.Speed2, Grant: game.Nobody, Description: "Run at sprint_speed_2 on your team's roads"},
		{Node: match.StoneTools, Grant: game.Everyone, Description: "Find stone tools when harvesting"},
		{Node: mayManage, Grant: game.Operators, Description: "Start and stop matches, and move other players"},
		{Node: mayBuild, Grant: game.Operators, Description: "Build in the lobby and template worlds"},
		{
			Node: "settlers.*", Grant: game.Nobody, Description: "Everything that an ordinary player may do",
			Children: []string{mayQueue, mayTakeMap, maySpectate, match.Speed1, match.StoneTools},
		},
	}
}

func (s *settlers) commands() []game.Command {
	return []game.Command{
		{Name: "set.q", Aliases: []string{"set.enqueue"}, Usage: "[player]", Help: "Queue for the next match", Run: s.enqueue, Complete: completeOthers},
		{Name: "set.dq", Aliases: []string{"set.dequeue"}, Usage: "[player]", Help: "Leave the queue", Run: s.dequeue, Complete: completeOthers},
		{Name: "set.craft", Help: "Open the crafting menu", PlayersOnly: true, Run: s.craft},
		{Name: "set.trade", Usage: "[player]", Help: "Trade with a player or a bot", PlayersOnly: true, Run: s.trade, Complete: s.completePartner},
		{Name: "set.givemap", Usage: "[player]", Help: "Get a map of the island", Run: s.giveMap, Complete: completeOthers},
		{Name: "set.team", Usage: "<message...>", Help: "Write to your team", PlayersOnly: true, Run: s.sayToTeam},
		{Name: "set.all", Usage: "<message...>", Help: "Write to everybody in your world", Run: s.sayToAll},
		{Name: "set.unstuck", Help: "Step onto the nearest lane", PlayersOnly: true, Run: s.unstuck},
		{Name: "set.leave", Help: "Leave your match for good", PlayersOnly: true, Run: s.leave},
		{Name: "set.spectate", Usage: "[world]", Help: "Watch a match", Permission: maySpectate, PlayersOnly: true, Run: s.spectate, Complete: s.completeWorld},
		{Name: "set.status", Help: "Show the queue and the matches", Run: s.status},
		{Name: "set.top", Help: "Show who has won most", Run: top},
		{Name: "set.help", Help: "List these commands", Run: help},

		{Name: "set.start", Help: "Start a match with the queue as it is", Permission: mayManage, Run: s.startMatch},
		{Name: "set.stop", Usage: "[world]", Help: "End a match with no result", Permission: mayManage, Run: s.stop, Complete: s.completeWorld},
		{Name: "set.tolobby", Usage: "[player]", Help: "Send somebody to the lobby", Permission: mayManage, Run: s.toLobby, Complete: completeOthers},
		{Name: "set.toworld", Usage: "<player> <world>", Help: "Send somebody to their team's wreck", Permission: mayManage, Run: s.toWorld, Complete: s.completeToWorld},
		{Name: "set.toteam", Usage: "<player> <team> [world]", Help: "Put somebody on a team", Permission: mayManage, Run: s.toTeam, Complete: s.completeToTeam},
	}
}

func help(call game.Call) error {
	call.Reply(game.T("Settle the corners of the hexes, harvest and refine, and build roads, settlements and cities to win."))
	call.Help()
	return nil
}
