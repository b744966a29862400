package match

import (
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// invitationGap keeps one board from filling everybody's chat.
const invitationGap = 30 * time.Second

// Terms are what a player has asked for in a game. Each may be left open.
type Terms struct {
	Side    *rules.Colour      `json:"side,omitempty"`
	Control *rules.TimeControl `json:"control,omitempty"`
	Board   string             `json:"board,omitempty"`
}

// Prepare sets the position and the time control that the next game starts with.
func (m *Match) Prepare(start rules.Game, control rules.TimeControl) {
	m.Game, m.Clock = start, rules.NewClock(control, start.Turn())
	m.Revision++
}

// NextControl returns the time control of the game that is on, or else of the next one.
func (m *Match) NextControl() rules.TimeControl {
	if m.IsEmpty() {
		return MustParseControl(m.config.Clock)
	}
	return m.Clock.Control
}

// seatAlone seats a player who is to decide the next game's terms, and so must be alone at the board.
func (m *Match) seatAlone(tx game.Tx, player game.Player, t Terms) (rules.Colour, error) {
	for side, s := range m.Seated() {
		if s.ID != player.ID && !m.IsOn() {
			return side, game.T("<0> is waiting for an opponent on this board. <1>", s.Name, chat.Button(game.T("Play them"), "play", tx.Room().Name))
		}
	}
	side, seated := m.SideOf(player.ID)
	if seated && m.IsOn() {
		return side, game.T("Your game has already started.")
	}
	if !seated || t.Side != nil {
		var err error
		if side, err = m.takeSeat(tx, player, t.Side); err != nil {
			return side, err
		}
	}
	if t.Control != nil {
		m.Prepare(m.Game, *t.Control)
	}
	return side, nil
}

// SetClock seats a player if need be, and sets the next game's time control.
func (m *Match) SetClock(tx game.Tx, player game.Player, control rules.TimeControl) error {
	if _, err := m.seatAlone(tx, player, Terms{Control: &control}); err != nil {
		return err
	}
	tx.Tell(player.ID, game.T("<green><0>", chat.DescribeTerms(&m.Game, control)))
	return nil
}

// SetUp seats a player if need be, and sets the position that the next game starts from.
func (m *Match) SetUp(tx game.Tx, player game.Player, start rules.Game) error {
	side, err := m.seatAlone(tx, player, Terms{})
	if err != nil {
		return err
	}
	m.Prepare(start, m.Clock.Control)
	tx.Tell(player.ID, game.T("<green>The position is set up, with <0> to move.", start.Turn()))
	m.remind(tx, side)
	return nil
}

// Invite asks everybody on the server to take the other seat.
func (m *Match) Invite(tx game.Tx, sender game.Sender, t Terms) error {
	side, err := m.seatAlone(tx, sender.Player, t)
	if err != nil {
		return err
	}
	if wait := m.NextInvitation - tx.Clock(); wait > 0 {
		return game.T("Everybody has just been invited to this board. Try again in <0>.", chat.Countdown(wait))
	}
	m.NextInvitation = tx.Clock() + invitationGap
	text := game.T("<gold><0> invites anybody to play chess as <1> on <2>.</gold> <gray><3></gray> <4>",
		sender.Name, side.Other(), tx.Room().Name, chat.DescribeTerms(&m.Game, m.Clock.Control), chat.Button(game.T("Play"), "play", tx.Room().Name))
	worlds := append([]string{sender.Location.World, tx.Server().MainWorld}, tx.Server().Worlds...)
	slices.Sort(worlds)
	for _, world := range slices.Compact(worlds) {
		tx.Emit(game.Broadcast{World: world, Text: text})
	}
	return nil
}

// MustParseControl reads a time control from the settings, which have been checked.
func MustParseControl(text string) rules.TimeControl {
	control, _ := rules.ParseTimeControl(text)
	return control
}
