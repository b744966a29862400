package rules

import (
	"fmt"
	"strings"

	"github.com/parlormc/parlor/pkg/phrase"
)

// Square numbers the board rank by rank: a1 is 0, b1 is 1 and h8 is 63.
type Square int

const (
	offBoard    Square = -1
	squareCount Square = 64
)

// SquareAt returns the square on a file and a rank, both counted from 0. Beyond
// the edge it returns -1, which holds no piece and is part of no legal move.
func SquareAt(file, rank int) Square {
	if file < 0 || file > 7 || rank < 0 || rank > 7 {
		return offBoard
	}
	return Square(rank*8 + file)
}

// File returns 0 for the a-file, up to 7 for the h-file.
func (s Square) File() int { return int(s) % 8 }

// Rank returns 0 for the first rank, up to 7 for the eighth.
func (s Square) Rank() int { return int(s) / 8 }

// String returns the square's name, such as "e4".
func (s Square) String() string {
	if !s.onBoard() {
		return fmt.Sprintf("Square(%d)", int(s))
	}
	return string([]byte{"abcdefgh"[s.File()], "12345678"[s.Rank()]})
}

// MarshalText writes the square's name.
func (s Square) MarshalText() ([]byte, error) {
	if !s.onBoard() {
		return nil, phrase.New("<0> is off the board", s)
	}
	return []byte(s.String()), nil
}

// UnmarshalText reads a square's name in either case.
func (s *Square) UnmarshalText(text []byte) error {
	named := squareNamed(strings.ToLower(string(text)))
	if named == offBoard {
		return phrase.New("<0> is not a square: they run from a1 to h8", quote(string(text)))
	}
	*s = named
	return nil
}

func (s Square) onBoard() bool { return s >= 0 && s < squareCount }

func squareNamed(name string) Square {
	if len(name) != 2 {
		return offBoard
	}
	return SquareAt(int(name[0])-'a', int(name[1])-'1')
}
