package engine

import (
	"crypto/rand"
	"encoding/json"

	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/pkg/game"
)

// Record puts the result in the outbox with no receiver, which has it stored exactly once.
func (t *tx) Record(topic string, result any) {
	if !game.IsRoomName(topic) {
		panic(game.ErrRoomName)
	}
	t.Send(game.RoomID{}, topic, result)
}

// archive implements [game.Archive].
type archive struct {
	index    *results.Index
	website  Website
	serverID string
}

func (e *Engine) archive() archive {
	return archive{e.config.Store.Index(), e.config.Website, e.config.ServerID}
}

func (a archive) ServerID() string { return a.serverID }

func (a archive) PageURL(path string, about ...game.PlayerID) string {
	return a.website.PageURL(path, about...)
}

func (a archive) Results(topic string) ([]json.RawMessage, error) {
	all, err := a.index.Results(topic)
	if err != nil {
		return nil, fault{err}
	}
	return all, nil
}

func (a archive) Standings(topic string) any { return a.index.Standings(topic) }

// updateName records the new name of a player who is in the standings, before their commands run. If
// that fails, their next login or result does it.
func (e *Engine) updateName(player game.Player) {
	e.senders.report(player.ID, func() {
		known, err := e.config.Store.Index().Name(player.ID)
		if err == nil && known != "" && known != player.Name {
			err = e.config.Store.AddResult(results.NamesTopic, rand.Text(), mustMarshal(player))
		}
		if err != nil {
			e.config.Log.Warn("A player's name could not be brought up to date", "player", player.Name, "cause", err)
		}
	})
}
