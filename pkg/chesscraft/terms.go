package chesscraft

import (
	"slices"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// invitationGap keeps one board from filling everybody's chat.
const invitationGap = 30 * time.Second

// terms are what a player has asked of a game. Each may be left open.
type terms struct {
	Side    *rules.Colour      `json:"side,omitempty"`
	Control *rules.TimeControl `json:"control,omitempty"`
	Board   string             `json:"board,omitempty"`
}

// readTerms reads a side, a time control and one of boards, in any order.
func readTerms(args, boards []string) (t terms, err error) {
	for _, arg := range args {
		var side rules.Colour
		control, controlErr := rules.ParseTimeControl(arg)
		switch {
		case side.UnmarshalText([]byte(arg)) == nil:
			t.Side = &side
		case slices.Contains(boards, strings.ToLower(arg)):
			t.Board = strings.ToLower(arg)
		case controlErr == nil:
			t.Control = &control
		case strings.ContainsAny(arg, "/+") || '0' <= arg[0] && arg[0] <= '9':
			return t, controlErr
		default:
			return t, game.T("<0> is not a side, a clock or a board. Write white or black, a clock such as 10 or 5+3, or a board's name.", arg)
		}
	}
	return t, nil
}

// lay sets the position and the time control that the next game starts with.
func (m *match) lay(start rules.Game, control rules.TimeControl) {
	m.Game, m.Clock = start, rules.NewClock(control, start.Turn())
	m.Revision++
}

// control returns the time control of the game that is on, or else of the next.
func (m *match) control() rules.TimeControl {
	if m.isEmpty() {
		return checkedControl(m.house.clock)
	}
	return m.Clock.Control
}

// host seats a player who is to decide the next game's terms, and so must be alone at the board.
func (m *match) host(tx game.Tx, player game.Player, t terms) (rules.Colour, error) {
	for side, s := range m.seated() {
		if s.ID != player.ID && !m.isOn() {
			return side, game.T("<0> is waiting for an opponent on this board. <1>", s.Name, button(game.T("Play them"), "play", tx.Room().Name))
		}
	}
	side, seated := m.sideOf(player.ID)
	if seated && m.isOn() {
		return side, game.T("Your game has already started.")
	}
	if !seated || t.Side != nil {
		var err error
		if side, err = m.take(tx, player, t.Side); err != nil {
			return side, err
		}
	}
	if t.Control != nil {
		m.lay(m.Game, *t.Control)
	}
	return side, nil
}

func (m *match) setClock(tx game.Tx, player game.Player, control rules.TimeControl) error {
	if _, err := m.host(tx, player, terms{Control: &control}); err != nil {
		return err
	}
	tx.Tell(player.ID, game.T("<green><0>", describeTerms(&m.Game, control)))
	return nil
}

func (m *match) setUp(tx game.Tx, player game.Player, start rules.Game) error {
	side, err := m.host(tx, player, terms{})
	if err != nil {
		return err
	}
	m.lay(start, m.Clock.Control)
	tx.Tell(player.ID, game.T("<green>The position is set up, with <0> to move.", start.Turn()))
	m.remind(tx, side)
	return nil
}

// invite asks everybody on the server to take the other seat.
func (m *match) invite(tx game.Tx, sender game.Sender, t terms) error {
	side, err := m.host(tx, sender.Player, t)
	if err != nil {
		return err
	}
	if wait := m.NextInvitation - tx.Clock(); wait > 0 {
		return game.T("Everybody has just been invited to this board. Try again in <0>.", onClock(wait))
	}
	m.NextInvitation = tx.Clock() + invitationGap
	text := game.T("<gold><0> invites anybody to play chess as <1> on <2>.</gold> <gray><3></gray> <4>",
		sender.Name, side.Other(), tx.Room().Name, describeTerms(&m.Game, m.Clock.Control), button(game.T("Play"), "play", tx.Room().Name))
	worlds := append([]string{sender.Location.World, tx.Server().MainWorld}, tx.Server().Worlds...)
	slices.Sort(worlds)
	for _, world := range slices.Compact(worlds) {
		tx.Emit(game.Broadcast{World: world, Text: text})
	}
	return nil
}

func describeTerms(g *rules.Game, control rules.TimeControl) game.Text {
	if startsAsUsual(g) {
		return describeControl(control)
	}
	return game.T("<0> The game starts from a set position, and is not rated.", describeControl(control))
}

func startsAsUsual(g *rules.Game) bool {
	start := g.Start()
	return start.FEN() == new(rules.Game).FEN()
}
