package match

import (
	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

const hinting = "hint"

// Hint has a good move found for somebody who plays the computer, or asks a study for its own hint.
func (m *Match) Hint(tx game.Tx, player game.PlayerID) error {
	if study, found := StudyOf[Study](m, tx, player); found {
		return study.Hint(tx, m)
	}
	if _, err := m.playing(player); err == nil && !m.hasComputer() {
		return game.T("Hints are only for puzzles, and for games against the computer.")
	}
	if err := m.mayMove(player); err != nil {
		return err
	}
	if m.Hinted != nil {
		m.tellHint(tx)
		return nil
	}
	tx.GoCall(hinting, m.check())
	return nil
}

func (m *Match) handleHint(tx game.Tx, finished game.Finished) {
	r, found := finished.Result.(reply)
	if !found || finished.Name != hinting || r.revision != m.Revision {
		return
	}
	switch player := m.Seats[m.Game.Turn()].ID; {
	case r.withheld:
		tx.Tell(player, chat.Withheld())
	case r.move == nil:
		if m.Hints++; m.Hints == 1 {
			tx.Tell(player, game.T("<gray>A game with a hint earns no reward."))
		}
		chat.Hint(tx, player, game.T("Looking for a good move..."))
		tx.Go(hinting, m.search(tx, computer.Expert))
	default:
		m.Hinted = r.move
		m.tellHint(tx)
	}
}

func (m *Match) tellHint(tx game.Tx) {
	trial, move := m.Game, *m.Hinted
	piece, _ := trial.At(move.From)
	san, _ := trial.Play(move)
	tx.Tell(m.Seats[m.Game.Turn()].ID, game.T("<green>Try <0>: the <1> from <2> to <3>. <4>",
		san, piece.Kind, move.From, move.To, chat.Button(game.T("Play it"), "move", move.Coordinates())))
}

// Marked returns the squares of a hint, which the venue highlights.
func (m *Match) Marked() []rules.Square {
	switch {
	case m.Hinted == nil:
		return nil
	case m.Hinted.From == m.Hinted.To:
		return []rules.Square{m.Hinted.From}
	}
	return []rules.Square{m.Hinted.From, m.Hinted.To}
}
