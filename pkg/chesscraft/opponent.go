package chesscraft

import (
	"context"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/phrase"
)

const (
	// thinking names both the computer's search and the timer that starts it.
	thinking = "think"
	// thinkingPause lets a player see their own move land before the reply.
	thinkingPause = 500 * time.Millisecond
	thinkingRetry = 5 * time.Second
)

// reply is the computer's move in the position of one revision.
type reply struct {
	revision int
	move     rules.Move
}

// playComputer seats a player, and the computer opposite.
func (m *match) playComputer(tx game.Tx, player game.Player, level computer.Level, t terms) error {
	side, err := m.host(tx, player, t)
	if err != nil {
		return err
	}
	m.Seats[side.Other()] = &seat{visitor: visitor{Player: game.Player{Name: shownName("", level).String()}}, Level: level}
	m.start(tx)
	return nil
}

// shownName names a person, or the computer if there is a level.
func shownName(name string, level computer.Level) *phrase.Phrase {
	if level != "" {
		return phrase.New("Computer (<0>)", level)
	}
	return phrase.New("<0>", name)
}

// Phrase implements [phrase.Phraser].
func (s *seat) Phrase() *phrase.Phrase { return shownName(s.Name, s.Level) }

func (m *match) isComputersTurn() bool { return m.isOn() && m.Seats[m.Game.Turn()].isComputer() }

// promptComputer drops the search for an earlier position, and has one started for this if need be.
func (m *match) promptComputer(tx game.Tx) {
	tx.Go(thinking, nil)
	tx.Cancel(thinking)
	if m.isComputersTurn() {
		tx.After(thinking, thinkingPause)
	}
}

func (m *match) think(tx game.Tx) {
	if !m.isComputersTurn() {
		return
	}
	tx.Cancel(thinking)
	pool, position, level, revision := m.house.computer, m.Game, m.Seats[m.Game.Turn()].Level, m.Revision
	// Its clock stands still, but makes it quick in a quick game.
	pace := m.Clock.Remaining(m.Game.Turn(), tx.Clock())
	tx.Go(thinking, func(ctx context.Context) any {
		move, err := pool.Move(ctx, position, level, pace)
		if err != nil {
			return nil
		}
		return reply{revision, move}
	})
}

func (m *match) answered(tx game.Tx, finished game.Finished) error {
	if finished.Name != thinking || !m.isComputersTurn() {
		return nil
	}
	switch r, found := finished.Result.(reply); {
	case !found:
		tx.After(thinking, thinkingRetry)
	case r.revision == m.Revision:
		return m.play(tx, r.move)
	}
	return nil
}
