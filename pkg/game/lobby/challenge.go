package lobby

import (
	"slices"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

// Challenge is one player's invitation to another. A game whose challenges have
// terms, such as a clock, embeds it in a struct of its own.
type Challenge struct {
	From game.Player `json:"from"`
	To   game.Player `json:"to"`
}

func (c Challenge) challenge() Challenge { return c }

// AnyChallenge is a [Challenge], or a struct that embeds one.
type AnyChallenge interface{ challenge() Challenge }

// Challenges are those that wait for an answer, at most one from each player. Each
// has a timer that is named by its challenger's ID, so the room that saves them
// must pass its timers to [Challenges.Expire].
type Challenges[C AnyChallenge] []C

// Add opens a challenge that expires after wait. The caller tells both players,
// since only it knows the terms. If the challenger already has one open, the
// refusal ends with withdraw, which should be a [game.Link] to the command for that.
func (cs *Challenges[C]) Add(tx game.Tx, c C, wait time.Duration, withdraw game.Text) error {
	from := c.challenge().From.ID
	if i := cs.index(from); i >= 0 {
		return game.T("Your challenge to <0> is still open. <1>", (*cs)[i].challenge().To.Name, withdraw)
	}
	*cs = append(*cs, c)
	tx.After(string(from), wait)
	return nil
}

// Challengers returns the names of those who wait for a player's answer.
func (cs Challenges[C]) Challengers(to game.PlayerID) (names []string) {
	for _, each := range cs {
		if c := each.challenge(); c.To.ID == to {
			names = append(names, c.From.Name)
		}
	}
	return names
}

// From returns a player's own open challenge.
func (cs Challenges[C]) From(player game.PlayerID) (c C, found bool) {
	if i := cs.index(player); i >= 0 {
		return cs[i], true
	}
	return c, false
}

// Find returns the challenge to a player from somebody of a name, or with "" the
// only one. Its error tells the player what to type.
func (cs Challenges[C]) Find(to game.PlayerID, from string) (C, error) {
	var none C
	names := cs.Challengers(to)
	switch {
	case len(names) == 0:
		return none, game.T("No challenge or offer is waiting for your answer.")
	case from == "" && len(names) == 1:
		from = names[0]
	}
	for _, each := range cs {
		if c := each.challenge(); c.To.ID == to && strings.EqualFold(c.From.Name, from) {
			return each, nil
		}
	}
	return none, game.T("Add the name of somebody who has challenged you: <0>.", strings.Join(names, ", "))
}

// Accepted ends a challenge whose game has started, and any that the challenged
// player had made. Call it last, so that a challenge stays open if its game can't start.
func (cs *Challenges[C]) Accepted(tx game.Tx, c C) {
	cs.remove(tx, c.challenge().From.ID)
	cs.remove(tx, c.challenge().To.ID)
}

// Decline ends the challenge that [Challenges.Find] returns, and tells both players.
func (cs *Challenges[C]) Decline(tx game.Tx, to game.PlayerID, from string) error {
	found, err := cs.Find(to, from)
	if err != nil {
		return err
	}
	c, _ := cs.remove(tx, found.challenge().From.ID)
	tx.Tell(c.From.ID, game.T("<yellow><0> declines your challenge.", c.To.Name))
	tx.Tell(c.To.ID, game.T("You have declined the challenge from <0>.", c.From.Name))
	return nil
}

// Withdraw ends a player's own challenge, and tells both players.
func (cs *Challenges[C]) Withdraw(tx game.Tx, from game.PlayerID) error {
	c, found := cs.remove(tx, from)
	if !found {
		return game.T("You have no open challenge.")
	}
	tx.Tell(c.From.ID, game.T("You have withdrawn your challenge to <0>.", c.To.Name))
	tx.Tell(c.To.ID, game.T("<gray><0> has withdrawn the challenge.", c.From.Name))
	return nil
}

// Expire ends the challenge that a timer belongs to, and tells both players. It ignores any other timer.
func (cs *Challenges[C]) Expire(tx game.Tx, timer game.Timer) {
	if c, found := cs.remove(tx, game.PlayerID(timer.Name)); found {
		tx.Tell(c.From.ID, game.T("<gray><0> did not answer your challenge.", c.To.Name))
		tx.Tell(c.To.ID, game.T("<gray>The challenge from <0> has expired.", c.From.Name))
	}
}

func (cs Challenges[C]) index(from game.PlayerID) int {
	return slices.IndexFunc(cs, func(c C) bool { return c.challenge().From.ID == from })
}

func (cs *Challenges[C]) remove(tx game.Tx, from game.PlayerID) (Challenge, bool) {
	i := cs.index(from)
	if i < 0 {
		return Challenge{}, false
	}
	removed := (*cs)[i].challenge()
	*cs = slices.Delete(*cs, i, i+1)
	tx.Cancel(string(from))
	return removed, true
}
