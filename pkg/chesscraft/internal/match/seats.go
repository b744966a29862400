package match

import (
	"cmp"
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
)

// Sit gives a player a seat, on any terms that they ask for. One who already has a seat is brought back to it.
// If somebody waits there on terms that are neither the usual ones nor those asked for, it only shows them.
func (m *Match) Sit(tx game.Tx, player game.Player, t Terms) error {
	if own, seated := m.SideOf(player.ID); seated && m.IsOn() {
		m.Seats[own].Visitor = m.arrival(tx, player)
		m.remind(tx, own)
		return nil
	}
	if m.IsFreeFor(player) {
		side, err := m.seatAlone(tx, player, Terms{Side: cmp.Or(t.Side, m.ownSide(player.ID)), Control: t.Control, Unrated: t.Unrated})
		if err == nil {
			m.remind(tx, side)
		}
		return err
	}
	if err := m.mayJoin(tx, player.ID, t.Side); err != nil {
		return err
	}
	if !m.Suits(t) {
		m.showTerms(tx, player.ID)
		return nil
	}
	return m.join(tx, player)
}

func (m *Match) ownSide(player game.PlayerID) *rules.Colour {
	if side, seated := m.SideOf(player); seated {
		return &side
	}
	return nil
}

// mayJoin says why a player can't take the seat opposite somebody, if they can't.
func (m *Match) mayJoin(tx game.Tx, player game.PlayerID, wanted *rules.Colour) error {
	switch {
	case m.IsOn():
		return m.errGameOn(tx)
	case m.IsStudied():
		return m.errStudied(tx)
	case m.Guest != nil && m.Guest.ID != player:
		return game.T("This board is held for a rematch between <0> and <1>.", m.Host().Name, m.Guest.Name)
	case wanted != nil && m.Seats[*wanted] != nil:
		return game.T("<0> has taken <1>. <2> is free.", m.Seats[*wanted].Name, *wanted, wanted.Other())
	}
	return nil
}

// IsOpenTo reports whether somebody waits for an opponent here, and a player could be it.
func (m *Match) IsOpenTo(player game.PlayerID, wanted *rules.Colour) bool {
	return !m.IsEmpty() && !m.IsBusy() && (m.Guest == nil || m.Guest.ID == player) && (wanted == nil || m.Seats[*wanted] == nil)
}

// join seats a player opposite the one who waits, and starts their game.
func (m *Match) join(tx game.Tx, player game.Player) error {
	if err := m.takeSeat(tx, player, rules.Colour(slices.Index(m.Seats[:], nil))); err != nil {
		return err
	}
	m.start(tx)
	return nil
}

// takeSeat seats a player at a free side, and tells nobody.
func (m *Match) takeSeat(tx game.Tx, player game.Player, side rules.Colour) error {
	if err := lobby.Claim(tx, player.ID, ErrElsewhere); err != nil {
		return err
	}
	if m.IsEmpty() {
		m.Prepare(rules.Game{}, m.UsualControl())
		m.Unrated, m.OverLimit, m.QueueFirst = false, false, false
	}
	arrival := m.arrival(tx, player)
	m.remove(player.ID)
	m.Seats[side] = &Seat{Visitor: arrival}
	m.Revision++
	return nil
}

func (r *Roster) errGameOn(tx game.Tx) error {
	return game.T("<0> and <1> are playing on this board. <2>",
		r.Seats[rules.White], r.Seats[rules.Black], chat.Button(game.T("Watch"), "watch", tx.Room().Name))
}

// ErrElsewhere is the refusal for a player who is in a game in another room.
func ErrElsewhere(where string) error {
	return game.T("You are already in a game at <0>. Finish or leave that one first.", where)
}

