package match

import (
	"context"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	// thinking names both the computer's search and the timer that starts it.
	thinking = "think"
	// thinkingPause lets a player see their own move land before the reply.
	thinkingPause = 500 * time.Millisecond
	thinkingRetry = 5 * time.Second
)

// reply is the result of a check or a search in the position of one revision.
type reply struct {
	revision int
	// withheld says that a move could help another game.
	withheld bool
	// move is nil after a check.
	move *rules.Move
}

// PlayComputer seats a player, and the computer opposite.
func (m *Match) PlayComputer(tx game.Tx, player game.Player, level computer.Level, t Terms) error {
	if m.Options.NoComputer {
		return errNoComputer(tx)
	}
	side, err := m.seatAlone(tx, player, t)
	if err != nil {
		return err
	}
	p := Pairing{Game: m.Game, Clock: m.Clock}
	p.Players[side].Player, p.Players[side.Other()].Level = player, level
	return m.Begin(tx, p)
}

func errNoComputer(tx game.Tx) error {
	return game.T("The board <0> is kept for games between people.", tx.Room().Name)
}

func (m *Match) isComputersTurn() bool { return m.IsOn() && m.Seats[m.Game.Turn()].IsComputer() }

// promptComputer drops the search for an earlier position, and has one started for this if need be.
func (m *Match) promptComputer(tx game.Tx) {
	tx.Go(thinking, nil)
	tx.Go(hinting, nil)
	tx.Cancel(thinking)
	if m.isComputersTurn() {
		tx.After(thinking, thinkingPause)
	}
}

func (m *Match) think(tx game.Tx) {
	if !m.isComputersTurn() {
		return
	}
	tx.Cancel(thinking)
	// A game from the usual start is not checked, or anybody could stop it by copying its moves.
	if chat.StartsAsUsual(&m.Game) {
		m.searchOwnMove(tx)
	} else {
		tx.GoCall(thinking, m.check())
	}
}

func (m *Match) searchOwnMove(tx game.Tx) {
	tx.Go(thinking, m.search(tx, m.Seats[m.Game.Turn()].Level))
}

// check returns the work of comparing the position with the games in progress, whose result is a [reply].
func (m *Match) check() func(game.Call) any {
	helpsOthers, position, revision := m.config.HelpsOthers, m.Game, m.Revision
	return func(call game.Call) any { return reply{revision: revision, withheld: helpsOthers(call, &position)} }
}

// search returns the work of finding a move at a level, whose result is a [reply].
func (m *Match) search(tx game.Tx, level computer.Level) func(context.Context) any {
	pool, position, revision := m.config.Computer, m.Game, m.Revision
	// The computer's clock stands still, but makes it quick in a quick game.
	pace := m.Clock.Remaining(m.Game.Turn(), tx.Clock())
	return func(ctx context.Context) any {
		move, err := pool.Move(ctx, position, level, pace)
		if err != nil {
			return nil
		}
		return reply{revision: revision, move: &move}
	}
}

func (m *Match) handleSearch(tx game.Tx, finished game.Finished) error {
	if finished.Name != thinking || !m.isComputersTurn() {
		return nil
	}
	switch r, found := finished.Result.(reply); {
	case !found:
		tx.After(thinking, thinkingRetry)
	case r.revision != m.Revision:
	case r.withheld:
		m.Interrupt(tx, game.T("The computer won't play this position, which is too like a game in progress."))
	case r.move == nil:
		m.searchOwnMove(tx)
	default:
		return m.play(tx, *r.move)
	}
	return nil
}
