package match

import (
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// Premove is a move that a player has clicked ahead of their turn.
type Premove struct {
	From rules.Square `json:"from"`
	// To is nil while only the piece has been chosen.
	To *rules.Square `json:"to,omitempty"`
}

// clickAhead takes a click by the side that is not to move. Any that makes no sense drops the premove.
func (m *Match) clickAhead(tx game.Tx, player game.PlayerID, square rules.Square, onSquare bool) error {
	piece, occupied := m.Game.At(square)
	switch p := m.Premove; {
	case onSquare && p != nil && p.To == nil && slices.Contains(m.Game.Premoves(p.From), square):
		p.To = &square
		chat.Hint(tx, player, game.T("<aqua>Premove: <0> to <1>. Click any empty square to cancel it.", p.From, square))
	case onSquare && occupied && piece.Colour != m.Game.Turn():
		m.Premove = &Premove{From: square}
		chat.Hint(tx, player, game.T("<aqua>Premove: where will the <0> on <1> go after <2>'s move?", piece.Kind, square, m.Game.Turn()))
	case p != nil:
		m.Premove = nil
		chat.Hint(tx, player, game.T("Your premove is cancelled."))
	case onSquare:
		return errNotYourTurn(m)
	}
	return nil
}

// playPremove carries out what the side that is now to move clicked ahead. A pawn becomes a queen.
func (m *Match) playPremove(tx game.Tx, p *Premove) error {
	if p == nil {
		return nil
	}
	piece, occupied := m.Game.At(p.From)
	if p.To == nil {
		if occupied && piece.Colour == m.Game.Turn() {
			m.Selected = &p.From
		}
		return nil
	}
	for _, move := range m.Game.Legal() {
		if move == (rules.Move{From: p.From, To: *p.To}) || move == (rules.Move{From: p.From, To: *p.To, Promotion: rules.Queen}) {
			return m.play(tx, move)
		}
	}
	tx.Tell(m.Seats[m.Game.Turn()].ID, game.T("<yellow>Your premove, <0> to <1>, is not legal now. It is your move.", p.From, *p.To))
	return nil
}

// Premoved returns the player who has clicked ahead, and the squares that they clicked.
func (m *Match) Premoved() (player game.PlayerID, squares []rules.Square) {
	if m.Premove == nil {
		return "", nil
	}
	squares = []rules.Square{m.Premove.From}
	if m.Premove.To != nil {
		squares = append(squares, *m.Premove.To)
	}
	return m.Seats[m.Game.Turn().Other()].ID, squares
}
