// Package confirm lets an operator's command show a warning, and wait for /chess board confirm before it
// acts. It imports no other package of chess.
package confirm

import (
	"sync"

	"github.com/parlormc/parlor/pkg/game"
)

// Runner runs the commands that may need confirming, one at a time.
type Runner struct {
	lock     sync.Locker
	commands map[string]command
}

// NewRunner returns a Runner that holds a lock while a command runs.
func NewRunner(lock sync.Locker) *Runner { return &Runner{lock, map[string]command{}} }

// command is a command that may ask its sender to confirm it.
type command struct {
	permission string
	run        func(Request) error
}

// Question is what a sender is asked to agree to.
type Question struct {
	// Terms sums up what is at stake. An answer holds only while they are the same.
	Terms string `json:"terms"`
	// Site is outlined while the question is open.
	Site game.Region `json:"site"`
}

// Request is one run of a command that may need confirming. Confirming runs the command again from the start, as
// it was first given, since the world may have changed meanwhile.
type Request struct {
	game.Call
	given Pending
}

// Args returns the arguments with which the command was first given.
func (r Request) Args() []string { return r.given.Args }

// Sender returns the sender, at the place where they first gave the command.
func (r Request) Sender() game.Sender {
	sender := r.Call.Sender()
	sender.Location = r.given.From
	return sender
}

// HasAgreed reports whether the sender has confirmed exactly this question.
func (r Request) HasAgreed(to Question) bool { return r.given.Asked == to }

// Wrap returns a command that runs a [Request], which may ask to be confirmed. Any typed arguments are parsed
// again when it is.
func (c *Runner) Wrap(run func(Request) error, cmd game.Command, args ...game.Param) game.Command {
	if len(args) > 0 {
		cmd, run = cmd.With(args...), parsing(run, args)
	}
	c.commands[cmd.Name] = command{cmd.Permission, run}
	cmd.Run = func(call game.Call) error {
		// An open question must not be taken for one about this command. Most senders have none.
		_, _ = take(call)
		return c.run(Request{call, Pending{Command: cmd.Name, Args: call.Args(), From: call.Sender().Location}})
	}
	return cmd
}

// parsing has a request's own words parsed before it runs.
func parsing(run func(Request) error, args []game.Param) func(Request) error {
	return func(r Request) error {
		return game.Command{Run: func(parsed game.Call) error { return run(Request{parsed, r.given}) }}.With(args...).Run(r)
	}
}

func (c *Runner) run(r Request) error {
	cmd := c.commands[r.given.Command]
	if !r.Sender().Has(cmd.permission) {
		return game.T("You need the permission <0> to use /<1>.", cmd.permission, r.given.Command)
	}
	c.lock.Lock()
	defer c.lock.Unlock()
	return cmd.run(r)
}

// Ask shows the sender some warnings, and keeps the request until they confirm it.
func Ask(r Request, q Question, warnings ...game.Text) error {
	err := Kind().Ensure(r, roomName(r), func(d *Pending, tx game.Tx) error {
		*d = r.given
		d.Asked = q
		tx.After("expiry", timeLimit)
		return nil
	})
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		r.Reply(warning)
	}
	r.Reply(game.T("<yellow>Type <click:suggest_command:'/chess board confirm'><u>/chess board confirm</u></click> to go ahead, or " +
		"<click:suggest_command:'/chess board cancel'><u>/chess board cancel</u></click>."))
	return nil
}

// Confirm runs the sender's waiting command.
func (c *Runner) Confirm(call game.Call) error {
	agreed, err := take(call)
	if err != nil {
		return err
	}
	return c.run(Request{call, agreed})
}

// Cancel drops the sender's waiting command.
func Cancel(call game.Call) error {
	dropped, err := take(call)
	if err == nil {
		call.Reply(game.T("/<0> was cancelled.", dropped.line()))
	}
	return err
}
