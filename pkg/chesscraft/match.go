package chesscraft

import (
	"errors"
	"iter"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	squares = 64
	// lingerTime lets the players look at the final position before they are sent back.
	lingerTime  = 10 * time.Second
	lingerTimer = "linger"
)

// match is two seats and the game between them. It knows squares, and nothing of blocks.
type match struct {
	// Seats is indexed by side. A game is on while both are taken.
	Seats [2]*seat `json:"seats"`
	// Game stays as it ended until somebody sits down for the next.
	Game      rules.Game    `json:"game"`
	Selected  *rules.Square `json:"selected,omitempty"`
	Promoting *promotion    `json:"promoting,omitempty"`
	// Lingering are the players of the game that just ended. They are free to play elsewhere.
	Lingering []seat `json:"lingering,omitempty"`
	// Revision counts the positions that the board has shown.
	Revision int `json:"revision"`
}

type seat struct {
	game.Player
	// Since is when the player's visit to the board began, in Unix milliseconds.
	Since int64 `json:"since"`
}

func errNotSeated() error {
	return game.T("You are not playing. Take a seat with /chess play \\<board>.")
}

func (m *match) handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Choice:
		return m.promote(tx, event.Player.ID, event.Slot)
	case game.Dismissed:
		m.Promoting = nil
	case game.Joined:
		m.remind(tx, event.Player.ID)
	case game.Quit:
		m.quit(tx, event.Player)
	case game.Timer:
		m.Lingering = nil
	}
	return nil
}

func (m *match) isOn() bool { return m.Seats[rules.White] != nil && m.Seats[rules.Black] != nil }

func (m *match) seated() iter.Seq2[rules.Colour, seat] {
	return func(yield func(rules.Colour, seat) bool) {
		for side, s := range m.Seats {
			if s != nil && !yield(rules.Colour(side), *s) {
				return
			}
		}
	}
}

func (m *match) sideOf(player game.PlayerID) (rules.Colour, bool) {
	for side, s := range m.seated() {
		if s.ID == player {
			return side, true
		}
	}
	return 0, false
}

// sit gives a player the first free seat among sides. One who already has a seat is brought back to it.
func (m *match) sit(tx game.Tx, player game.Player, sides []rules.Colour) error {
	taken := seat{player, tx.Now().UnixMilli()}
	if own, seated := m.sideOf(player.ID); seated {
		taken.Since = max(taken.Since, m.Seats[own].Since+1)
		if m.isOn() || slices.Contains(sides, own) {
			m.Seats[own] = &taken
			m.remind(tx, player.ID)
			return nil
		}
		m.Seats[own] = nil
	}
	free := slices.IndexFunc(sides, func(side rules.Colour) bool { return m.Seats[side] == nil })
	switch {
	case m.isOn():
		return game.T("<0> and <1> are playing on this board.", m.Seats[rules.White].Name, m.Seats[rules.Black].Name)
	case free < 0:
		return game.T("<0> has taken <1>. <2> is free.", m.Seats[sides[0]].Name, sides[0], sides[0].Other())
	}
	if err := claim(tx, player.ID); err != nil {
		return err
	}
	m.stopLingering(player.ID)
	m.Seats[sides[free]] = &taken
	m.Game = rules.Game{}
	m.Revision++
	if !m.isOn() {
		m.remind(tx, player.ID)
		return nil
	}
	for side, s := range m.seated() {
		tx.Tell(s.ID, game.T("<green>The game has started. You are <0> against <1>, and White moves first.", side, m.Seats[side.Other()].Name))
		tx.Tell(s.ID, game.T("<gray>Click a piece and then a square, or type /chess move e4. Jump twice to fly."))
	}
	return nil
}

func claim(tx game.Tx, player game.PlayerID) error {
	err := tx.Claim(player)
	if taken, ok := errors.AsType[*game.TakenError](err); ok {
		return game.T("You are already in a game at <0>. Finish or leave that one first.", taken.By.Name)
	}
	return err
}

// remind tells a seated player how things stand.
func (m *match) remind(tx game.Tx, player game.PlayerID) {
	side, _ := m.sideOf(player)
	if !m.isOn() {
		tx.Tell(player, game.T("<green>You are <0>, and waiting for an opponent to type /chess play <1>.", side, tx.Room().Name))
		return
	}
	tx.Tell(player, game.T("<green>You are <0> against <1> on <2>. It is <3>'s move.",
		side, m.Seats[side.Other()].Name, tx.Room().Name, m.Game.Turn()))
}

// quit frees a waiting player's seat, and keeps that of one whose game is on.
func (m *match) quit(tx game.Tx, player game.PlayerID) {
	if side, seated := m.sideOf(player); seated && m.isOn() {
		tx.Tell(m.Seats[side.Other()].ID, game.T("<yellow><0> is offline. The game waits for them.", m.Seats[side].Name))
	} else {
		m.stand(tx, player)
	}
}

// stand ends the visit of a player whose game is not on.
func (m *match) stand(tx game.Tx, player game.PlayerID) {
	m.stopLingering(player)
	if side, seated := m.sideOf(player); seated && !m.isOn() {
		m.Seats[side] = nil
		tx.Release(player)
		tx.Tell(player, game.T("You have given up your seat."))
	}
}

func (m *match) stopLingering(player game.PlayerID) {
	m.Lingering = slices.DeleteFunc(m.Lingering, func(s seat) bool { return s.ID == player })
}

func (m *match) resign(tx game.Tx, player game.PlayerID) {
	side, seated := m.sideOf(player)
	if !seated || !m.isOn() {
		m.stand(tx, player)
		return
	}
	winner := side.Other()
	m.finish(tx, game.T("<gold><0> wins", winner),
		game.T("<gold><0> resigns. <1> wins as <2>, <3>.", m.Seats[side].Name, m.Seats[winner].Name, winner, score(winner)))
}

func (m *match) conclude(tx game.Tx, outcome rules.Outcome) {
	if outcome.Drawn() {
		m.finish(tx, game.T("<gold>Draw"), game.T("<gold>The game is drawn by <0>, 1/2-1/2.", outcome.Ending))
		return
	}
	winner := outcome.Winner
	m.finish(tx, game.T("<gold>Checkmate"),
		game.T("<gold>Checkmate! <0> wins as <1>, <2>.", m.Seats[winner].Name, winner, score(winner)))
}

func (m *match) finish(tx game.Tx, title, result game.Text) {
	for _, s := range m.seated() {
		tx.Emit(game.Say{Player: s.ID, Place: game.Title, Text: title})
		tx.Tell(s.ID, result)
		tx.Tell(s.ID, game.T("<gray>Play again with /chess play <0>, or step off with /chess leave.", tx.Room().Name))
		tx.Release(s.ID)
		m.Lingering = append(m.Lingering, s)
	}
	m.Seats, m.Selected, m.Promoting = [2]*seat{}, nil, nil
	tx.After(lingerTimer, lingerTime)
}

func score(winner rules.Colour) string {
	if winner == rules.White {
		return "1-0"
	}
	return "0-1"
}
