package chesscraft

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// label is what stands for a player or the computer in a command or an event.
func (e entrant) label() string {
	if e.Level != "" {
		return "computer:" + string(e.Level)
	}
	return e.SafeName()
}

// reward has other plugins told of a result, and the owner's commands run for its winner.
func (c *club) reward(r result) {
	if c.Errands == nil {
		c.Errands = map[string]game.Errand{}
	}
	c.Results++
	c.Errands[fmt.Sprintf("event/%09d", c.Results)] = resultEvent(r)

	winner, loser := r.Players[r.Outcome.Winner], r.Players[r.Outcome.Winner.Other()]
	var commands []string
	switch {
	case r.Outcome.Drawn() || !r.Contested || winner.Level != "":
	case r.isRated():
		commands = c.house.victoryCommands
	case r.Takebacks == 0:
		commands = c.house.computerVictoryCommands
	}
	fill := strings.NewReplacer("{player}", winner.label(), "{opponent}", loser.label(), "{level}", string(loser.Level), "{board}", r.Board)
	for i, command := range commands {
		key := fmt.Sprintf("reward/%09d/%03d", c.Results, i)
		c.Errands[key] = game.Errand{Command: strings.TrimPrefix(fill.Replace(strings.TrimSpace(command)), "/"), Player: winner.ID}
	}
}

func resultEvent(r result) game.Errand {
	ending, _ := r.Outcome.Ending.MarshalText()
	data := map[string]string{
		"board": r.Board, "result": r.Outcome.Result(), "ending": string(ending), "rated": strconv.FormatBool(r.isRated()),
	}
	for side, e := range r.Players {
		key := word(rules.Colour(side))
		data[key], data[key+"_uuid"] = e.label(), string(e.ID)
	}
	if r.Outcome.Drawn() {
		return game.Errand{Event: "chess.draw", Data: data}
	}
	data["winner"] = word(r.Outcome.Winner)
	return game.Errand{Event: "chess.victory", Data: data}
}
