package tournaments

import (
	"errors"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/tournament"
)

// maxOpen is how many tournaments may be open before no more can be created by command.
const maxOpen = 10

// CreateUsage is the arguments of [Commands.Create].
const CreateUsage = "<arena|swiss> <name> [clock] [minutes|rounds] [start] [unrated]"

// Commands carries out the commands for tournaments.
type Commands struct {
	config *Config
	kind   game.Kind[*Room]
}

// NewCommands returns the commands for a configuration.
func NewCommands(config *Config) *Commands { return &Commands{config, Kind(config)} }

// NameArg is the name of a tournament. Those that are open are suggested.
func (c *Commands) NameArg() game.Arg[string] { return game.WordArg("tournament", c.kind.Names) }

// Create opens a tournament for entries.
func (c *Commands) Create(call game.Call) error {
	var words []string
	var start string
	for _, word := range call.Args() {
		if !isStart(word) {
			words = append(words, strings.ToLower(word))
		} else if err := once(&start, word); err != nil {
			return err
		}
	}
	plan, err := parsePlan(words)
	if err != nil {
		return err
	}
	if _, found := venue.Find(call, func(m *match.Match) bool { return !m.Options.Private }); !found {
		return game.T("A tournament needs a public board or table, and none is open.")
	}
	if len(c.kind.Names(call)) >= maxOpen {
		return game.TN(len(c.kind.Names(call)), "There is <0> tournament open already. Cancel it, or wait for it to end.",
			"There are <0> tournaments open already. Cancel one, or wait for it to end.", len(c.kind.Names(call)))
	}
	err = c.kind.Create(call, plan.Name, func(r *Room, tx game.Tx) error {
		starts, err := parseStart(start, tx.Now(), c.config.zone())
		if err != nil {
			return err
		}
		r.open(tx, opening{plan, starts})
		r.advance(tx)
		if !call.Sender().IsPlayer() {
			call.Reply(game.T("<0> <1>", plan.Describe(), r.Progress(tx)))
		}
		return nil
	})
	switch {
	case errors.Is(err, game.ErrRoomExists):
		return game.T("A tournament named <0> is already open. Choose another name.", plan.Name)
	case err == nil:
		call.Reply(game.T("<green>The tournament <0> is created, and will run by itself.</green> <1> <2>", plan.Name,
			chat.Button(game.T("Start it now"), "tournament", "start", plan.Name), chat.Button(game.T("Cancel it"), "tournament", "cancel", plan.Name)))
	}
	return err
}

// CompleteCreate suggests the next word of [Commands.Create].
func CompleteCreate(call game.Call) []string {
	switch args := call.Args(); {
	case len(args) == 1:
		return formats()
	case len(args) == 2:
		return nil
	case strings.EqualFold(args[0], string(tournament.Swiss)):
		return []string{"3+2", "5+3", "10+0", "3", "5", "7", "+10", "20:00", unratedWord}
	}
	return []string{"3+2", "5+3", "10+0", "30", "60", "90", "+10", "20:00", unratedWord}
}

// Join enters the sender, who can be in one tournament at a time.
func (c *Commands) Join(call game.Call) error {
	sender := call.Sender()
	name, err := c.chosen(call)
	if err != nil {
		return err
	}
	if own, found := c.own(call); found && own != name {
		return game.T("You are in the tournament <0>, and can be in only one at a time. <1>", own, chat.Button(game.T("Leave it"), "tournament", "leave"))
	}
	return c.update(call, name, func(r *Room, tx game.Tx) error {
		// Joining may take them to a board at once.
		if r.Started && sender.Hindrance != "" || sender.Hindrance == game.WrongWorld {
			return sender.Hindrance.Refusal()
		}
		return r.join(tx, sender.Player)
	})
}

// Entrants returns the players who are in any tournament.
func (c *Commands) Entrants(call game.Call) (players []game.PlayerID) {
	for _, name := range c.kind.Names(call) {
		// One that has ended meanwhile has nobody in it.
		_ = c.kind.Read(call, name, func(r *Room, _ game.RoomView) error {
			for _, e := range r.Field.Entrants {
				if !e.Withdrawn {
					players = append(players, e.ID)
				}
			}
			return nil
		})
	}
	return players
}

// Leave withdraws the sender from their tournament.
func (c *Commands) Leave(call game.Call) error {
	name, found := c.own(call)
	if !found {
		return errNotIn()
	}
	return c.update(call, name, func(r *Room, tx game.Tx) error { return r.leave(tx, call.Sender().ID) })
}

// Start begins a tournament ahead of its time.
func (c *Commands) Start(call game.Call) error {
	name, err := c.chosen(call)
	if err != nil {
		return err
	}
	if err = c.update(call, name, (*Room).startNow); err == nil && !call.Sender().IsPlayer() {
		call.Reply(game.T("The tournament <0> has started.", name))
	}
	return err
}

// Cancel ends a tournament with no result.
func (c *Commands) Cancel(call game.Call) error {
	name, err := c.chosen(call)
	if err != nil {
		return err
	}
	err = c.update(call, name, func(r *Room, tx game.Tx) error {
		r.callOff(tx, game.T("An organiser has cancelled it."))
		return nil
	})
	if err == nil && !call.Sender().IsPlayer() {
		call.Reply(game.T("The tournament <0> is called off.", name))
	}
	return err
}

func (c *Commands) update(call game.Call, name string, change func(*Room, game.Tx) error) error {
	err := c.kind.Update(call, name, func(r *Room, tx game.Tx) error {
		err := change(r, tx)
		if err == nil && !r.ended {
			r.advance(tx)
		}
		return err
	})
	if errors.Is(err, game.ErrNoRoom) {
		return errNotOpen(name)
	}
	return err
}

// chosen returns the open tournament that the sender has named, or else the only one.
func (c *Commands) chosen(call game.Call) (string, error) {
	open, typed := c.kind.Names(call), c.NameArg().Get(call)
	switch name := strings.ToLower(typed); {
	case slices.Contains(open, name):
		return name, nil
	case name != "":
		return "", errNotOpen(typed)
	case len(open) == 0:
		return "", game.T("No tournament is open. <0>", listButton())
	case len(open) > 1:
		return "", game.T("Several tournaments are open, so name one: <0>. <1>", strings.Join(open, ", "), listButton())
	}
	return open[0], nil
}

func errNotOpen(name string) error {
	return game.T("No tournament named <0> is open. <1>", name, listButton())
}

func listButton() game.Text { return chat.Button(game.T("All tournaments"), "tournament", "list") }

// own returns the tournament that the sender is in.
func (c *Commands) own(call game.Call) (name string, found bool) {
	for _, name := range c.kind.Names(call) {
		// One that has ended meanwhile has nobody in it.
		_ = c.kind.Read(call, name, func(r *Room, _ game.RoomView) error {
			found = r.isIn(call.Sender().ID)
			return nil
		})
		if found {
			return name, true
		}
	}
	return "", false
}
