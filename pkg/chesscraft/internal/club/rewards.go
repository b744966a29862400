package club

import (
	"fmt"
	"strconv"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// SendResult tells the club of a finished game, whatever then becomes of the room that it was played in.
func SendResult(tx game.Tx, r history.Result) {
	r.Game = nil
	tx.Send(game.RoomID{Kind: clubKind, Name: clubName}, history.TopicName, r)
}

// reward has other plugins told of a result, and the owner's commands run for its winner.
func (c *Room) reward(r history.Result) {
	c.Results++
	id := fmt.Sprintf("%09d", c.Results)
	event, data := resultEvent(r)
	c.Rewards.Announce(id, event, data)

	winner, loser := r.Players[r.Outcome.Winner], r.Players[r.Outcome.Winner.Other()]
	var commands []string
	switch {
	case r.Outcome.Drawn() || !r.Contested || winner.Level != "":
	case r.IsRated():
		commands = c.config.VictoryCommands
	case r.Takebacks == 0:
		commands = c.config.ComputerVictoryCommands
	}
	c.Rewards.Pay(id, winner.Player, commands, "{opponent}", loser.Label(), "{level}", string(loser.Level), "{board}", r.Board)
}

func resultEvent(r history.Result) (event string, data map[string]string) {
	ending, _ := r.Outcome.Ending.MarshalText()
	data = map[string]string{
		"board": r.Board, "result": r.Outcome.Result(), "ending": string(ending), "rated": strconv.FormatBool(r.IsRated()),
	}
	for side, e := range r.Players {
		key := chat.SideWord(rules.Colour(side))
		data[key], data[key+"_uuid"] = e.Label(), string(e.ID)
	}
	if r.Outcome.Drawn() {
		return "chess.draw", data
	}
	data["winner"] = chat.SideWord(r.Outcome.Winner)
	return "chess.victory", data
}
