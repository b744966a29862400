package chesscraft

import (
	"cmp"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

func (c *chess) play(call game.Call) error {
	player, args := call.Sender().Player, call.Args()
	var side *rules.Colour
	if len(args) > 1 {
		if side = new(rules.Colour); side.UnmarshalText([]byte(args[1])) != nil {
			return game.T("<0> is not a side. Choose white or black.", args[1])
		}
	}
	name, err := c.boardToPlayOn(call)
	if err != nil {
		return err
	}
	if c.isMatch(call, name, func(m *match) bool { return !m.isOn() }) {
		if err := c.leaveOthers(call, name, player); err != nil {
			return err
		}
	}
	return c.atOpenMatch(call, name, func(m *match, tx game.Tx) error { return m.sit(tx, player, side) })
}

// boardToPlayOn is the one named, or else the sender's own, or one where somebody waits, or an empty one.
func (c *chess) boardToPlayOn(call game.Call) (string, error) {
	if args := call.Args(); len(args) > 0 {
		return args[0], nil
	}
	player := call.Sender().Player
	name, found := c.findMatch(call, []game.Player{player}, func(m *match) bool {
		return m.isPlaying(player.ID) || !m.isOn() && !m.isEmpty()
	})
	if !found {
		name, found = c.findMatch(call, nil, (*match).isEmpty)
	}
	if !found {
		return "", c.errNoFreeBoard(call)
	}
	return name, nil
}

// hosting runs a command by which its sender, alone at a board, decides on the next game.
func (c *chess) hosting(call game.Call, args []string, change func(*match, game.Tx, terms) error) error {
	t, err := readTerms(args, c.venues(call))
	if err != nil {
		return err
	}
	return c.atFreeMatch(call, t.Board, []game.Player{call.Sender().Player}, func(m *match, tx game.Tx) error { return change(m, tx, t) })
}

func (c *chess) invite(call game.Call) error {
	return c.hosting(call, call.Args(), func(m *match, tx game.Tx, t terms) error { return m.invite(tx, call.Sender(), t) })
}

func (c *chess) playComputer(call game.Call) error {
	player, args := call.Sender().Player, call.Args()
	if len(args) == 0 {
		return c.hosting(call, nil, func(m *match, tx game.Tx, _ terms) error { return m.askTerms(tx, player, computerMenu) })
	}
	level, err := c.house.computer.ParseLevel(args[0])
	if err != nil {
		return err
	}
	return c.hosting(call, args[1:], func(m *match, tx game.Tx, t terms) error { return m.playComputer(tx, player, level, t) })
}

func (c *chess) setClock(call game.Call) error {
	player, args := call.Sender().Player, call.Args()
	if len(args) == 0 {
		return c.hosting(call, nil, func(m *match, tx game.Tx, _ terms) error { return m.askTerms(tx, player, clockMenu) })
	}
	control, err := rules.ParseTimeControl(args[0])
	if err != nil {
		return err
	}
	return c.hosting(call, nil, func(m *match, tx game.Tx, _ terms) error { return m.setClock(tx, player, control) })
}

func (c *chess) setUp(call game.Call) error {
	start, err := rules.FromFEN(strings.Join(call.Args(), " "))
	if err != nil {
		return err
	}
	return c.hosting(call, nil, func(m *match, tx game.Tx, _ terms) error { return m.setUp(tx, call.Sender().Player, start) })
}

// ownMatch makes a command of something that its sender does in their own match.
func (c *chess) ownMatch(do func(*match, game.Tx, game.PlayerID) error) func(game.Call) error {
	return func(call game.Call) error {
		return c.atOwnMatch(call, func(m *match, tx game.Tx) error { return do(m, tx, call.Sender().ID) })
	}
}

func (c *chess) move(call game.Call) error {
	return c.atOwnMatch(call, func(m *match, tx game.Tx) error { return m.typed(tx, call.Sender().ID, call.Args()[0]) })
}

func (c *chess) resign(call game.Call) error {
	confirmed := len(call.Args()) > 0
	if confirmed && !strings.EqualFold(call.Args()[0], "confirm") {
		return game.ErrUsage
	}
	return c.atOwnMatch(call, func(m *match, tx game.Tx) error { return m.resign(tx, call.Sender().ID, confirmed) })
}

func (c *chess) abort(call game.Call) error {
	return c.atMatch(call, call.Args()[0], func(m *match, tx game.Tx) error {
		if m.isEmpty() {
			return game.T("Nobody has a seat at <0>.", tx.Room().Name)
		}
		m.callOff(tx, game.T("<gold>An operator has called the game off, with no result."))
		call.Reply(game.T("The board <0> is free.", tx.Room().Name))
		return nil
	})
}

func (c *chess) watch(call game.Call) error {
	player := call.Sender().Player
	name, found := strings.Join(call.Args(), ""), len(call.Args()) > 0
	if !found {
		if name, found = c.findMatch(call, nil, (*match).isOn); !found {
			return game.T("Nobody is playing chess just now.")
		}
	} else if named, err := call.Players(name); err == nil && !slices.Contains(c.venues(call), strings.ToLower(name)) {
		if name, found = c.boardOf(call, named[0].ID); !found {
			return game.T("<0> is not playing chess.", named[0].Name)
		}
	}
	if c.isMatch(call, name, (*match).isOn) {
		if err := c.leaveOthers(call, name, player); err != nil {
			return err
		}
	}
	return c.atMatch(call, name, unlessSuspended(func(m *match, tx game.Tx) error { return m.watch(tx, player) }))
}

func (c *chess) view(call game.Call) error {
	name, found := c.ownBoard(call)
	if !found {
		if name, found = c.boardUnder(call); !found {
			return errNoView()
		}
	}
	if c.isTable(call, name) {
		return c.atTable(call, name, func(r *tableRoom, tx game.Tx) error { return r.view(tx, call.Sender().ID) })
	}
	return c.atBoard(call, name, func(r *boardRoom, tx game.Tx) error { return r.view(tx, call.Sender()) })
}

func (c *chess) fen(call game.Call) error {
	name, found := c.boardMeant(call)
	if !found {
		return game.T("Say which board: /chess fen \\<board>. <0>", c.listBoards(call))
	}
	return c.atMatch(call, name, func(m *match, _ game.Tx) error {
		call.Reply(game.Clipboard(game.Plain(m.Game.FEN()), m.Game.FEN()))
		return nil
	})
}

// list shows the boards in use, and counts the others.
func (c *chess) list(call game.Call) error {
	var free []string
	for _, name := range c.venues(call) {
		// A board that is closed or has just gone is of no use to a player.
		_ = c.atOpenMatch(call, name, func(m *match, _ game.Tx) error {
			if m.isEmpty() {
				free = append(free, name)
			} else {
				call.Reply(m.summary(name))
			}
			return nil
		})
	}
	if len(free) == 0 {
		call.Reply(game.T("No board is free."))
	} else {
		call.Reply(game.T("<0> free board(s), such as <1>. <2>", len(free), free[0], button(game.T("Take a seat"), "play", free[0])))
	}
	return nil
}

// summary describes a match in which somebody has a seat.
func (m *match) summary(board string) game.Text {
	white, black := m.Seats[rules.White], m.Seats[rules.Black]
	if m.isOn() {
		return game.T("<gold><0></gold>: <1> against <2>, at move <3>. <4>",
			board, white.Name, black.Name, m.Game.MoveNumber(), button(game.T("Watch"), "watch", board))
	}
	return game.T("<gold><0></gold>: <1> wants an opponent. <gray><2></gray> <3>",
		board, cmp.Or(white, black).Name, describeTerms(&m.Game, m.Clock.Control), button(game.T("Play"), "play", board))
}
