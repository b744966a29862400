package chesscraft

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	clubKind = "chess-club"
	clubName = "main"
)

// club is the one room that belongs to no board: it holds challenges, and passes results on to the server.
type club struct {
	// Challenges has at most one from each player, whose ID names its timer.
	Challenges []challenge            `json:"challenges,omitempty"`
	Errands    map[string]game.Errand `json:"errands,omitempty"`
	// Results counts those heard of, so that no errand's key comes twice.
	Results int `json:"results"`

	house *house
}

type challenge struct {
	From game.Player `json:"from"`
	To   game.Player `json:"to"`
	// Terms are the challenger's, and always have a time control.
	Terms terms      `json:"terms"`
	Start rules.Game `json:"start"`
}

func (c *club) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Timer:
		if lapsed, found := c.remove(tx, game.PlayerID(event.Name)); found {
			tx.Tell(lapsed.From.ID, game.T("<gray><0> did not answer your challenge.", lapsed.To.Name))
			tx.Tell(lapsed.To.ID, game.T("<gray>The challenge from <0> has expired.", lapsed.From.Name))
		}
	case game.Message:
		var r result
		if err := json.Unmarshal(event.Body, &r); err != nil {
			return err
		}
		c.reward(r)
	case game.Done:
		delete(c.Errands, event.Key)
	}
	return nil
}

func (c *club) Describe(scene game.Scene) {
	for key, errand := range c.Errands {
		scene.Put(key, errand)
	}
}

func (c *club) add(tx game.Tx, ch challenge) error {
	if i := c.indexOf(ch.From.ID); i >= 0 {
		return game.T("Your challenge to <0> is still open. <1>", c.Challenges[i].To.Name, button(game.T("Withdraw it"), "withdraw"))
	}
	c.Challenges = append(c.Challenges, ch)
	wait := seconds(c.house.challengeTime)
	tx.After(string(ch.From.ID), wait)
	about := describeTerms(&ch.Start, *ch.Terms.Control)
	if side := ch.Terms.Side; side != nil {
		about = game.T("<0> plays <1>. <2>", ch.From.Name, *side, about)
	}
	tx.Tell(ch.From.ID, game.T("<green>You have challenged <0>, who has <1> to answer.</green> <gray><2></gray> <3>",
		ch.To.Name, onClock(wait), about, button(game.T("Withdraw"), "withdraw")))
	tx.Tell(ch.To.ID, game.T("<gold><0> challenges you to chess.</gold> <gray><1></gray> <2>", ch.From.Name, about, answerButtons(ch.From.Name)))
	sound(tx, askSound, ch.To.ID)
	return nil
}

func (c *club) indexOf(from game.PlayerID) int {
	return slices.IndexFunc(c.Challenges, func(ch challenge) bool { return ch.From.ID == from })
}

func (c *club) remove(tx game.Tx, from game.PlayerID) (challenge, bool) {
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
func (c *club) challengers(to game.PlayerID) (names []string) {
	for _, ch := range c.Challenges {
		if ch.To.ID == to {
			names = append(names, ch.From.Name)
		}
	}
	return names
}

// find returns the challenge to a player from somebody of a name, or with "" the only one.
func (c *club) find(to game.PlayerID, from string) (challenge, error) {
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
