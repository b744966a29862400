package rules

import (
	"errors"
	"fmt"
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
		return fmt.Errorf("you can't castle: the %s is between your king and rook", p.board.describe(s))
	}
	for _, step := range []struct {
		square Square
		how    string
	}{{c.king.From, "out of"}, {c.rook.To, "through"}, {c.king.To, "into"}} {
		if s, attacked := p.board.attacker(step.square, p.turn.Other()); attacked {
			return fmt.Errorf("you can't castle %s check: the %s attacks %s", step.how, p.board.describe(s), step.square)
		}
	}
	return errors.New("you can't castle now")
}

// lostCastlingRight reads the history, because a position records only that a
// right is gone and not why.
func (p *position) lostCastlingRight(c castling) error {
	var lost error
	for _, m := range p.history {
		switch {
		case m.From == c.king.From:
			return errors.New("you can't castle: your king has already moved")
		case lost == nil && m.From == c.rook.From:
			lost = fmt.Errorf("you can't castle on that side: your %s rook has already moved", c.rook.From)
		case lost == nil && m.To == c.rook.From:
			lost = fmt.Errorf("you can't castle on that side: your %s rook was captured", c.rook.From)
		}
	}
	if lost == nil && !p.mayCastle(c) {
		return errors.New("you can't castle on that side: the game was set up without that right")
	}
	return lost
}
