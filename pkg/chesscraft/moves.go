package chesscraft

import (
	"errors"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// mayMove says why a player can't move now, if they can't.
func (m *match) mayMove(player game.PlayerID) error {
	side, seated := m.sideOf(player)
	switch {
	case !seated:
		return errNotSeated()
	case !m.isOn():
		return game.T("The game starts when somebody takes <0>.", side.Other())
	case side != m.Game.Turn():
		return game.T("It is not your turn: <0> is to move.", m.Game.Turn())
	}
	return nil
}

func (m *match) typed(tx game.Tx, player game.PlayerID, text string) error {
	if err := m.mayMove(player); err != nil {
		return err
	}
	move, err := m.Game.Parse(text)
	if err != nil {
		return err
	}
	return m.play(tx, move)
}

// clicked picks a piece up or moves it. A click beside the squares puts it down.
func (m *match) clicked(tx game.Tx, player game.PlayerID, square rules.Square, onSquare bool) error {
	hint := func(text game.Text) { tx.Emit(game.Say{Player: player, Place: game.ActionBar, Text: text}) }
	if _, seated := m.sideOf(player); !seated {
		// Passers-by swing their arms at boards all the time, so this stays out of their chat.
		if !m.isOn() {
			hint(game.T("To play here, type /chess play <0>.", tx.Room().Name))
		}
		return nil
	}
	if err := m.mayMove(player); err != nil {
		return err
	}
	piece, occupied := m.Game.At(square)
	switch {
	case !onSquare:
		m.Selected, m.Promoting = nil, nil
	case occupied && piece.Colour == m.Game.Turn():
		m.Selected, m.Promoting = &square, nil
		if len(m.Game.Destinations(square)) == 0 {
			hint(game.T("<yellow>The <0> on <1> has no legal move.", piece.Kind, square))
		} else {
			hint(game.T("Where does the <0> on <1> go?", piece.Kind, square))
		}
	case m.Selected == nil:
		return game.T("Click one of your own pieces first. You are <0>.", m.Game.Turn())
	default:
		return m.play(tx, rules.Move{From: *m.Selected, To: square})
	}
	return nil
}

// play makes a move for the side whose turn it is, or asks what their pawn becomes.
func (m *match) play(tx game.Tx, move rules.Move) error {
	mover, number, dots := m.Game.Turn(), m.Game.Plies()/2+1, "."
	san, err := m.Game.Play(move)
	if errors.Is(err, rules.ErrPromotionNeeded) {
		m.Selected, m.Promoting = &move.From, &promotion{move.From, move.To}
		return nil
	}
	if err != nil {
		return err
	}
	m.Selected, m.Promoting = nil, nil
	m.Revision++
	if mover == rules.Black {
		dots = "..."
	}
	for _, s := range m.seated() {
		tx.Tell(s.ID, game.T("<gray><0><1> <white><2></white> (<3>, <4> to <5>)",
			number, dots, san, m.Seats[mover].Name, move.From, move.To))
	}
	next := m.Seats[mover.Other()].ID
	if outcome, over := m.Game.Outcome(); over {
		m.conclude(tx, outcome)
	} else if m.Game.InCheck() {
		tx.Tell(next, game.T("<red>You are in check."))
	} else {
		tx.Emit(game.Say{Player: next, Place: game.ActionBar, Text: game.T("<green>Your move.")})
	}
	return nil
}

// legalMoves returns a player's moves in algebraic notation.
func (m *match) legalMoves(player game.PlayerID) []string {
	if m.mayMove(player) != nil {
		return nil
	}
	var moves []string
	for from := range rules.Square(squares) {
		for _, to := range m.Game.Destinations(from) {
			for _, kind := range []rules.Kind{0, rules.Queen, rules.Rook, rules.Bishop, rules.Knight} {
				trial := m.Game
				if san, err := trial.Play(rules.Move{From: from, To: to, Promotion: kind}); err == nil {
					moves = append(moves, san)
				}
			}
		}
	}
	return moves
}
