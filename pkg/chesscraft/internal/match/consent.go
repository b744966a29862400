package match

import (
	"cmp"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	holdTimer = "hold"
	// maxShown is how many players a board remembers having shown its terms to.
	maxShown = 32
)

// Suits reports whether the next game is on the terms that a player asks for, and otherwise on the usual ones.
func (m *Match) Suits(t Terms) bool {
	control := cmp.Or(t.Control, new(m.UsualControl()))
	return chat.StartsAsUsual(&m.Game) && m.Unrated == t.Unrated && m.Clock.Control.String() == control.String()
}

// JoinButton takes the free seat, on the terms as they are now. It belongs beside [Match.DescribeTerms].
func (m *Match) JoinButton(label game.Text, board string) game.Text {
	words := []string{"play", board}
	if control := m.Clock.Control.String(); control != m.UsualControl().String() {
		words = append(words, control)
	}
	if m.Unrated {
		words = append(words, "unrated")
	}
	return chat.Button(label, words...)
}

func (m *Match) showTerms(tx game.Tx, player game.PlayerID) {
	if !m.HasShown(player) {
		m.Shown = append(m.Shown[max(len(m.Shown)-maxShown+1, 0):], player)
	}
	host := m.Host().Name
	tx.Tell(player, game.T("<gold><0> is waiting at <1>, on these terms:</gold> <2> <3> <4>", host, tx.Room().Name, m.DescribeTerms(),
		chat.Button(game.T("Accept"), "accept", host), chat.Button(game.T("Another board"), "play")))
}

// HasShown reports whether a player has been shown the terms on which somebody waits here.
func (m *Match) HasShown(player game.PlayerID) bool { return slices.Contains(m.Shown, player) }

// AcceptTerms starts the game whose terms a player has been shown. If they have changed since, it shows them again.
func (m *Match) AcceptTerms(tx game.Tx, player game.Player) error {
	if !m.HasShown(player.ID) || !m.IsOpenTo(player.ID, nil) {
		return m.Sit(tx, player, Terms{})
	}
	return m.join(tx, player)
}

// DeclineTerms forgets that a player has been shown the terms.
func (m *Match) DeclineTerms(tx game.Tx, player game.PlayerID) {
	m.Shown = slices.DeleteFunc(m.Shown, func(each game.PlayerID) bool { return each == player })
	tx.Tell(player, game.T("You have declined those terms."))
}

// Hold seats a player, and keeps the other seat for a guest for some time.
func (m *Match) Hold(tx game.Tx, host, guest game.Player, t Terms, start rules.Game, lasting time.Duration) error {
	if _, err := m.seatAlone(tx, host, t); err != nil {
		return err
	}
	m.Prepare(start, m.Clock.Control)
	m.Guest, m.QueueFirst = &guest, true
	tx.After(holdTimer, lasting)
	return nil
}

// EndHold frees a board that is held for a guest.
func (m *Match) EndHold(tx game.Tx) error {
	if m.Guest == nil {
		return nil
	}
	return m.Leave(tx, m.Host().ID)
}

// IsReserved reports whether the board is free, but goes to those who are queuing for one.
func (m *Match) IsReserved(queuing bool) bool { return m.isWanted(queuing) && m.IsEmpty() }

// isWanted reports whether somebody who is queuing could be given this board.
func (m *Match) isWanted(queuing bool) bool { return queuing && !m.Options.Private && !m.Spare }

// CheckQueue refuses a board that is reserved. Anything that takes a seat calls it first, but for the queue itself.
func (m *Match) CheckQueue(tx game.Tx) error {
	if m.IsReserved(tx.HasRoom(m.config.Queue)) {
		return ErrQueue()
	}
	return nil
}

// ErrQueue is the refusal for somebody who would get a board ahead of those who wait for one.
func ErrQueue() error {
	return game.T("Others are waiting for a board, and come first. <0>", chat.Button(game.T("Join the queue"), "play"))
}
