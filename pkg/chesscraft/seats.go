package chesscraft

import (
	"errors"
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// sit gives a player the side they want, or with nil either. One who already has a seat is brought back to it.
func (m *match) sit(tx game.Tx, player game.Player, wanted *rules.Colour) error {
	if own, seated := m.sideOf(player.ID); seated && m.isOn() {
		m.Seats[own].visitor = m.arrival(tx, player)
		m.remind(tx, own)
		return nil
	}
	side, err := m.take(tx, player, wanted)
	switch {
	case err != nil:
		return err
	case m.isOn():
		m.start(tx)
	default:
		m.remind(tx, side)
	}
	return nil
}

// take seats a player without a word.
func (m *match) take(tx game.Tx, player game.Player, wanted *rules.Colour) (rules.Colour, error) {
	side, seated := m.sideOf(player.ID)
	switch {
	case m.isOn():
		return side, m.errOn(tx)
	case wanted != nil:
		side = *wanted
	case !seated && m.Seats[rules.White] != nil:
		side = rules.Black
	}
	if other := m.Seats[side]; other != nil && other.ID != player.ID {
		return side, game.T("<0> has taken <1>. <2> is free.", other.Name, side, side.Other())
	}
	if err := claim(tx, player.ID); err != nil {
		return side, err
	}
	if m.isEmpty() {
		control := m.control()
		if slices.ContainsFunc(m.Lingering, isPlayer(player.ID)) {
			control = m.Clock.Control
		}
		m.lay(rules.Game{}, control)
	}
	arrival := m.arrival(tx, player)
	m.forget(player.ID)
	m.Seats[side] = &seat{visitor: arrival}
	m.Revision++
	return side, nil
}

func (m *match) errOn(tx game.Tx) error {
	return game.T("<0> and <1> are playing on this board. <2>",
		m.Seats[rules.White], m.Seats[rules.Black], button(game.T("Watch"), "watch", tx.Room().Name))
}

func claim(tx game.Tx, player game.PlayerID) error {
	err := tx.Claim(player)
	if taken, ok := errors.AsType[*game.TakenError](err); ok {
		return errElsewhere(taken.By.Name)
	}
	return err
}

func errElsewhere(where string) error {
	return game.T("You are already in a game at <0>. Finish or leave that one first.", where)
}

// arrival begins a visit that is later than any the player is on here.
func (m *match) arrival(tx game.Tx, player game.Player) visitor {
	since := tx.Now().UnixMilli()
	if earlier, found := m.visitOf(player.ID); found {
		since = max(since, earlier.Since+1)
	}
	return visitor{player, since}
}

func (m *match) visitOf(player game.PlayerID) (visitor, bool) {
	if side, seated := m.sideOf(player); seated {
		return m.Seats[side].visitor, true
	}
	others := slices.Concat(m.Spectators, m.Lingering)
	if i := slices.IndexFunc(others, isPlayer(player)); i >= 0 {
		return others[i], true
	}
	return visitor{}, false
}

func isPlayer(player game.PlayerID) func(visitor) bool {
	return func(v visitor) bool { return v.ID == player }
}

// forget takes a player out of every place at the board.
func (m *match) forget(player game.PlayerID) {
	if side, seated := m.sideOf(player); seated {
		m.Seats[side] = nil
	}
	m.Spectators = slices.DeleteFunc(m.Spectators, isPlayer(player))
	m.Lingering = slices.DeleteFunc(m.Lingering, isPlayer(player))
}

// isFreeFor reports whether no game is on, and nobody else has a seat.
func (m *match) isFreeFor(players ...game.Player) bool {
	for _, s := range m.seated() {
		if !slices.ContainsFunc(players, func(p game.Player) bool { return p.ID == s.ID }) {
			return false
		}
	}
	return !m.isOn()
}

func (m *match) start(tx game.Tx) {
	m.Clock, m.Started, m.Takebacks = rules.NewClock(m.Clock.Control, m.Game.Turn()), tx.Now(), 0
	for side, s := range m.seated() {
		m.Seats[side].Menu = noMenu
		tx.Tell(s.ID, game.T("<green>The game has started. You are <0> against <1>, and <2> moves first.",
			side, m.Seats[side.Other()], m.Game.Turn()))
		tx.Tell(s.ID, game.T("<gray><0>", describeTerms(&m.Game, m.Clock.Control)))
		tx.Tell(s.ID, m.howToPlay())
	}
	for _, v := range m.Spectators {
		m.introduce(tx, v.ID)
	}
	sound(tx, startSound, m.audience()...)
	m.beginTurn(tx)
}

func (m *match) howToPlay() game.Text {
	view := button(game.T("View from above"), "view")
	if m.atTable {
		return game.T("<gray>Left-click a piece and then a square, or type /chess move e4. Standing up resigns. <0>", view)
	}
	return game.T("<gray>Click a piece and then a square, or type /chess move e4. Jump twice to fly. <0>", view)
}

// remind tells a seated player how things stand.
func (m *match) remind(tx game.Tx, side rules.Colour) {
	player, board := m.Seats[side].ID, tx.Room().Name
	if m.isOn() {
		tx.Tell(player, game.T("<green>You are <0> against <1> on <2>. It is <3>'s move.",
			side, m.Seats[side.Other()], board, m.Game.Turn()))
		return
	}
	if m.atTable {
		tx.Tell(player, game.T("<green>You are <0>, and waiting for an opponent to take the other chair.", side))
	} else {
		tx.Tell(player, game.T("<green>You are <0>, and waiting for an opponent to type /chess play <1>.", side, board))
	}
	tx.Tell(player, game.T("<0> <1> <2>",
		button(game.T("Invite everybody"), "invite"), button(game.T("Play the computer"), "ai"), button(game.T("Set the clock"), "clock")))
}

// watch makes a spectator of a player.
func (m *match) watch(tx game.Tx, player game.Player) error {
	if _, seated := m.sideOf(player.ID); seated {
		return game.T("You have a seat at this board, so you can't be a spectator.")
	}
	if !m.isOn() {
		return game.T("Nobody is playing on <0>. <1>", tx.Room().Name, button(game.T("Take a seat"), "play", tx.Room().Name))
	}
	if err := claim(tx, player.ID); err != nil {
		return err
	}
	arrival := m.arrival(tx, player)
	m.forget(player.ID)
	m.Spectators = append(m.Spectators, arrival)
	m.introduce(tx, player.ID)
	return nil
}

func (m *match) introduce(tx game.Tx, spectator game.PlayerID) {
	tx.Tell(spectator, game.T("<green>You are watching <0> (White) against <1> (Black). <2> <3>",
		m.Seats[rules.White], m.Seats[rules.Black],
		button(game.T("View from above"), "view"), button(game.T("Leave"), "leave")))
}

// mayStand says why a player can't leave, if they can't.
func (m *match) mayStand(tx game.Tx, player game.PlayerID) error {
	if side, err := m.playing(player); err == nil && tx.Suspended() == nil && m.Seats[side.Other()].Absence != excused {
		return game.T("Your game is still on. To give it up, use /chess resign. <0>", button(game.T("Resign"), "resign"))
	}
	return nil
}

// stand ends a player's visit. It calls off a game whose other player has not come back from a restart, or whose board is suspended.
func (m *match) stand(tx game.Tx, player game.PlayerID) error {
	if err := m.mayStand(tx, player); err != nil {
		return err
	}
	side, seated := m.sideOf(player)
	switch {
	case seated && m.isOn() && tx.Suspended() != nil:
		m.callOff(tx, game.T("<gold><0> has left the suspended game, so it is called off with no result.", m.Seats[side]))
		m.sendHome(tx)
	case seated && m.isOn():
		m.callOffWithout(tx, side.Other())
	case seated:
		m.lay(rules.Game{}, rules.TimeControl{})
		tx.Tell(player, game.T("You have given up your seat."))
	case slices.ContainsFunc(m.Spectators, isPlayer(player)):
		tx.Tell(player, game.T("You have stopped watching."))
	}
	m.forget(player)
	tx.Release(player)
	return nil
}
