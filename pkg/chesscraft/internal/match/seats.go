package match

import (
	"cmp"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
)

// Sit gives a player the side they want, or with nil either. One who already has a seat is brought back to it.
func (m *Match) Sit(tx game.Tx, player game.Player, wanted *rules.Colour) error {
	if own, seated := m.SideOf(player.ID); seated && m.IsOn() {
		m.Seats[own].Visitor = m.arrival(tx, player)
		m.remind(tx, own)
		return nil
	}
	side, err := m.takeSeat(tx, player, wanted)
	switch {
	case err != nil:
		return err
	case m.IsOn():
		m.start(tx)
	default:
		m.remind(tx, side)
	}
	return nil
}

// takeSeat seats a player, and tells nobody.
func (m *Match) takeSeat(tx game.Tx, player game.Player, wanted *rules.Colour) (rules.Colour, error) {
	side, seated := m.SideOf(player.ID)
	switch {
	case m.IsOn():
		return side, m.errGameOn(tx)
	case wanted != nil:
		side = *wanted
	case !seated && m.Seats[rules.White] != nil:
		side = rules.Black
	}
	if other := m.Seats[side]; other != nil && other.ID != player.ID {
		return side, game.T("<0> has taken <1>. <2> is free.", other.Name, side, side.Other())
	}
	if err := lobby.Claim(tx, player.ID, ErrElsewhere); err != nil {
		return side, err
	}
	if m.IsEmpty() {
		control := m.NextControl()
		if m.Lingering.Has(player.ID) {
			control = m.Clock.Control
		}
		m.Prepare(rules.Game{}, control)
	}
	arrival := m.arrival(tx, player)
	m.remove(player.ID)
	m.Seats[side] = &Seat{Visitor: arrival}
	m.Revision++
	return side, nil
}

func (r *Roster) errGameOn(tx game.Tx) error {
	return game.T("<0> and <1> are playing on this board. <2>",
		r.Seats[rules.White], r.Seats[rules.Black], chat.Button(game.T("Watch"), "watch", tx.Room().Name))
}

// ErrElsewhere is the refusal for a player who is in a game in another room.
func ErrElsewhere(where string) error {
	return game.T("You are already in a game at <0>. Finish or leave that one first.", where)
}

// Pair seats two players who have agreed on a game, and starts it. The terms are the first one's, and must have a
// time control.
func (m *Match) Pair(tx game.Tx, first, second game.Player, t Terms, start rules.Game) error {
	if !tx.Online(first.ID) {
		return game.T("<0> is no longer online.", first.Name)
	}
	side := cmp.Or(t.Side, new(rules.Colour(tx.Rand().IntN(2))))
	m.remove(second.ID)
	if _, err := m.takeSeat(tx, first, side); err != nil {
		return err
	}
	if _, err := m.takeSeat(tx, second, nil); err != nil {
		return err
	}
	m.Prepare(start, *t.Control)
	m.start(tx)
	return nil
}

func (m *Match) start(tx game.Tx) {
	m.Clock, m.Started, m.Takebacks = rules.NewClock(m.Clock.Control, m.Game.Turn()), tx.Now(), 0
	for side, s := range m.Seated() {
		m.Seats[side].Menu = NoMenu
		tx.Tell(s.ID, game.T("<green>The game has started. You are <0> against <1>, and <2> moves first.",
			side, m.Seats[side.Other()], m.Game.Turn()))
		tx.Tell(s.ID, game.T("<gray><0>", chat.DescribeTerms(&m.Game, m.Clock.Control)))
		tx.Tell(s.ID, m.venue.HowToPlay())
	}
	for _, v := range m.Spectators {
		m.introduce(tx, v.ID)
	}
	chat.Sound(tx, chat.StartSound, m.audience()...)
	m.beginTurn(tx)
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
	if !m.IsOn() {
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

func (r *Roster) introduce(tx game.Tx, spectator game.PlayerID) {
	tx.Tell(spectator, game.T("<green>You are watching <0> (White) against <1> (Black). <2> <3>",
		r.Seats[rules.White], r.Seats[rules.Black],
		chat.Button(game.T("View from above"), "view"), chat.Button(game.T("Leave"), "leave")))
}

// MayLeave says why a player can't leave, if they can't.
func (r *Roster) MayLeave(tx game.Tx, player game.PlayerID) error {
	if side, err := r.playing(player); err == nil && tx.Suspended() == nil && r.Seats[side.Other()].Absence != Excused {
		return game.T("Your game is still on. To give it up, use /chess resign. <0>", chat.Button(game.T("Resign"), "resign"))
	}
	return nil
}

// Leave frees a player's seat or stops their watching. It calls off a game whose other player has not come back
// from a restart, or whose board is suspended.
func (m *Match) Leave(tx game.Tx, player game.PlayerID) error {
	if err := m.MayLeave(tx, player); err != nil {
		return err
	}
	side, seated := m.SideOf(player)
	switch {
	case seated && m.IsOn() && tx.Suspended() != nil:
		m.CallOff(tx, game.T("<gold><0> has left the suspended game, so it is called off with no result.", m.Seats[side]))
		m.SendHome(tx)
	case seated && m.IsOn():
		m.callOffWithout(tx, side.Other())
	case seated:
		m.Prepare(rules.Game{}, rules.TimeControl{})
		tx.Tell(player, game.T("You have given up your seat."))
	case m.Spectators.Has(player):
		tx.Tell(player, game.T("You have stopped watching."))
	}
	m.remove(player)
	tx.Release(player)
	return nil
}
