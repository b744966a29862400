package rules

import "strings"

// Move takes a piece from one square to another. Castling is the king's move of
// two squares. Promotion is zero unless a pawn reaches the last rank.
type Move struct {
	From, To  Square
	Promotion Kind
}

// offset is signed: towards the h-file and the eighth rank is positive.
func (m Move) offset() (files, ranks int) {
	return m.To.File() - m.From.File(), m.To.Rank() - m.From.Rank()
}

// Coordinates returns the move as UCI writes it, such as "e2e4" or "e7e8q".
func (m Move) Coordinates() string {
	return m.From.String() + m.To.String() + strings.ToLower(m.Promotion.Letter())
}

// fromCoordinates accepts only what Coordinates writes.
func fromCoordinates(text string) (Move, bool) {
	if len(text) < len("e2e4") {
		return Move{}, false
	}
	m := Move{From: squareNamed(text[:2]), To: squareNamed(text[2:4]), Promotion: kindOf(text[4:])}
	return m, m.Coordinates() == text
}
