package club

import (
	"fmt"
	"strconv"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/rewards"
)

// rewardPlies are the ten moves a side that a game needs to earn a reward.
const rewardPlies = 20

// finishedGame is a result without its moves.
type finishedGame struct {
	history.Result
	// Short games earn no reward.
	Short bool `json:"short,omitempty"`
}

// SendResult tells the club of a finished game, whatever then becomes of the room that it was played in.
func SendResult(tx game.Tx, r history.Result, plies int) {
	r.Game = nil
	tx.Send(game.RoomID{Kind: clubKind, Name: clubName}, history.TopicName, finishedGame{r, plies < rewardPlies})
}

// reward has other plugins told of a result, and the owner's commands run for its winner.
func (c *Room) reward(tx game.Tx, r finishedGame) {
	c.Results++
	id := fmt.Sprintf("%09d", c.Results)
	event, data := resultEvent(r.Result)
	c.Rewards.Announce(id, event, data)

	winner, loser := r.Players[r.Outcome.Winner], r.Players[r.Outcome.Winner.Other()]
	commands, key, most := c.config.VictoryCommands, rewards.PairKey(winner.ID, loser.ID), c.config.RewardsPerPair
	earned, spent := r.IsRated(), game.T("<gray>Games against this opponent earn no more rewards today.")
	if loser.Level != "" {
		commands, key, most = c.config.ComputerVictoryCommands, string(winner.ID), c.config.ComputerRewards
		earned = r.Contested && r.Takebacks == 0 && r.Hints == 0
		spent = game.T("<gray>Wins against the computer earn no more rewards today.")
	}
	switch {
	case r.Outcome.Drawn() || !earned || len(commands) == 0:
	case r.Short:
		tx.Tell(winner.ID, game.T("<gray>A game needs ten moves a side to earn a reward."))
	case !c.Rewarded.Allow(tx.Now(), key, most):
		tx.Tell(winner.ID, spent)
	default:
		c.Rewards.Pay(id, winner.Player, commands, "{opponent}", loser.Label(), "{level}", string(loser.Level), "{board}", r.Board)
	}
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
