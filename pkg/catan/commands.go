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
	mayRule     = "settlers.standings"
	maySeason   = "settlers.season"
	mayBuild    = "settlers.block_manipulation"
)

func permissions() []game.Permission {
	return []game.Permission{
		{Node: mayQueue, Grant: game.Everyone, Description: "Join and leave the queue, form parties and play alone"},
		{Node: mayTakeMap, Grant: game.Everyone, Description: "Take a map of the island"},
		{Node: maySpectate, Grant: game.Everyone, Description: "Watch a match"},
		{Node: match.Speed1, Grant: game.Everyone, Description: "Run at sprint_speed_1 on your team's roads"},
		{Node: match.Speed2, Grant: game.Nobody, Description: "Run at sprint_speed_2 on your team's roads"},
		{Node: match.StoneTools, Grant: game.Everyone, Description: "Find stone tools when harvesting"},
		{Node: mayManage, Grant: game.Operators, Moderator: true, Description: "Start and stop matches, move other players, and put up join signs"},
		{Node: mayRule, Grant: game.Operators, Moderator: true, Description: "Void matches and reset players"},
		{Node: maySeason, Grant: game.Operators, Description: "Start a season"},
		{Node: mayBuild, Grant: game.Operators, Description: "Build in the lobby and template worlds"},
		{
			Node: "settlers.*", Grant: game.Nobody, Description: "Everything that an ordinary player may do",
			Children: []string{mayQueue, mayTakeMap, maySpectate, match.Speed1, match.StoneTools},
		},
	}
}

func (s *settlers) commands() []game.Command {
	players, world := playersArg(), s.worldArg()
	return []game.Command{
		{Name: "set.menu", Help: "Open the menu", PlayersOnly: true, Run: s.openMenu},
		game.Command{Name: "set.q", Aliases: []string{"set.enqueue"}, Help: "Queue for the next match", Run: s.enqueue, Party: s.enqueueParty}.
			With(game.AnyOrder(s.queuedPlayersArg(), s.modeArg(), wishArg())),
		game.Command{Name: "set.solo", Help: "Start at once, alone against bots", Permission: mayQueue, PlayersOnly: true, Run: s.solo}.
			With(game.AnyOrder(s.modeArg(), strengthArg(), wishArg(), anywayArg())),
		game.Command{Name: "set.dq", Aliases: []string{"set.dequeue"}, Help: "Leave the queue", Run: s.dequeue}.With(players.Optional()),
		{Name: "set.craft", Help: "Open the crafting menu", PlayersOnly: true, Run: s.craft},
		game.Command{Name: "set.trade", Help: "Trade with a player or a bot", PlayersOnly: true, Run: s.trade}.With(s.partnerArg().Optional()),
		game.Command{Name: "set.team", Help: "Write to your team", PlayersOnly: true, Run: s.sayToTeam}.With(messageArg()),
		game.Command{Name: "set.all", Help: "Write to everybody in your world", Run: s.sayToAll}.With(messageArg()),
		{Name: "set.unstuck", Help: "Step onto the nearest lane", PlayersOnly: true, Run: s.unstuck},
		{Name: "set.leave", Help: "Leave your match for good", PlayersOnly: true, Run: s.leave},
		game.Command{Name: "set.spectate", Help: "Watch a match", Permission: maySpectate, PlayersOnly: true, Run: s.spectate}.With(world.Optional()),
		{Name: "set.status", Help: "Show the queues and the matches", Run: s.status},
		{Name: "set.help", Help: "List these commands", Run: help},

		game.Command{Name: "set.start", Help: "Start a match with a queue as it is", Permission: mayManage, Run: s.startMatch}.With(s.modeArg().Optional()),
		game.Command{Name: "set.stop", Help: "End a match with no result", Permission: mayManage, Run: s.stop}.With(world.Optional()),
		game.Command{Name: "set.tolobby", Help: "Send somebody to the lobby", Permission: mayManage, Run: s.toLobby}.With(players.Optional()),
		game.Command{Name: "set.toworld", Help: "Send somebody to their team's wreck", Permission: mayManage, Run: s.toWorld}.With(players, world),
		game.Command{Name: "set.toteam", Help: "Put somebody on a team", Permission: mayManage, Run: s.toTeam}.With(players, teamArg(), world.Optional()),
	}
}

func help(call game.Call) error {
	call.Reply(game.T("Settle the corners of the hexes, harvest and refine, and build roads, settlements and cities to win."))
	call.Help()
	return nil
}
