package rules

import (
	"strings"

	"github.com/parlormc/parlor/pkg/phrase"
)

// Piece is a chessman of one side.
type Piece struct {
	Colour Colour
	Kind   Kind
}

// Kind is a sort of piece. Zero means none.
type Kind int

// The kinds of piece.
const (
	Pawn Kind = iota + 1
	Knight
	Bishop
	Rook
	Queen
	King
)

const (
	noKind      Kind = 0
	kindLetters      = "PNBRQK"
)

func (k Kind) String() string { return k.Phrase().String() }

// Phrase returns the kind's name in lower case, such as "pawn", or "none".
func (k Kind) Phrase() *phrase.Phrase {
	if k < Pawn || k > King {
		return phrase.New("none")
	}
	return phrase.New([...]phrase.Word{"pawn", "knight", "bishop", "rook", "queen", "king"}[k-Pawn])
}

// Letter returns the kind's capital in English notation, or "" for none.
func (k Kind) Letter() string {
	if k < Pawn || k > King {
		return ""
	}
	return kindLetters[k-Pawn : k-Pawn+1]
}

// kindOf is the inverse of Letter, in either case.
func kindOf(letter string) Kind {
	if len(letter) != 1 {
		return noKind
	}
	return Kind(strings.Index(kindLetters, strings.ToUpper(letter)) + 1)
}
