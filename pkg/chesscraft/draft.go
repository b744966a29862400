package chesscraft

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	draftTime = 2 * time.Minute
	// consoleDraft names the draft of every sender who is not a player.
	consoleDraft = "console"
)

// job is a command that may need its sender's word before it acts.
type job struct {
	permission string
	run        func(order) error
}

// question is what a sender is asked to agree to.
type question struct {
	// Terms sums up what is at stake. An answer holds only while they are the same.
	Terms string `json:"terms"`
	// Site is outlined while the question is open.
	Site game.Region `json:"site"`
}

// draft is a command that waits for its sender's word. Its room is named by their id.
type draft struct {
	Command string        `json:"command"`
	Args    []string      `json:"args"`
	From    game.Location `json:"from"`
	Asked   question      `json:"asked"`
}

func (d *draft) line() string { return d.Command + " " + strings.Join(d.Args, " ") }

func (d *draft) Handle(tx game.Tx, event game.Event) error {
	if _, expired := event.(game.Timer); expired {
		if name := tx.Room().Name; name != consoleDraft {
			tx.Tell(game.PlayerID(name), game.T("<gray>/<0> was not confirmed, so nothing was done.", d.line()))
		}
		tx.Close()
	}
	return nil
}

func (d *draft) Describe(scene game.Scene) {
	if name := scene.Room().Name; name != consoleDraft {
		scene.Put("outline", game.Outline{Player: game.PlayerID(name), Region: d.Asked.Site})
	}
}

// order is one run of a job. Confirming runs the job again from the start, as it
// was first given, since the world may have changed meanwhile.
type order struct {
	game.Call
	given draft
}

func (o order) Args() []string { return o.given.Args }

func (o order) Sender() game.Sender {
	sender := o.Call.Sender()
	sender.Location = o.given.From
	return sender
}

func (o order) hasAgreed(to question) bool { return o.given.Asked == to }

// asking makes a job of a command.
func (c *chess) asking(run func(order) error, command game.Command) game.Command {
	c.jobs[command.Name] = job{command.Permission, run}
	command.Run = func(call game.Call) error {
		// An open question must not be taken for one about this command.
		c.dropDraft(call)
		return c.carryOut(order{call, draft{Command: command.Name, Args: call.Args(), From: call.Sender().Location}})
	}
	return command
}

func (c *chess) carryOut(o order) error {
	j := c.jobs[o.given.Command]
	if !o.Sender().Has(j.permission) {
		return game.T("You need the permission <0> to use /<1>.", j.permission, o.given.Command)
	}
	c.busy.Lock()
	defer c.busy.Unlock()
	return j.run(o)
}

// ask puts an order off until its sender has heard the warnings and confirmed it.
func (c *chess) ask(o order, q question, warnings ...game.Text) error {
	err := c.drafts.Ensure(o, draftName(o), func(d *draft, tx game.Tx) error {
		*d = o.given
		d.Asked = q
		tx.After("expiry", draftTime)
		return nil
	})
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		o.Reply(warning)
	}
	o.Reply(game.T("<yellow>Type <click:suggest_command:'/chess board confirm'><u>/chess board confirm</u></click> to go ahead, or " +
		"<click:suggest_command:'/chess board cancel'><u>/chess board cancel</u></click>."))
	return nil
}

func (c *chess) confirm(call game.Call) error {
	agreed, err := c.takeDraft(call)
	if err != nil {
		return err
	}
	return c.carryOut(order{call, agreed})
}

func (c *chess) cancel(call game.Call) error {
	dropped, err := c.takeDraft(call)
	if err == nil {
		call.Reply(game.T("/<0> was cancelled.", dropped.line()))
	}
	return err
}

func (c *chess) dropDraft(call game.Call) {
	// Most senders have no draft, and one that stays only expires.
	_, _ = c.takeDraft(call)
}

func (c *chess) takeDraft(call game.Call) (taken draft, err error) {
	err = c.drafts.Update(call, draftName(call), func(d *draft, tx game.Tx) error {
		taken = *d
		tx.Close()
		return nil
	})
	if errors.Is(err, game.ErrNoRoom) {
		err = game.T("Nothing is waiting for your word. A question stays open for two minutes.")
	}
	return taken, err
}

func draftName(call game.Call) string { return cmp.Or(string(call.Sender().ID), consoleDraft) }
