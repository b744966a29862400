package lobby

import (
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

// Duels is a ready-made room and commands for [Challenges] that have no terms.
// List [Duels.Kind] in the game's Rooms, and [Duels.Commands] in its Commands.
type Duels struct {
	// Game is the first word of the commands, such as "four". It also names the
	// kind of room, "four-challenges", so it must never change.
	Game string
	// Permission is the node that the commands need, or empty for none.
	Permission string
	// Wait is how long a challenge stays open.
	Wait time.Duration
	// Start begins the game of an accepted challenge, usually by a [Search]. If it
	// fails, the challenge stays open.
	Start func(call game.Call, players ...game.Player) error
}

const duelRoomName = "main"

type duelRoom struct {
	Challenges Challenges[Challenge] `json:"challenges,omitempty"`
}

func (r *duelRoom) Handle(tx game.Tx, event game.Event) error {
	if timer, ok := event.(game.Timer); ok {
		r.Challenges.Expire(tx, timer)
	}
	return nil
}

func (*duelRoom) Describe(game.Scene) {}

// Kind returns the kind of the room that keeps the open challenges.
func (d Duels) Kind() game.AnyKind { return d.rooms() }

func (d Duels) rooms() game.Kind[*duelRoom] {
	return game.Kind[*duelRoom]{Name: d.Game + "-challenges", Version: 1, New: func() *duelRoom { return new(duelRoom) }}
}

// Commands returns the game's challenge, accept, decline and withdraw.
func (d Duels) Commands() []game.Command {
	command := func(word, help string, run func(game.Call) error) game.Command {
		return game.Command{Name: d.Game + " " + word, Help: help, Permission: d.Permission, PlayersOnly: true, Run: run}
	}
	return []game.Command{
		command("challenge", "Ask a player for a game", d.challenge).With(opponentArg()),
		command("accept", "Accept a challenge", d.accept).With(d.challengerArg().Optional()),
		command("decline", "Decline a challenge", d.decline).With(d.challengerArg().Optional()),
		command("withdraw", "Take your challenge back", d.withdraw),
	}
}

func opponentArg() game.Arg[game.Player] { return game.PlayerArg("player") }

func (d Duels) challengerArg() game.Arg[string] {
	return game.WordArg("player", func(call game.Call) (names []string) {
		// There is no room before the first challenge, and so nothing to suggest.
		_ = d.rooms().Read(call, duelRoomName, func(r *duelRoom, _ game.RoomView) error {
			names = r.Challenges.Challengers(call.Sender().ID)
			return nil
		})
		return names
	})
}

func (d Duels) challenge(call game.Call) error {
	c := Challenge{From: call.Sender().Player, To: opponentArg().Get(call)}
	switch {
	case call.Sender().Hindrance == game.WrongWorld:
		return game.WrongWorld.Refusal()
	case c.From.ID == c.To.ID:
		return game.T("You can't challenge yourself.")
	}
	return d.rooms().Ensure(call, duelRoomName, func(r *duelRoom, tx game.Tx) error {
		tx.Tell(c.From.ID, game.T("<green>You have challenged <0>.</green> <1>", c.To.Name, d.link(game.T("Withdraw"), "withdraw")))
		tx.Tell(c.To.ID, game.T("<gold><0> challenges you to a game.</gold> <1> <2>",
			c.From.Name, d.link(game.T("Accept"), "accept "+c.From.Name), d.link(game.T("Decline"), "decline "+c.From.Name)))
		return r.Challenges.Add(tx, c, d.Wait, d.link(game.T("Withdraw it"), "withdraw"))
	})
}

func (d Duels) accept(call game.Call) error {
	var c Challenge
	err := d.rooms().Ensure(call, duelRoomName, func(r *duelRoom, tx game.Tx) (err error) {
		if c, err = r.Challenges.Find(call.Sender().ID, d.challengerArg().Get(call)); err == nil && !tx.Online(c.From.ID) {
			return game.T("<0> is no longer online.", c.From.Name)
		}
		return err
	})
	if err == nil {
		err = d.Start(call, c.From, c.To)
	}
	if err != nil {
		return err
	}
	return d.rooms().Update(call, duelRoomName, func(r *duelRoom, tx game.Tx) error {
		r.Challenges.Accepted(tx, c)
		return nil
	})
}

func (d Duels) decline(call game.Call) error {
	return d.rooms().Ensure(call, duelRoomName, func(r *duelRoom, tx game.Tx) error {
		return r.Challenges.Decline(tx, call.Sender().ID, d.challengerArg().Get(call))
	})
}

func (d Duels) withdraw(call game.Call) error {
	return d.rooms().Ensure(call, duelRoomName, func(r *duelRoom, tx game.Tx) error {
		return r.Challenges.Withdraw(tx, call.Sender().ID)
	})
}

func (d Duels) link(label game.Text, words string) game.Text {
	return game.Link(game.T("<aqua>[<0>]", label), d.Game+" "+words)
}
