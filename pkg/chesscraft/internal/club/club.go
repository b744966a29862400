// Package club is the part of chess that belongs to no board: challenges between players, and the rewards
// and events that follow a result. It imports neither boards nor tables.
package club

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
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
	// Challenges has at most one from each player, whose ID names its timer.
	Challenges []challenge            `json:"challenges,omitempty"`
	Errands    map[string]game.Errand `json:"errands,omitempty"`
	// Results counts those heard of, so that no errand's key comes twice.
	Results int `json:"results"`

	config *Config
}

// challenge is one player's request to another for a game.
type challenge struct {
	From game.Player `json:"from"`
	To   game.Player `json:"to"`
	// Terms are the challenger's, and always have a time control.
	Terms match.Terms `json:"terms"`
	Start rules.Game  `json:"start"`
}

// Handle implements [game.Room].
func (c *Room) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Timer:
		if lapsed, found := c.remove(tx, game.PlayerID(event.Name)); found {
			tx.Tell(lapsed.From.ID, game.T("<gray><0> did not answer your challenge.", lapsed.To.Name))
			tx.Tell(lapsed.To.ID, game.T("<gray>The challenge from <0> has expired.", lapsed.From.Name))
		}
	case game.Message:
		var r history.Result
		if err := json.Unmarshal(event.Body, &r); err != nil {
			return err
		}
		c.reward(r)
	case game.Done:
		delete(c.Errands, event.Key)
	}
	return nil
}

// Describe implements [game.Room].
func (c *Room) Describe(scene game.Scene) {
	for key, errand := range c.Errands {
		scene.Put(key, errand)
	}
}

func (c *Room) add(tx game.Tx, ch challenge) error {
	if i := c.indexOf(ch.From.ID); i >= 0 {
		return game.T("Your challenge to <0> is still open. <1>", c.Challenges[i].To.Name, chat.Button(game.T("Withdraw it"), "withdraw"))
	}
	c.Challenges = append(c.Challenges, ch)
	wait := time.Duration(c.config.ChallengeTime) * time.Second
	tx.After(string(ch.From.ID), wait)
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

func (c *Room) indexOf(from game.PlayerID) int {
	return slices.IndexFunc(c.Challenges, func(ch challenge) bool { return ch.From.ID == from })
}

func (c *Room) remove(tx game.Tx, from game.PlayerID) (challenge, bool) {
	i := c.indexOf(from)
	if i < 0 {
		return challenge{}, false
	}
	removed := c.Challenges[i]
	c.Challenges = slices.Delete(c.Challenges, i, i+1)
	tx.Cancel(string(from))
	return removed, true
}

// challengers returns the names of those who wait for a player's answer.
func (c *Room) challengers(to game.PlayerID) (names []string) {
	for _, ch := range c.Challenges {
		if ch.To.ID == to {
			names = append(names, ch.From.Name)
		}
	}
	return names
}

// find returns the challenge to a player from somebody of a name, or with "" the only one.
func (c *Room) find(to game.PlayerID, from string) (challenge, error) {
	names := c.challengers(to)
	switch {
	case len(names) == 0:
		return challenge{}, game.T("No challenge or offer is waiting for your answer.")
	case from == "" && len(names) == 1:
		from = names[0]
	}
	for _, ch := range c.Challenges {
		if ch.To.ID == to && strings.EqualFold(ch.From.Name, from) {
			return ch, nil
		}
	}
	return challenge{}, game.T("Add the name of somebody who has challenged you: <0>.", strings.Join(names, ", "))
}
