package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/phrase"
)

// Request is a command line, without its slash.
type Request struct {
	Sender game.Sender
	Line   string
	// Selected has the players that the server found for each selector in the line.
	Selected map[string][]game.Player
	// Marked, if set, stands in place of the line.
	Marked *game.Marked
	// Hidden are the players whom the sender can't see.
	Hidden []game.PlayerID
	Read   Reader
	// Wanted is asked when the request's turn comes. If not, it is dropped unanswered.
	Wanted func() bool
}

// Answer takes a command's lines, and whether it succeeded.
type Answer func(lines []game.Text, ok bool)

// Later is what a command returns in order to answer for itself, such as after
// the engine has stopped. It must not block.
type Later func(Answer)

func (Later) Error() string { return "the answer comes later" }

type command struct {
	game.Command
	owner string
	words []string
	alias bool
}

func (e *Engine) registerCommands(g game.Game) error {
	var named []command
	for _, c := range g.Commands {
		if isHelp(c) && c.Usage == "" {
			c.Usage = helpUsage
		}
		for i, name := range append([]string{c.Name}, c.Aliases...) {
			c.Name = name
			named = append(named, command{c, g.Name, strings.Fields(name), i > 0})
		}
	}
	for _, c := range named {
		declared := slices.ContainsFunc(g.Permissions, func(p game.Permission) bool { return p.Node == c.Permission })
		switch {
		case len(c.words) == 0 || c.Name != strings.ToLower(c.Name) || c.Run == nil:
			return fmt.Errorf("the command %q needs a lower-case name and a Run function", c.Name)
		case c.Permission != "" && !declared:
			return fmt.Errorf("the command %q needs its permission %s among the game's Permissions", c.Name, c.Permission)
		case slices.ContainsFunc(e.commands, func(other command) bool { return other.Name == c.Name }):
			return fmt.Errorf("the command %q is declared twice", c.Name)
		}
		e.commands = append(e.commands, c)
	}
	return nil
}

// Run carries out a command after the sender's earlier ones, and then calls answer.
func (e *Engine) Run(request Request, answer Answer) {
	queued := e.senders.offer(request.Sender.ID, request.Sender.ID, func() {
		if !request.Wanted() {
			return
		}
		c := e.newCall(request)
		c.conclude(CatchPanic(c.run), answer)
	})
	if !queued {
		answer(Explain(ErrBusy), false)
	}
}

// conclude answers a call that has ended with an error, or with none.
func (c *call) conclude(err error, answer Answer) {
	if later, ok := errors.AsType[Later](err); ok {
		later(answer)
		return
	}
	if errors.As(err, new(fault)) {
		c.engine.config.Log.Error("A command failed", "command", c.command.Name, "cause", err)
	}
	if err != nil {
		c.lines = append(c.lines, Explain(err)...)
	}
	answer(c.lines, err == nil)
}

// Complete works out how the last word of a line could end, and then calls answer.
func (e *Engine) Complete(request Request, answer func(options []string)) {
	queued := e.senders.offer(request.Sender.ID, request.Sender.ID, func() {
		var options []string
		c := e.newCall(request)
		if err := CatchPanic(func() error { options = c.complete(); return nil }); err != nil {
			e.config.Log.Error("Tab completion failed", "command", c.command.Name, "cause", err)
		}
		answer(options)
	})
	if !queued {
		answer(nil)
	}
}

// match finds the command with the longest name that words start with.
func (e *Engine) match(words []string) (best command, found bool) {
	for _, c := range e.commands {
		if len(c.words) > len(best.words) && startsWith(words, c.words) {
			best, found = c, true
		}
	}
	return best, found
}

func (e *Engine) hasSubcommands(head command) bool {
	return slices.ContainsFunc(e.commands, func(c command) bool { return len(c.words) > len(head.words) && startsWith(c.words, head.words) })
}

func startsWith(words, prefix []string) bool {
	return len(words) >= len(prefix) && slices.EqualFunc(words[:len(prefix)], prefix, strings.EqualFold)
}

func (c command) allows(sender game.Sender) error {
	switch {
	case c.Permission != "" && !sender.Has(c.Permission):
		return game.T("You need the permission <0> to use /<1>.", c.Permission, c.Name)
	case c.PlayersOnly && !sender.IsPlayer():
		return game.T("Only a player can use /<0>.", c.Name)
	}
	return nil
}

func (c command) usage() game.Text {
	if c.Usage == "" {
		return game.Plain("/" + c.Name)
	}
	return game.T("/<0> <1>", c.Name, phrase.Literal(c.Usage))
}

func (c command) takes(args int) bool {
	words := strings.Fields(c.Usage)
	required := slices.IndexFunc(words, func(word string) bool { return word[0] == '[' })
	if required < 0 {
		required = len(words)
	}
	return args >= required && (args <= len(words) || strings.Contains(c.Usage, "..."))
}
