package pages

import (
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game/web"
)

// squareSize is the side of a square, and of a piece in pieces.svg.
const squareSize = 100

// diagram is a position laid out for drawing. chess.js lays one out in the same way.
type diagram struct {
	// Flipped has Black at the bottom.
	Flipped bool
	Pieces  []drawnPiece
	// From and To are the last move's squares, and Check is that of a king in check. Each may be nil.
	From, To, Check *point
}

// point is the top left corner of a square.
type point struct{ X, Y int }

type drawnPiece struct {
	// ID is its name in pieces.svg, such as "wK".
	ID string
	point
}

func isFlipped(r web.Request) bool { return r.Param("side") == "black" }

func newDiagram(g *rules.Game, flipped bool) diagram {
	d := diagram{Flipped: flipped}
	for s := range rules.Square(64) {
		if piece, found := g.At(s); found {
			d.Pieces = append(d.Pieces, drawnPiece{[...]string{"w", "b"}[piece.Colour] + piece.Kind.Letter(), *d.place(s)})
		}
	}
	if last, moved := g.Last(); moved {
		d.From, d.To = d.place(last.From), d.place(last.To)
	}
	if king, checked := match.CheckedKing(g); checked {
		d.Check = d.place(king)
	}
	return d
}

func (d diagram) place(s rules.Square) *point {
	if d.Flipped {
		s = 63 - s
	}
	return &point{s.File() * squareSize, (7 - s.Rank()) * squareSize}
}

// Files returns the files' letters from left to right.
func (d diagram) Files() []string { return d.labels("abcdefgh", "hgfedcba") }

// Ranks returns the ranks' numbers from top to bottom.
func (d diagram) Ranks() []string { return d.labels("87654321", "12345678") }

func (d diagram) labels(usual, flipped string) []string {
	if d.Flipped {
		return strings.Split(flipped, "")
	}
	return strings.Split(usual, "")
}

// positionText is a position for a screen reader.
type positionText struct {
	// White and Black list the pieces from the king down: "king e1, queen d1".
	White, Black string
	// Kinds has the pieces' names in that order, with commas between, for chess.js.
	Kinds string
}

func newPositionText(r web.Request, g *rules.Game) positionText {
	var sides [2][]string
	var kinds []string
	for kind := rules.King; kind >= rules.Pawn; kind-- {
		name := r.Say(kind)
		kinds = append(kinds, name)
		for s := range rules.Square(64) {
			if piece, _ := g.At(s); piece.Kind == kind {
				sides[piece.Colour] = append(sides[piece.Colour], name+" "+s.String())
			}
		}
	}
	return positionText{strings.Join(sides[rules.White], ", "), strings.Join(sides[rules.Black], ", "), strings.Join(kinds, ",")}
}
