package catan

import (
	"encoding/json"
	"slices"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
	"github.com/parlormc/parlor/pkg/game/rewards"
	"github.com/parlormc/parlor/pkg/voxel"
)

// lobbyRoom is the one room between matches: it keeps the queue, starts matches and pays their winners.
type lobbyRoom struct {
	lobby.QueueState[match.Entrant]

	Matches []string `json:"matches,omitempty"`
	// Started counts all matches ever, so that no world's name comes twice.
	Started int             `json:"started"`
	Rewards rewards.Pending `json:"errands,omitempty"`

	*settlers
}

func (l *lobbyRoom) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Arrived:
		if l.hasLobby(tx) {
			tx.Emit(game.ToSpawn{Player: event.Player.ID, World: lobbyWorld, IfElsewhere: true})
			tx.Tell(event.Player.ID, game.T("<gold>To play Settlers, type <click:suggest_command:'/set.q'><u>/set.q</u></click>."))
		}
	case game.Resumed:
		l.Matches = slices.DeleteFunc(l.Matches, func(name string) bool { return !tx.HasRoom(l.matches.ID(name)) })
	case game.Done:
		l.Rewards.Done(event)
	case game.Message:
		return l.onMessage(tx, event)
	case game.Returned:
		return l.failedToStart(tx, event)
	}
	l.queue().Handle(tx, event)
	return nil
}

func (l *lobbyRoom) onMessage(tx game.Tx, message game.Message) error {
	switch message.Topic {
	case match.ClosedTopic:
		l.freeWorld(tx, message.From)
	case match.ResultTopic:
		var result match.Result
		if err := json.Unmarshal(message.Body, &result); err != nil {
			return err
		}
		l.reward(result)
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
	l.freeWorld(tx, returned.To)
	return nil
}

func (l *lobbyRoom) freeWorld(tx game.Tx, of game.RoomID) {
	l.Matches = slices.DeleteFunc(l.Matches, func(name string) bool { return name == of.Name })
	l.queue().Update(tx)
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
	l.Rewards.Describe(scene)
	l.describeQueue(scene)
}
