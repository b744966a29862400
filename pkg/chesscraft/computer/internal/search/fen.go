package search

import (
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// These are by side and kind, and in the order of castlingCorners.
const pieceLetters, castlingLetters = " PNBRQK  pnbrqk", "KQkq"

var castlingCorners = [...]int{7, 0, 63, 56}

// readFEN checks nothing, so the text must come from the rules or from fen.
func readFEN(text string) (p position) {
	fields, square := strings.Fields(text), 56
	for _, letter := range fields[0] {
		switch piece := strings.IndexRune(pieceLetters, letter); {
		case piece > 0:
			p.put(piece/8, piece%8, square)
			square++
		case letter == '/':
			square -= 16
		default:
			square += int(letter - '0')
		}
	}
	p.turn = flag(fields[1] == "b")
	for i, letter := range castlingLetters {
		if strings.ContainsRune(fields[2], letter) {
			p.castling |= bit(castlingCorners[i])
		}
	}
	if square := fields[3]; square != "-" {
		p.offerPassant(int(rules.SquareAt(int(square[0]-'a'), int(square[1]-'1'))))
	}
	p.quiet, _ = strconv.Atoi(fields[4])
	p.check = p.attacked(p.king(p.turn), p.turn^1)
	return p
}

// fen leaves the counts of moves at their start.
func (p *position) fen() string {
	text := make([]byte, 0, 96)
	for i := range 64 {
		if i > 0 && i%8 == 0 {
			text = append(text, '/')
		}
		switch square, last := i^56, len(text)-1; {
		case p.kindAt(square) != none:
			text = append(text, pieceLetters[8*flag(p.sides[black].has(square))+p.kindAt(square)])
		case i%8 > 0 && p.kindAt(square-1) == none:
			text[last]++
		default:
			text = append(text, '1')
		}
	}
	text = append(text, ' ', "wb"[p.turn], ' ')
	for i, corner := range castlingCorners {
		if p.castling.has(corner) {
			text = append(text, castlingLetters[i])
		}
	}
	if p.castling == 0 {
		text = append(text, '-')
	}
	passant := "-"
	if p.passant != 0 {
		passant = rules.Square(p.passant.first()).String()
	}
	return string(text) + " " + passant + " 0 1"
}
