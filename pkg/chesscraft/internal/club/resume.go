package club

import (
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/queue"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
)

// resumeWord is what names an opponent after /chess resume.
func resumeWord(e history.Entrant) string {
	if e.Level != "" {
		return "computer"
	}
	return e.Name
}

// ResumeArg is the opponent in one of the sender's adjourned games.
func (c *Commands) ResumeArg() game.Arg[string] {
	return game.WordArg("player|computer", func(call game.Call) (words []string) {
		// If they can't be read, there is nothing to suggest.
		games, _ := c.adjournedGames(call)
		for _, g := range games {
			words = append(words, resumeWord(g.opponentOf(call.Sender().ID)))
		}
		return words
	})
}

func (c *Commands) adjournedGames(call game.Call) (games []adjournment, err error) {
	err = c.adjourned.Read(call, clubName, func(a *Adjourned, _ game.RoomView) error {
		games = a.of(call.Sender().ID)
		return nil
	})
	return games, err
}

// Resume asks the opponent in an adjourned game to go on, or agrees to if they have asked.
func (c *Commands) Resume(call game.Call) error {
	player := call.Sender().Player
	g, chosen, err := c.gameToResume(call)
	if !chosen {
		return err
	}
	if err := checkReady(call); err != nil {
		return err
	}
	other := g.opponentOf(player.ID)
	if ch, asked := c.challengeFrom(call, other.ID); asked && ch.Adjourned != 0 {
		return c.accept(call, ch)
	}
	p, err := c.ask(call, g.Number)
	if err != nil {
		return err
	}
	if other.Level != "" {
		return queue.Seat(call, queue.Booking{Pairing: p})
	}
	opponent, online := findOnline(call, other.ID)
	if !online {
		call.Reply(game.T("<yellow><0> is offline, and will hear at their next login that you want to go on. Unless they do too, they forfeit in the end.", other))
		return nil
	}
	// One who is in a game can't accept, so a request to them would expire and count as refused.
	if err := venue.CheckAvailable(call, opponent); err != nil {
		return err
	}
	side, _ := g.sideOf(player.ID)
	return c.update(call, func(cl *Room, tx game.Tx) error {
		return cl.add(tx, challenge{
			Challenge: lobby.Challenge{From: player, To: opponent}, Adjourned: g.Number, Terms: match.Terms{Side: &side},
		}, p)
	})
}

// gameToResume returns the sender's oldest game against the opponent whom they name, or their only opponent.
// Otherwise it lists them.
func (c *Commands) gameToResume(call game.Call) (g adjournment, chosen bool, err error) {
	games, err := c.adjournedGames(call)
	if err != nil {
		return g, false, err
	}
	if len(games) == 0 {
		return g, false, game.T("You have no adjourned game.")
	}
	player := call.Sender().ID
	word, named := c.ResumeArg().Lookup(call)
	if !named {
		word = resumeWord(games[0].opponentOf(player))
	}
	online, _ := call.Players(word)
	meant := slices.DeleteFunc(slices.Clone(games), func(g adjournment) bool {
		other := g.opponentOf(player)
		return !strings.EqualFold(resumeWord(other), word) && (len(online) == 0 || online[0].ID != other.ID)
	})
	switch {
	case len(meant) == 0:
		return g, false, game.T("You have no adjourned game against <0>. /chess resume lists those that you have.", word)
	case named || len(meant) == len(games):
		return meant[0], true, nil
	}
	for _, each := range games {
		call.Reply(game.T("You have an adjourned game against <0>. <1>", each.opponentOf(player), each.resumeButton(player)))
	}
	return g, false, nil
}

// ask notes that the sender is willing to resume a game, and returns it under its players' present names.
func (c *Commands) ask(call game.Call, number int) (p *match.Pairing, err error) {
	err = c.adjourned.Update(call, clubName, func(a *Adjourned, tx game.Tx) error {
		p, err = a.ask(tx, number, call.Sender().ID)
		return err
	})
	if err != nil {
		return nil, err
	}
	for side, e := range p.Players {
		if now, online := findOnline(call, e.ID); online {
			p.Players[side].Player = now
		}
	}
	return p, nil
}

// acceptResumption closes the request before it looks for a board, so that an asker who has since become
// unavailable can't have it counted as refused.
func (c *Commands) acceptResumption(call game.Call, ch challenge) error {
	if err := checkReady(call); err != nil {
		return err
	}
	if err := c.closeChallenge(call, ch); err != nil {
		return err
	}
	p, err := c.ask(call, ch.Adjourned)
	if err != nil {
		return err
	}
	return queue.Seat(call, queue.Booking{Pairing: p})
}

// checkReady refuses a sender who could not begin a game now.
func checkReady(call game.Call) error {
	if err := call.Sender().Hindrance.Refusal(); err != nil {
		return err
	}
	return venue.CheckAvailable(call, call.Sender().Player)
}

func findOnline(call game.Call, id game.PlayerID) (game.Player, bool) {
	online := call.Online()
	if i := slices.IndexFunc(online, func(p game.Player) bool { return p.ID == id }); i >= 0 {
		return online[i], true
	}
	return game.Player{}, false
}