// remind tells a seated player how things stand.
func (m *Match) remind(tx game.Tx, side rules.Colour) {
	player, board := m.Seats[side].ID, tx.Room().Name
	if m.IsOn() {
		tx.Tell(player, game.T("<green>You are <0> against <1> on <2>. It is <3>'s move.",
			side, m.Seats[side.Other()], board, m.Game.Turn()))
		return
	}
	tx.Tell(player, m.venue.Waiting(side, board))
	tx.Tell(player, game.T("<0> <1> <2>",
		chat.Button(game.T("Invite everybody"), "invite"), chat.Button(game.T("Play the computer"), "ai"), chat.Button(game.T("Set the clock"), "clock")))
}

// Watch makes a player a spectator of the game that is on.
func (m *Match) Watch(tx game.Tx, player game.Player) error {
	if _, seated := m.SideOf(player.ID); seated {
		return game.T("You have a seat at this board, so you can't be a spectator.")
	}
	if !m.IsBusy() {
		return game.T("Nobody is playing on <0>. <1>", tx.Room().Name, chat.Button(game.T("Take a seat"), "play", tx.Room().Name))
	}
	if err := lobby.Claim(tx, player.ID, ErrElsewhere); err != nil {
		return err
	}
	arrival := m.arrival(tx, player)
	m.remove(player.ID)
	m.Spectators.Add(arrival)
	m.introduce(tx, player.ID)
	return nil
}

func (m *Match) introduce(tx game.Tx, spectator game.PlayerID) {
	view, leave := chat.Button(game.T("View from above"), "view"), chat.Button(game.T("Leave"), "leave")
	if m.IsStudied() {
		tx.Tell(spectator, game.T("<green>You are watching. <0> <1> <2>", m.Study.Title(m.Host()), view, leave))
		return
	}
	tx.Tell(spectator, game.T("<green>You are watching <0> (White) against <1> (Black). <2> <3>", m.Seats[rules.White], m.Seats[rules.Black], view, leave))
}

// playing returns the side of a player whose game is on.
func (m *Match) playing(player game.PlayerID) (rules.Colour, error) {
	side, seated := m.SideOf(player)
	switch {
	case !seated:
		return side, ErrNotSeated()
	case m.IsStudied():
		return side, game.T("That is only for a game against an opponent.")
	case !m.IsOn():
		return side, game.T("The game starts when somebody takes <0>.", side.Other())
	}
	return side, nil
}

// MayLeave says why a player can't leave, if they can't.
func (m *Match) MayLeave(tx game.Tx, player game.PlayerID) error {
	side, err := m.playing(player)
	resign := chat.Button(game.T("Resign"), "resign")
	switch {
	case err != nil || m.mayWalkAway(tx, side):
		return nil //nolint:nilerr // One who is not playing may leave.
	case m.Origin.Tournament != "":
		return game.T("Your game is still on. To give it up, use /chess resign. <0>", resign)
	case m.isOpening():
		return nil
	}
	return game.T("Your game is still on. Give it up with /chess resign, or put it off with /chess adjourn. <0> <1>",
		resign, chat.Button(game.T("Adjourn"), "adjourn"))
}

// Leave frees a player's seat, ends their study or stops their watching. It aborts a game in its opening moves,
// and adjourns one whose other player is idle or away, or whose board is suspended.
func (m *Match) Leave(tx game.Tx, player game.PlayerID) error {
	if err := m.MayLeave(tx, player); err != nil {
		return err
	}
	side, seated := m.SideOf(player)
	switch {
	case seated && m.IsOn() && m.mayWalkAway(tx, side):
		m.walkAway(tx, side)
	case seated && m.IsOn():
		m.interrupt(tx, blame(side, game.T("<0> has left.", side), game.T("You have left.")))
	case seated:
		m.endStudy(tx)
		m.Prepare(rules.Game{}, rules.TimeControl{})
		m.Guest, m.Wait = nil, nil
		tx.Cancel(idleTimer)
		tx.Cancel(holdTimer)
		tx.Tell(player, game.T("You have given up your seat."))
		if len(m.Spectators) > 0 {
			tx.After(lingerTimer, lingerTime)
		}
	case m.Spectators.Has(player):
		tx.Tell(player, game.T("You have stopped watching."))
	}
	m.remove(player)
	tx.Release(player)
	return nil
}
