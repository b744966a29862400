package rules

import (
	"github.com/parlormc/parlor/pkg/phrase"
)

// castling is the pair of moves that castle on one wing.
type castling struct{ king, rook Move }

const (
	kingside = iota
	queenside
)

func castlings(side Colour) [2]castling {
	along := func(from, to int) Move {
		return Move{From: SquareAt(from-'a', side.homeRank()), To: SquareAt(to-'a', side.homeRank())}
	}
	return [2]castling{
		kingside:  {king: along('e', 'g'), rook: along('h', 'f')},
		queenside: {king: along('e', 'c'), rook: along('a', 'd')},
	}
}

// castlingRefusal explains a castling that is not legal. Lasting reasons come
// first, so that nobody clears a path for nothing.
func (p *position) castlingRefusal(c castling) error {
	if err := p.lostCastlingRight(c); err != nil {
		return err
	}
	if s, blocked := p.board.blocker(Move{From: c.king.From, To: c.rook.From}); blocked {
		return phrase.New("you can't castle: the <0> is between your king and rook", p.board.describe(s))
	}
	for _, step := range []struct {
		square  Square
		refusal phrase.Word
	}{
		{c.king.From, "you can't castle out of check: the <0> attacks <1>"},
		{c.rook.To, "you can't castle through check: the <0> attacks <1>"},
		{c.king.To, "you can't castle into check: the <0> attacks <1>"},
	} {
		if s, attacked := p.board.attacker(step.square, p.turn.Other()); attacked {
			return phrase.New(step.refusal, p.board.describe(s), step.square)
		}
	}
	return phrase.New("you can't castle now")
}

// lostCastlingRight reads the history, because a position records only that a
// right is gone and not why.
func (p *position) lostCastlingRight(c castling) error {
	var lost error
	for _, m := range p.history {
		switch {
		case m.From == c.king.From:
			return phrase.New("you can't castle: your king has already moved")
		case lost == nil && m.From == c.rook.From:
			lost = phrase.New("you can't castle on that side: your <0> rook has already moved", c.rook.From)
		case lost == nil && m.To == c.rook.From:
			lost = phrase.New("you can't castle on that side: your <0> rook was captured", c.rook.From)
		}
	}
	if lost == nil && !p.mayCastle(c) {
		return phrase.New("you can't castle on that side: the game was set up without that right")
	}
	return lost
}
