package match

import (
	"cmp"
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
	Unrated bool               `json:"unrated,omitempty"`
}

// Options are what an operator has decided for one board or table.
type Options struct {
	// Clock is its usual time control, in place of the server's.
	Clock *rules.TimeControl `json:"clock,omitempty"`
	// NoComputer keeps it for games between people.
	NoComputer bool `json:"no_computer,omitempty"`
	// Private keeps it from being found for anybody who has not named it, and is not at it.
	Private bool `json:"private,omitempty"`
}

// Prepare sets the position and the time control that the next game starts with.
func (m *Match) Prepare(start rules.Game, control rules.TimeControl) {
	m.Game, m.Clock, m.Shown, m.Ended = start, rules.NewClock(control, start.Turn()), nil, nil
	m.Revision++
}

// NextControl returns the time control of the game that is on, or else of the next one.
func (m *Match) NextControl() rules.TimeControl {
	if m.IsEmpty() {
		return m.UsualControl()
	}
	return m.Clock.Control
}

// UsualControl returns the time control of a game here whose players choose none.
func (m *Match) UsualControl() rules.TimeControl {
	if m.Options.Clock != nil {
		return *m.Options.Clock
	}
	return MustParseControl(m.config.Clock)
}

// DescribeTerms explains the terms on which somebody waits for an opponent.
func (m *Match) DescribeTerms() game.Text {
	return chat.DescribeTerms(&m.Game, m.Clock, !m.Unrated)
}

// seatAlone seats a player who is to decide the next game's terms, and so must be alone at the board.
func (m *Match) seatAlone(tx game.Tx, player game.Player, t Terms) (rules.Colour, error) {
	side, seated := m.SideOf(player.ID)
	switch {
	case seated && m.IsOn():
		return side, game.T("Your game has already started.")
	case m.IsFreeFor(player):
	case m.IsOpenTo(player.ID, nil):
		return side, game.T("<0> is waiting for an opponent on this board. <1>", m.Host().Name, chat.Button(game.T("Play them"), "play", tx.Room().Name))
	default:
		return side, m.mayJoin(tx, player.ID, nil)
	}
	m.endStudy(tx)
	if !seated || t.Side != nil {
		side = *cmp.Or(t.Side, new(rules.White))
		if err := m.takeSeat(tx, player, side); err != nil {
			return side, err
		}
	}
	if t.Control != nil || t.Unrated {
		m.Prepare(m.Game, *cmp.Or(t.Control, &m.Clock.Control))
	}
	m.Unrated = m.Unrated || t.Unrated
	m.Guest = nil
	tx.Cancel(holdTimer)
	m.restartWait(tx)
	return side, nil
}

// SetClock seats a player if need be, and sets the next game's time control.
func (m *Match) SetClock(tx game.Tx, player game.Player, control rules.TimeControl) error {
	if _, err := m.seatAlone(tx, player, Terms{Control: &control}); err != nil {
		return err
	}
	tx.Tell(player.ID, game.T("<green><0>", m.DescribeTerms()))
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
		sender.Name, side.Other(), tx.Room().Name, m.DescribeTerms(), m.JoinButton(game.T("Play"), tx.Room().Name))
	chat.Broadcast(tx, text, sender.Location.World)
	return nil
}

// MustParseControl reads a time control from the settings, which have been checked.
func MustParseControl(text string) rules.TimeControl {
	control, _ := rules.ParseTimeControl(text)
	return control
}
