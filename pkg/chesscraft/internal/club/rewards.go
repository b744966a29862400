package club

import (
	"fmt"
	"strconv"
	"strings"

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
	if c.Errands == nil {
		c.Errands = map[string]game.Errand{}
	}
	c.Results++
	c.Errands[fmt.Sprintf("event/%09d", c.Results)] = resultEvent(r)

	winner, loser := r.Players[r.Outcome.Winner], r.Players[r.Outcome.Winner.Other()]
	var commands []string
	switch {
	case r.Outcome.Drawn() || !r.Contested || winner.Level != "":
	case r.IsRated():
		commands = c.config.VictoryCommands
	case r.Takebacks == 0:
		commands = c.config.ComputerVictoryCommands
	}
	fill := strings.NewReplacer("{player}", winner.Label(), "{opponent}", loser.Label(), "{level}", string(loser.Level), "{board}", r.Board)
	for i, command := range commands {
		key := fmt.Sprintf("reward/%09d/%03d", c.Results, i)
		c.Errands[key] = game.Errand{Command: strings.TrimPrefix(fill.Replace(strings.TrimSpace(command)), "/"), Player: winner.ID}
	}
}

func resultEvent(r history.Result) game.Errand {
	ending, _ := r.Outcome.Ending.MarshalText()
	data := map[string]string{
		"board": r.Board, "result": r.Outcome.Result(), "ending": string(ending), "rated": strconv.FormatBool(r.IsRated()),
	}
	for side, e := range r.Players {
		key := chat.SideWord(rules.Colour(side))
		data[key], data[key+"_uuid"] = e.Label(), string(e.ID)
	}
	if r.Outcome.Drawn() {
		return game.Errand{Event: "chess.draw", Data: data}
	}
	data["winner"] = chat.SideWord(r.Outcome.Winner)
	return game.Errand{Event: "chess.victory", Data: data}
}
