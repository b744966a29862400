package match

import (
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	// lingerTime lets the players look at the final position before they are sent back.
	lingerTime  = 10 * time.Second
	lingerTimer = "linger"
)

// Resign gives up a game, once that is confirmed, or else a seat.
func (m *Match) Resign(tx game.Tx, player game.PlayerID, confirmed bool) error {
	side, seated := m.SideOf(player)
	switch {
	case !seated:
		return ErrNotSeated()
	case !m.IsOn() || m.isOpening() && m.Origin.Tournament == "":
		return m.Leave(tx, player)
	case !confirmed:
		tx.Tell(player, game.T("<yellow>Give up the game against <0>? Type /chess resign confirm. <1>",
			m.Seats[side.Other()], chat.Button(game.T("Yes, resign"), "resign confirm")))
		return nil
	}
	return m.forfeit(tx, blame(side, game.T("<0> has resigned.", side), game.T("You have resigned.")), m.Game.Resign)
}

// forfeit ends the game against the side that is to blame with one of the rules' endings, or in the opening aborts it.
func (m *Match) forfeit(tx game.Tx, why cause, end func(rules.Colour) error) error {
	if m.isOpening() {
		m.interrupt(tx, why)
		return nil
	}
	return m.endBy(tx, end(rules.Colour(slices.Index(why.blamed[:], true))))
}

// endBy concludes a game that the rules have just been asked to end, unless they refused.
func (m *Match) endBy(tx game.Tx, refusal error) error {
	if refusal != nil {
		return refusal
	}
	outcome, _ := m.Game.Outcome()
	title, verdict := m.verdict(outcome)
	for _, player := range m.Audience() {
		tx.Emit(game.Say{Player: player, Place: game.Title, Text: title})
		tx.Tell(player, verdict)
		if !outcome.Drawn() && player == m.Seats[outcome.Winner].ID {
			chat.Sound(tx, chat.WinSound, player)
		} else {
			chat.Sound(tx, chat.EndSound, player)
		}
	}
	for _, s := range m.Seated() {
		if m.Origin.Tournament == "" {
			tx.Tell(s.ID, game.T("<0> <1> <2> <3>", chat.Button(game.T("Play again"), "rematch"),
				chat.Button(game.T("Your record"), "stats"), chat.Button(game.T("PGN"), "pgn"), chat.Button(game.T("Leave"), "leave")))
		}
	}
	played := m.Pairing(tx)
	if err := m.config.Record(tx, &played); err != nil {
		return err
	}
	m.Origin.Tell(tx, Report{State: Finished, Board: played.Board, Outcome: outcome, Plies: m.Game.Plies()})
	m.Ended = &played
	m.vacate(tx)
	return nil
}

func (r *Roster) verdict(outcome rules.Outcome) (title, verdict game.Text) {
	if outcome.Drawn() {
		return game.T("<gold>Draw"), game.T("<gold>The game is drawn by <0>, 1/2-1/2.", outcome.Ending)
	}
	side, score := outcome.Winner, outcome.Result()
	winner, loser := r.Seats[side], r.Seats[side.Other()]
	title = game.T("<gold><0> wins", side)
	switch outcome.Ending {
	case rules.Checkmate:
		return game.T("<gold>Checkmate"), game.T("<gold>Checkmate! <0> wins as <1>, <2>.", winner, side, score)
	case rules.FlagFall:
		return title, game.T("<gold><0> has run out of time. <1> wins as <2>, <3>.", loser, winner, side, score)
	case rules.Abandonment:
		return title, game.T("<gold><0> has abandoned the game. <1> wins as <2>, <3>.", loser, winner, side, score)
	default:
		return title, game.T("<gold><0> resigns. <1> wins as <2>, <3>.", loser, winner, side, score)
	}
}

// CallOff ends the game with no result, and frees both seats.
func (m *Match) CallOff(tx game.Tx, reason game.Text) {
	m.Announce(tx, reason)
	for side, s := range m.Seated() {
		if m.IsOn() && !tx.Online(s.ID) {
			chat.Notify(tx, s.ID, game.T("An operator called off your game against <0>.", m.Seats[side.Other()]))
		}
	}
	m.clear(tx, [2]bool{})
}

// clear frees the board after a game that did not finish there.
func (m *Match) clear(tx game.Tx, blamed [2]bool) {
	m.endStudy(tx)
	m.Origin.Tell(tx, Report{State: Unfinished, Board: tx.Room().Name, Absent: blamed})
	m.vacate(tx)
	m.Prepare(rules.Game{}, m.Clock.Control)
}

func (m *Match) vacate(tx game.Tx) {
	for side, s := range m.Seated() {
		tx.Release(s.ID)
		tx.Cancel(graceTimerOf(side))
		m.Lingering.Add(s.Visitor)
	}
	m.Seats, m.Origin, m.Guest, m.Rewound = [2]*Seat{}, Origin{}, nil, false
	m.beginTurn(tx)
	tx.After(lingerTimer, lingerTime)
}

// SendHome ends the visits of the last game's players. Spectators stay only if another game has begun.
func (m *Match) SendHome(tx game.Tx) {
	m.Lingering = nil
	if m.IsBusy() {
		return
	}
	for _, v := range m.Spectators {
		tx.Release(v.ID)
	}
	m.Spectators = nil
}

// Record hands on a game that has just ended, at a board or during its adjournment.
func (c *Config) Record(tx game.Tx, p *Pairing) error {
	r, err := p.Result()
	if err != nil {
		return err
	}
	r.Ended, r.Server = tx.Now(), tx.ServerID()
	r.Outcome, _ = p.Game.Outcome()
	c.Report(tx, r, p.Game.Plies())
	return nil
}
