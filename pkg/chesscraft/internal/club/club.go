// Package club is the part of chess that belongs to no board: challenges, rematches and adjourned games,
// and the rewards and events that follow a result. It imports neither boards nor tables.
package club

import (
	"cmp"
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
	// RewardsPerPair is how many games between the same two people earn a reward in a day, and ComputerRewards
	// how many of one player's against the computer. With 0 all do.
	RewardsPerPair, ComputerRewards int
	// AdjournDays is how many days a player has to take up their opponent's request to resume a game.
	AdjournDays int

	Match *match.Config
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
	// Rewarded counts today's rewards.
	Rewarded rewards.Limit `json:"rewarded,omitzero"`

	config *Config
}

// challenge is one player's request to another for a game.
type challenge struct {
	lobby.Challenge
	// Terms are the challenger's. Those of a new game always have a time control.
	Terms match.Terms `json:"terms"`
	Start rules.Game  `json:"start"`
	// OverLimit says that the two have used up their rated games for the day.
	OverLimit bool `json:"over_limit,omitempty"`
	// Rematch says that the challenger asks to play again. They hold the board that the terms name, if any.
	Rematch bool `json:"rematch,omitempty"`
	// Adjourned is the number of the game that the challenger asks to resume, or 0.
	Adjourned int `json:"adjourned,omitempty"`
}

// Handle implements [game.Room].
func (c *Room) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Timer:
		// One who asks and then logs out has not been kept waiting.
		if ch, open := c.Challenges.From(game.PlayerID(event.Name)); open && tx.Online(ch.From.ID) {
			ch.refused(tx)
		}
		c.Challenges.Expire(tx, event)
	case game.Message:
		var r finishedGame
		if err := json.Unmarshal(event.Body, &r); err != nil {
			return err
		}
		tellResult(tx, r.Result)
		c.reward(tx, r)
	case game.Done:
		c.Rewards.Done(event)
	}
	return nil
}

// Describe implements [game.Room].
func (c *Room) Describe(scene game.Scene) { c.Rewards.Describe(scene) }

func (c *Config) challengeTime() time.Duration { return time.Duration(c.ChallengeTime) * time.Second }

// add opens a challenge to a game, and tells both players its terms.
func (c *Room) add(tx game.Tx, ch challenge, p *match.Pairing) error {
	rated := !p.Unrated && !p.OverLimit && chat.StartsAsUsual(&p.Game)
	about := chat.DescribeTerms(&p.Game, p.Clock, rated)
	if rated && !history.MayRate(tx, ch.From.ID, ch.To.ID, c.config.Match.RatedGamesPerPair) {
		ch.OverLimit = true
		about = game.T("<0> <1>", chat.DescribeTerms(&p.Game, p.Clock, false), chat.NoRatedGamesLeft())
	}
	wait := c.config.challengeTime()
	if err := c.Challenges.Add(tx, ch, wait, chat.Button(game.T("Withdraw it"), "withdraw")); err != nil {
		return err
	}
	own, theirs := about, about
	if side := ch.Terms.Side; side != nil {
		own, theirs = game.T("You play <0>. <1>", *side, about), game.T("You play <0>. <1>", side.Other(), about)
	}
	asked, asks := ch.words(chat.Countdown(wait), own, theirs)
	tx.Tell(ch.From.ID, asked)
	tx.Tell(ch.To.ID, asks)
	chat.Sound(tx, chat.AskSound, ch.To.ID)
	return nil
}

// words announce a challenge to its two players, with the terms as each of them sees them.
func (ch challenge) words(wait string, own, theirs game.Text) (asked, asks game.Text) {
	from, to := ch.From.Name, ch.To.Name
	withdraw, answer := chat.Button(game.T("Withdraw"), "withdraw"), chat.AnswerButtons(from)
	switch {
	case ch.Rematch:
		return game.T("<green>You have asked for a rematch, and <0> has <1> to answer.</green> <gray><2></gray> <3>", to, wait, own, withdraw),
			game.T("<gold><0> asks for a rematch.</gold> <gray><1></gray> <2>", from, theirs, answer)
	case ch.Adjourned != 0:
		return game.T("<green>You have asked to resume, and <0> has <1> to answer.</green> <gray><2></gray> <3>", to, wait, own, withdraw),
			game.T("<gold><0> asks to resume your adjourned game.</gold> <gray><1></gray> <2>", from, theirs, answer)
	}
	return game.T("<green>You have challenged <0>, who has <1> to answer.</green> <gray><2></gray> <3>", to, wait, own, withdraw),
		game.T("<gold><0> challenges you to chess.</gold> <gray><1></gray> <2>", from, theirs, answer)
}

// pairing returns the new game that a challenge proposes.
func (ch challenge) pairing() *match.Pairing {
	p := &match.Pairing{
		DrawLots: ch.Terms.Side == nil, Game: ch.Start, Clock: rules.NewClock(*ch.Terms.Control, ch.Start.Turn()),
		Unrated: ch.Terms.Unrated, OverLimit: ch.OverLimit,
	}
	side := *cmp.Or(ch.Terms.Side, new(rules.White))
	p.Players[side].Player, p.Players[side.Other()].Player = ch.From, ch.To
	return p
}

// refused has a request to resume counted against the player who declined it or let it expire.
func (ch challenge) refused(tx game.Tx) {
	if ch.Adjourned != 0 {
		tx.Send(AdjournedID(), refusalTopic, refusal{ch.Adjourned, ch.To.ID})
	}
}
