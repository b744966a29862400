package rules

import (
	"slices"

	"github.com/parlormc/parlor/pkg/phrase"
)

// ErrPromotionNeeded refuses a pawn's move to the last rank that would be legal
// if it named a piece.
var ErrPromotionNeeded = phrase.New("choose what the pawn becomes: a queen, rook, bishop or knight")

// refusal says why m cannot be played, or returns nil if it can.
func (p *position) refusal(m Move) error {
	if err := p.overRefusal(); err != nil {
		return err
	}
	switch {
	case slices.Contains(p.legal, m):
		return nil
	case !p.connects(m.From, m.To):
		return p.routeRefusal(m)
	case slices.Contains(p.legal, Move{From: m.From, To: m.To}):
		return phrase.New("only a pawn that reaches the last rank is promoted")
	case m.Promotion == noKind:
		return ErrPromotionNeeded
	}
	return phrase.New("a pawn can only become a queen, rook, bishop or knight")
}

func (p *position) overRefusal() error {
	switch {
	case !p.over():
		return nil
	case p.outcome.Drawn():
		return phrase.New("the game is over: it was drawn by <0>", p.outcome.Ending)
	}
	return phrase.New("the game is over: <0> won by <1>", p.outcome.Winner, p.outcome.Ending)
}

// connects reports whether a legal move joins two squares, whatever it promotes to.
func (p *position) connects(from, to Square) bool {
	return slices.ContainsFunc(p.legal, func(m Move) bool { return m.From == from && m.To == to })
}

// routeRefusal explains two squares that no legal move connects.
func (p *position) routeRefusal(m Move) error {
	piece, occupied := p.board.at(m.From)
	switch {
	case !m.From.onBoard() || !m.To.onBoard():
		return phrase.New("that square is off the board")
	case !occupied:
		return phrase.New("there is no piece on <0>", m.From)
	case piece.Colour != p.turn:
		return phrase.New("the <0> is not your piece: it is <1>'s", p.board.describe(m.From), piece.Colour)
	case m.From == m.To:
		return phrase.New("your <0> is already on <1>", piece.Kind, m.To)
	}
	for _, c := range castlings(p.turn) {
		if piece.Kind != King || m.From != c.king.From {
			break
		}
		if m.To == c.king.To {
			return p.castlingRefusal(c)
		}
		if m.To == c.rook.From && p.board[m.To] == (Piece{Colour: p.turn, Kind: Rook}) {
			return phrase.New("your own rook is on <0>: to castle, move the king to <1>", m.To, c.king.To)
		}
	}
	if !piece.movesAlong(m) {
		return phrase.New("the <0> doesn't move that way: <1>", p.board.describe(m.From), gait(piece.Kind))
	}
	if err := p.obstacle(m); err != nil {
		return err
	}
	return p.checkRefusal(m)
}

func gait(k Kind) phrase.Word {
	return map[Kind]phrase.Word{
		Pawn:   "a pawn goes one square forward, or two on its first move, and captures one square diagonally forward",
		Knight: "a knight jumps in an L, two squares one way and one across",
		Bishop: "a bishop goes along diagonals",
		Rook:   "a rook goes along ranks and files",
		Queen:  "a queen goes along ranks, files and diagonals",
		King:   "a king goes one square at a time",
	}[k]
}

// obstacle says what stops a move of the right shape, leaving check aside.
func (p *position) obstacle(m Move) error {
	if s, blocked := p.board.blocker(m); blocked {
		return phrase.New("the path from <0> to <1> is blocked by the <2>", m.From, m.To, p.board.describe(s))
	}
	target, occupied := p.board.at(m.To)
	pawn, straight := p.board[m.From].Kind == Pawn, m.From.File() == m.To.File()
	switch {
	case occupied && target.Colour == p.turn:
		return phrase.New("your own <0> is on <1>", target.Kind, m.To)
	case pawn && straight && occupied:
		return phrase.New("a pawn captures only diagonally, so the <0> blocks it", p.board.describe(m.To))
	case pawn && !straight && !p.captures(m):
		return p.emptyDiagonalRefusal(m)
	}
	return nil
}

func (p *position) captures(m Move) bool {
	return p.board[m.To].Kind != noKind || p.enPassant(m)
}

func (p *position) emptyDiagonalRefusal(m Move) error {
	fifthRank := p.turn.homeRank() + 4*p.turn.forward()
	if m.From.Rank() == fifthRank && p.board[beside(m)] == (Piece{Colour: p.turn.Other(), Kind: Pawn}) {
		return phrase.New("a pawn needs something to capture to move diagonally, and <0> is empty: "+
			"en passant works only straight after the other pawn's two-square move", m.To)
	}
	return phrase.New("a pawn needs something to capture to move diagonally, and <0> is empty", m.To)
}

// beside is where the victim stands if m captures en passant.
func beside(m Move) Square { return SquareAt(m.To.File(), m.From.Rank()) }

// checkRefusal explains an illegal move that nothing but check can be stopping.
func (p *position) checkRefusal(m Move) error {
	after := p.board
	after[m.To], after[m.From] = after[m.From], Piece{}
	if p.enPassant(m) {
		after[beside(m)] = Piece{}
	}
	checker, checked := after.checker(p.turn)
	if !checked {
		return phrase.New("that move is not legal")
	}
	if p.inCheck() {
		return phrase.New("that would leave your king in check from the <0>", after.describe(checker))
	}
	return phrase.New("that would put your king in check from the <0>", after.describe(checker))
}
