package catan

import (
	"encoding/json"
	"time"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
	"github.com/parlormc/parlor/pkg/game/rewards"
	"github.com/parlormc/parlor/pkg/voxel"
)

// lobbyRoom is the one room between matches: it keeps the queues, the parties and the join signs,
// starts matches and pays their winners.
type lobbyRoom struct {
	// QueueState is the default mode's queue, and Queues are those of the other modes that have players.
	lobby.QueueState[match.Entrant]
	Queues map[string]*queueState `json:"queues,omitempty"`
	// Blocked are the modes whose queues wait for a world, the one that has waited longest first.
	Blocked []string `json:"blocked,omitempty"`
	lobby.PartyState
	Signs lobby.JoinSigns `json:"signs,omitempty"`
	// SoloStarts is when players lately started matches of their own, by the room's clock.
	SoloStarts map[game.PlayerID]time.Duration `json:"solo_starts,omitempty"`

	Matches []string `json:"matches,omitempty"`
	// VictoryCommands are by world, for the matches that don't have the section's.
	VictoryCommands map[string][]string `json:"victory_commands,omitempty"`
	// Started counts all matches ever, so that no world's name comes twice.
	Started int             `json:"started"`
	Rewards rewards.Pending `json:"errands,omitempty"`
	// Rewarded counts each player's rewards of today for beating bots.
	Rewarded rewards.Limit `json:"rewarded,omitzero"`
	Template template      `json:"template,omitzero"`

	*settlers
}

func (l *lobbyRoom) Handle(tx game.Tx, event game.Event) error {
	return l.change(tx, func() error { return l.handle(tx, event) })
}

func (l *lobbyRoom) handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Arrived:
		if l.hasLobby(tx) {
			tx.Emit(game.ToSpawn{Player: event.Player.ID, World: lobbyWorld, IfElsewhere: true})
			tx.Tell(event.Player.ID, game.T("<gold>To play Settlers, type <click:suggest_command:'/set.q'><u>/set.q</u></click>.</gold> <0>",
				button(game.T("Open the menu"), "set.menu")))
		}
	case game.Resumed:
		l.forgetMatches(func(world string) bool { return !tx.HasRoom(l.matches.ID(world)) })
	case game.Done:
		l.Rewards.Done(event)
	case game.Attempt:
		return l.clickedSign(tx, event)
	case game.Finished:
		l.foundOpening(tx, event)
	case game.Message:
		return l.onMessage(tx, event)
	case game.Returned:
		return l.failedToStart(tx, event)
	}
	l.handleTemplate(tx, event)
	l.parties().Handle(tx, event)
	for _, m := range l.modes {
		l.queue(m).Handle(tx, event)
	}
	return nil
}

func (l *lobbyRoom) onMessage(tx game.Tx, message game.Message) error {
	switch message.Topic {
	case match.ClosedTopic:
		l.freeWorld(message.From)
	case match.ResultTopic:
		var result match.Result
		if err := json.Unmarshal(message.Body, &result); err != nil {
			return err
		}
		l.reward(tx, result)
	}
	return nil
}

// failedToStart tells the players of a match that refused to start. It does not queue them again,
// since the next start could fail at once in the same way.
func (l *lobbyRoom) failedToStart(tx game.Tx, returned game.Returned) error {
	var start match.Start
	if err := json.Unmarshal(returned.Body, &start); err != nil {
		return err
	}
	for _, e := range start.Players {
		tx.Tell(e.ID, game.T("<red>Your match could not start. Queue again with /set.q, and tell an operator if it happens again."))
	}
	l.freeWorld(returned.To)
	return nil
}

func (l *lobbyRoom) freeWorld(of game.RoomID) {
	l.forgetMatches(func(world string) bool { return world == of.Name })
}

func (l *lobbyRoom) Describe(scene game.Scene) {
	if l.settings.Dedicated {
		const floor = 63
		scene.Put("world", game.World{
			Name: lobbyWorld, Keep: true, Bottom: floor - 3, Spawn: voxel.Pos{Y: floor + 1},
			Layers: []voxel.State{"minecraft:bedrock", "minecraft:dirt", "minecraft:dirt", "minecraft:grass_block"},
		})
	}
	// Using blocks stays allowed, since a lobby's buttons work its command blocks.
	for _, world := range []string{lobbyWorld, templateWorld} {
		scene.Put("guard/"+world, game.Guard{
			Region: match.Everywhere(world), Priority: -1, Deny: []game.Action{game.Break, game.Build}, Exempt: mayBuild,
			Notice: game.T("<red>Building here needs the permission <0>.", mayBuild),
		})
	}
	l.Template.describe(scene)
	l.Rewards.Describe(scene)
	l.Signs.Describe(scene, l.signLines)
	for _, m := range l.modes {
		l.describeQueue(scene, m)
	}
}
