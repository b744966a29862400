package rules

import (
	"slices"

	"github.com/parlormc/parlor/pkg/phrase"
)

// Game is a game of chess. The zero value stands at the start position, and a
// copy goes on independently of its original.
//
// A game that has ended refuses every change. Different games may be used on
// different goroutines, and methods that only ask never write.
type Game struct {
	now *position // nil until the first move
}

func (g *Game) position() *position {
	if g.now == nil {
		return startPosition()
	}
	return g.now
}

// Turn returns the side to move.
func (g *Game) Turn() Colour { return g.position().turn }

// At returns the piece on a square, if there is one.
func (g *Game) At(s Square) (Piece, bool) { return g.position().board.at(s) }

// FEN returns the position in Forsyth-Edwards notation.
func (g *Game) FEN() string { return g.position().fen() }

// Plies returns how many moves have been played, counting each side's.
func (g *Game) Plies() int { return len(g.position().history) }

// InCheck reports whether the side to move is in check, as it is when mated.
func (g *Game) InCheck() bool { return g.position().inCheck() }

// Last returns the latest move, if there has been one.
func (g *Game) Last() (Move, bool) {
	history := g.position().history
	if len(history) == 0 {
		return Move{}, false
	}
	return history[len(history)-1].Move, true
}

// Moves returns the moves that have been played, in order.
func (g *Game) Moves() []Move {
	var moves []Move
	for _, played := range g.position().history {
		moves = append(moves, played.Move)
	}
	return moves
}

// SAN returns the moves that have been played, in standard algebraic notation.
func (g *Game) SAN() []string {
	var moves []string
	for _, played := range g.position().history {
		moves = append(moves, played.san)
	}
	return moves
}

// HalfmoveClock returns the plies since the last capture or pawn move.
func (g *Game) HalfmoveClock() int { return g.position().quietPlies }

// MoveNumber returns the number of the move to be played. It rises after each
// move of Black's, from 1 or from the number in the game's FEN.
func (g *Game) MoveNumber() int { return g.position().moveNumber }

// Start returns the game as it stood before its first move.
func (g *Game) Start() Game { return Game{now: g.position().start} }

// Legal returns every move that may be played now, with each promotion apart.
// There are none when the game is over.
func (g *Game) Legal() []Move {
	if p := g.position(); !p.over() {
		return slices.Clone(p.legal)
	}
	return nil
}

// Outcome returns how the game ended, or false while it goes on.
func (g *Game) Outcome() (Outcome, bool) {
	p := g.position()
	return p.outcome, p.over()
}

// Destinations returns the squares to which the piece on from may move now, in
// ascending order and each once. There are none when the game is over.
func (g *Game) Destinations(from Square) []Square {
	p := g.position()
	if p.over() {
		return nil
	}
	var squares []Square
	for _, m := range p.legal {
		if m.From == from {
			squares = append(squares, m.To)
		}
	}
	slices.Sort(squares)
	return slices.Compact(squares)
}

// Play makes a move and returns it in standard algebraic notation. An error
// says why the move is refused, and the game is unchanged. A promotion that
// lacks only its piece is refused with [ErrPromotionNeeded].
func (g *Game) Play(m Move) (san string, err error) {
	p := g.position()
	if err := p.refusal(m); err != nil {
		return "", err
	}
	g.now = p.after(m)
	return g.now.history[len(p.history)].san, nil
}

// Undo takes back the latest plies, as if they had never been played. An error
// says why it cannot, and the game is unchanged.
func (g *Game) Undo(plies int) error {
	p := g.position()
	if err := p.overRefusal(); err != nil {
		return err
	}
	if plies < 1 || plies > len(p.history) {
		return phrase.New("can't take back <0> of the <1> moves played", plies, len(p.history))
	}
	replay := p.start
	for _, played := range p.history[:len(p.history)-plies] {
		replay = replay.after(played.Move)
	}
	g.now = replay
	return nil
}
