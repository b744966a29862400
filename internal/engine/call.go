package engine

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
)

const maxCompletions = 200

// call implements [game.Call].
type call struct {
	archive
	engine  *Engine
	request Request
	command command
	args    []string
	lines   []game.Text
}

func (e *Engine) newCall(request Request) *call {
	return &call{archive: e.archive(), engine: e, request: request}
}

// Do runs work that no command asked for, and returns its error or its panic. Its sender is the
// console with no permissions, and its replies go nowhere. It must not be called in a room's turn.
func (e *Engine) Do(work func(game.Call) error) error {
	return CatchPanic(func() error { return work(e.newCall(Request{Read: e.readWorld})) })
}

func (c *call) run() error {
	if marked := c.request.Marked; marked != nil {
		return c.Mark(*marked)
	}
	words := strings.Fields(c.request.Line)
	var found bool
	if c.command, found = c.engine.match(words); !found {
		return c.answerUnknown(words)
	}
	c.args = words[len(c.command.words):]
	refusal := c.command.allows(c.Sender())
	switch heads := c.engine.hasSubcommands(c.command); {
	case heads && c.command.Usage == "" && len(c.args) > 0:
		return c.answerUnknown(words)
	case heads && refusal != nil && len(words) == 1 && c.list(words):
		return nil
	case refusal != nil:
		return refusal
	}
	err := game.ErrUsage
	if c.command.takes(len(c.args)) {
		err = c.command.Run(c)
	}
	if errors.Is(err, game.ErrUsage) {
		return game.T("Usage: <0>", c.command.usage())
	}
	return err
}

func (c *call) Run(line string) error {
	inner := c.engine.newCall(c.request)
	inner.request.Line, inner.request.Marked = line, nil
	err := inner.run()
	c.lines = append(c.lines, inner.lines...)
	return err
}

func (c *call) MayRun(line string) bool {
	words := strings.Fields(line)
	named, found := c.engine.match(words)
	return found && named.allows(c.Sender()) == nil && named.takes(len(words)-len(named.words))
}

func (c *call) complete() []string {
	typed := strings.Fields(c.request.Line)
	if len(typed) == 0 || strings.HasSuffix(c.request.Line, " ") {
		typed = append(typed, "")
	}
	before, last := typed[:len(typed)-1], strings.ToLower(typed[len(typed)-1])

	var options []string
	for _, each := range c.engine.commands {
		if len(each.words) > len(before) && startsWith(each.words, before) && each.allows(c.Sender()) == nil {
			options = append(options, each.words[len(before)])
		}
	}
	var found bool
	c.command, found = c.engine.match(before)
	if found && c.command.Complete != nil && c.command.allows(c.Sender()) == nil {
		c.args = typed[len(c.command.words):]
		options = append(options, c.command.Complete(c)...)
	}
	options = slices.DeleteFunc(options, func(option string) bool {
		return !strings.HasPrefix(strings.ToLower(option), last)
	})
	slices.Sort(options)
	options = slices.Compact(options)
	return options[:min(len(options), maxCompletions)]
}

func (c *call) Sender() game.Sender { return c.request.Sender }

func (c *call) Args() []string { return c.args }

// Parsed has no values of its own, since [game.Command.With] wraps the call.
func (c *call) Parsed(string) any { return nil }

func (c *call) Reply(line game.Text) { c.lines = append(c.lines, line) }

func (c *call) Online() []game.Player {
	c.engine.mu.Lock()
	defer c.engine.mu.Unlock()
	seen := maps.Clone(c.engine.online)
	for _, id := range c.request.Hidden {
		delete(seen, id)
	}
	return slices.SortedFunc(maps.Values(seen), func(a, b game.Player) int { return strings.Compare(a.Name, b.Name) })
}

func (c *call) Players(arg string) ([]game.Player, error) {
	if strings.HasPrefix(arg, "@") {
		if selected := slices.DeleteFunc(slices.Clone(c.request.Selected[arg]), c.isHidden); len(selected) > 0 {
			return selected, nil
		}
		return nil, game.T("The selector <0> matches no player, or you may not use selectors.", arg)
	}
	for _, player := range c.Online() {
		if strings.EqualFold(player.Name, arg) {
			return []game.Player{player}, nil
		}
	}
	return nil, game.T("Nobody named <0> is online.", arg)
}

func (c *call) isHidden(player game.Player) bool { return slices.Contains(c.request.Hidden, player.ID) }

func (c *call) Rooms(kind string) []string {
	c.engine.mu.Lock()
	defer c.engine.mu.Unlock()
	var names []string
	for id, r := range c.engine.rooms {
		if id.Kind == kind && !r.closed {
			names = append(names, id.Name)
		}
	}
	slices.Sort(names)
	return names
}

func (c *call) SetAside(kind string) (names []string) {
	for _, id := range c.engine.SetAside() {
		if id.Kind == kind {
			names = append(names, id.Name)
		}
	}
	return names
}

func (c *call) RoomOf(player game.PlayerID) (game.RoomID, bool) {
	return c.engine.claims.roomOf(player)
}

func (c *call) RoomsIn(region game.Region) []game.RoomID { return c.engine.claims.roomsIn(region) }

func (c *call) Enter(id game.RoomID, entry game.Entry, change func(game.Room, game.Tx) error) error {
	return c.await(id, func() error {
		return c.engine.transact(id, entry, func(state game.Room, t *tx) error {
			t.sender = c.Sender()
			return change(state, t)
		})
	})
}

func (c *call) Read(id game.RoomID, look func(game.Room, game.RoomView) error) error {
	return c.await(id, func() error { return c.engine.readRoom(id, look) })
}

// await runs a job in a room's turn, and waits for it.
func (c *call) await(id game.RoomID, job func() error) error {
	done := make(chan error, 1)
	queued := c.engine.turns.offer(id, c.Sender().ID, func() { done <- job() })
	if !queued {
		return ErrBusy
	}
	return <-done
}

func (c *call) Survey(region game.Region) (game.Survey, error) {
	found, err := c.request.Read(Query{Region: region})
	return found.Survey, err
}

func (c *call) Inspect(region game.Region) (game.Inspection, error) {
	found, err := c.request.Read(Query{Region: region, Details: true})
	return found.Inspection, err
}
