// Package club is the part of chess that belongs to no board: challenges between players, and the rewards
// and events that follow a result. It imports neither boards nor tables.
package club

import (
	"encoding/json"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
	"github.com/parlormc/parlor/pkg/game/rewards"
)

const (
	clubKind = "chess-club"
	clubName = "main"
)

// Config is the owner's settings for challenges and rewards.
type Config struct {
	// ChallengeTime is how many seconds a challenge waits for its answer.
	ChallengeTime int
	// VictoryCommands run for the winner of a rated game, and ComputerVictoryCommands for beating the computer.
	VictoryCommands, ComputerVictoryCommands []string
}

// Kind returns the kind of the club's one room.
func Kind(config *Config) game.Kind[*Room] {
	return game.Kind[*Room]{Name: clubKind, Version: 1, New: func() *Room { return &Room{config: config} }}
}

// Room is the room that holds the open challenges, and passes results on to the server.
type Room struct {
	Challenges lobby.Challenges[challenge] `json:"challenges,omitempty"`
	Rewards    rewards.Pending             `json:"errands,omitempty"`
	// Results counts those heard of, so that no reward's key comes twice.
	Results int `json:"results"`

	config *Config
}

// challenge is one player's request to another for a game.
type challenge struct {
	lobby.Challenge
	// Terms are the challenger's, and always have a time control.
	Terms match.Terms `json:"terms"`
	Start rules.Game  `json:"start"`
}

// Handle implements [game.Room].
func (c *Room) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Timer:
		c.Challenges.Expire(tx, event)
	case game.Message:
		var r history.Result
		if err := json.Unmarshal(event.Body, &r); err != nil {
			return err
		}
		c.reward(r)
	case game.Done:
		c.Rewards.Done(event)
	}
	return nil
}

// Describe implements [game.Room].
func (c *Room) Describe(scene game.Scene) { c.Rewards.Describe(scene) }

func (c *Room) add(tx game.Tx, ch challenge) error {
	wait := time.Duration(c.config.ChallengeTime) * time.Second
	if err := c.Challenges.Add(tx, ch, wait, chat.Button(game.T("Withdraw it"), "withdraw")); err != nil {
		return err
	}
	about := chat.DescribeTerms(&ch.Start, *ch.Terms.Control)
	if side := ch.Terms.Side; side != nil {
		about = game.T("<0> plays <1>. <2>", ch.From.Name, *side, about)
	}
	tx.Tell(ch.From.ID, game.T("<green>You have challenged <0>, who has <1> to answer.</green> <gray><2></gray> <3>",
		ch.To.Name, chat.Countdown(wait), about, chat.Button(game.T("Withdraw"), "withdraw")))
	tx.Tell(ch.To.ID, game.T("<gold><0> challenges you to chess.</gold> <gray><1></gray> <2>", ch.From.Name, about, chat.AnswerButtons(ch.From.Name)))
	chat.Sound(tx, chat.AskSound, ch.To.ID)
	return nil
}
