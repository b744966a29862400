package match

import (
	"errors"
	"fmt"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// mayMove says why a player can't move now, if they can't.
func (m *Match) mayMove(player game.PlayerID) error {
	if m.IsStudied() && m.Host().ID == player {
		return nil
	}
	side, err := m.playing(player)
	if err == nil && side != m.Game.Turn() {
		return errNotYourTurn(m)
	}
	return err
}

func errNotYourTurn(m *Match) error {
	return game.T("It is not your turn: <0> is to move.", m.Game.Turn())
}

// TypeMove makes a move that a player has typed.
func (m *Match) TypeMove(tx game.Tx, player game.Sender, text string) error {
	if err := m.mayMove(player.ID); err != nil {
		return err
	}
	move, err := rules.LettersOf(player.Language).Parse(&m.Game, text)
	if err != nil {
		return err
	}
	return m.play(tx, move)
}

// Click picks a piece up or moves it. A click beside the squares puts it down.
func (m *Match) Click(tx game.Tx, player game.PlayerID, square rules.Square, onSquare bool) error {
	side, seated := m.SideOf(player)
	if !seated {
		// Passers-by swing their arms at boards all the time, so this stays out of their chat.
		if !m.IsBusy() {
			chat.Hint(tx, player, game.T("To play here, click a seat on the panel or type /chess play <0>.", tx.Room().Name))
		}
		return nil
	}
	if m.IsOn() && side != m.Game.Turn() {
		return m.clickAhead(tx, player, square, onSquare)
	}
	if err := m.mayMove(player); err != nil {
		return err
	}
	piece, occupied := m.Game.At(square)
	stepper, steps := m.Study.Study.(Stepper)
	switch {
	case !onSquare:
		m.Selected, m.Promoting = nil, nil
	case occupied && piece.Colour == m.Game.Turn():
		m.Selected, m.Promoting = &square, nil
		if len(m.Game.Destinations(square)) == 0 {
			chat.Hint(tx, player, game.T("<yellow>The <0> on <1> has no legal move.", piece.Kind, square))
		} else {
			chat.Hint(tx, player, game.T("Where does the <0> on <1> go?", piece.Kind, square))
		}
	case m.Selected == nil && steps:
		kingside := square.File() >= 4
		m.restartWait(tx)
		stepper.Step(tx, m, kingside == (side == rules.White))
	case m.Selected == nil:
		return game.T("Click one of your own pieces first. You are <0>.", m.Game.Turn())
	default:
		return m.play(tx, rules.Move{From: *m.Selected, To: square})
	}
	return nil
}

// play makes a move for the side whose turn it is, or asks what their pawn becomes.
func (m *Match) play(tx game.Tx, move rules.Move) error {
	if m.Clock.Flagged(tx.Clock()) {
		return m.flag(tx)
	}
	mover, captures, after := m.Game.Turn(), IsCapture(&m.Game, move), m.Game
	switch _, err := after.Play(move); {
	case errors.Is(err, rules.ErrPromotionNeeded):
		m.Selected, m.Promoting = &move.From, &Promotion{move.From, move.To}
		return nil
	case err != nil:
		return err
	case m.IsStudied():
		m.Selected, m.Promoting = nil, nil
		m.restartWait(tx)
		return m.Study.Move(tx, m, move)
	}
	m.Game = after
	m.Clock.Press(tx.Clock())
	number, san := LastMove(&m.Game)
	m.Announce(tx, game.T("<gray><0> <white><1></white> (<2>, <3> to <4>)", number, san, m.Seats[mover], move.From, move.To))
	if _, over := m.Game.Outcome(); over {
		return m.endBy(tx, nil)
	}
	if m.Offer != nil && !m.Offer.outlastsMove(mover) {
		m.Offer = nil
	}
	premove := m.Premove
	m.beginTurn(tx)
	m.prompt(tx, captures)
	return m.playPremove(tx, premove)
}

// beginTurn follows every change of position, and the start and the end of a game.
func (m *Match) beginTurn(tx game.Tx) {
	m.Selected, m.Promoting, m.Premove, m.Hinted, m.Refused = nil, nil, nil, nil, nil
	if !m.IsOn() {
		m.Offer = nil
	}
	m.Revision++
	m.runClock(tx)
	m.restartWait(tx)
	m.promptComputer(tx)
}

// prompt sounds the move that was just made, and tells the players what it leaves them.
func (m *Match) prompt(tx game.Tx, captured bool) {
	switch {
	case m.Game.InCheck():
		chat.Sound(tx, chat.CheckSound, m.Audience()...)
	case captured:
		chat.Sound(tx, chat.CaptureSound, m.Audience()...)
	default:
		chat.Sound(tx, chat.MoveSound, m.Audience()...)
	}
	for side, s := range m.Seated() {
		if ending, claimable := m.Game.Claimable(); claimable {
			tx.Tell(s.ID, game.T("<yellow>Either player may claim a draw by <0>. <1>", ending, chat.Button(game.T("Claim it"), "draw")))
		}
		switch {
		case side != m.Game.Turn():
		case m.Game.InCheck():
			tx.Tell(s.ID, game.T("<red>You are in check."))
		default:
			chat.Hint(tx, s.ID, game.T("<green>Your move."))
		}
	}
}

// IsCapture reports whether a legal move takes a piece, en passant included.
func IsCapture(g *rules.Game, move rules.Move) bool {
	piece, _ := g.At(move.From)
	_, occupied := g.At(move.To)
	return occupied || piece.Kind == rules.Pawn && move.From.File() != move.To.File()
}

// LastMove returns the number, as in "4." or "4...", and the notation of a game's latest move. There must be one.
func LastMove(g *rules.Game) (number, san string) {
	number = fmt.Sprint(g.MoveNumber(), ".")
	if g.Turn() == rules.White {
		number = fmt.Sprint(g.MoveNumber()-1, "...")
	}
	return number, g.SAN()[g.Plies()-1]
}

// CheckedKing returns the square of a king that is in check.
func CheckedKing(g *rules.Game) (rules.Square, bool) {
	for s := range rules.Square(squares) {
		if piece, _ := g.At(s); piece == (rules.Piece{Colour: g.Turn(), Kind: rules.King}) {
			return s, g.InCheck()
		}
	}
	return 0, false
}

// LegalMoves returns a player's moves in algebraic notation, with the letters of their language.
func LegalMoves(m *Match, player game.Sender) []string {
	if m.mayMove(player.ID) != nil {
		return nil
	}
	var moves []string
	for _, move := range m.Game.Legal() {
		trial := m.Game
		if san, err := trial.Play(move); err == nil {
			moves = append(moves, rules.LettersOf(player.Language).Write(san))
		}
	}
	return moves
}
