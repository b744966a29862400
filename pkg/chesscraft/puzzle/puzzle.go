// Package puzzle owns chess puzzles as data: what one is, how it is found in a
// game, the ones that ship, lichess's CSV, and the library that an owner imports.
//
// It knows nothing of players, rooms or Minecraft.
package puzzle

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// maxPlies is well beyond the longest puzzle that lichess publishes.
const maxPlies = 60

// Puzzle is a mistake and the only good way to answer it.
type Puzzle struct {
	// FEN is the position before the mistake.
	FEN string `json:"fen"`
	// Moves are in UCI, with spaces between them: the mistake, and then the
	// solver's moves and the replies in turn. The last is the solver's.
	Moves  string `json:"moves"`
	Rating int    `json:"rating"`
	// Themes are lichess's names, such as "fork", with spaces between them.
	Themes string `json:"themes,omitempty"`
}

// ID tells puzzles apart by the position that the solver is given, so that the
// same one from two files or two games is one puzzle. It is never negative.
type ID int64

// Line is a puzzle whose moves are known to be legal.
type Line struct {
	// Positions has the position before each move, and the one after the last.
	Positions []rules.Game
	Moves     []rules.Move
}

// Line replays the puzzle, or says what is wrong with it.
func (p Puzzle) Line() (Line, error) {
	position, err := rules.FromFEN(p.FEN)
	if err != nil {
		return Line{}, err
	}
	words := strings.Fields(strings.ToLower(p.Moves))
	switch n := len(words); {
	case n < 2 || n%2 != 0:
		return Line{}, errors.New("the moves must be the opponent's and the solver's in turn, ending with the solver's")
	case n > maxPlies:
		return Line{}, fmt.Errorf("it has %d moves, and %d is the most", n, maxPlies)
	}
	line := Line{Positions: []rules.Game{position}}
	for i, word := range words {
		m, ok := readMove(word)
		if !ok {
			return Line{}, fmt.Errorf("move %d, %.20q, is not in the form e2e4", i+1, word)
		}
		if _, err := position.Play(m); err != nil {
			return Line{}, fmt.Errorf("move %d, %s, is not legal", i+1, word)
		}
		line.Positions, line.Moves = append(line.Positions, position), append(line.Moves, m)
	}
	return line, nil
}

func readMove(word string) (m rules.Move, ok bool) {
	if len(word) < len("e2e4") || m.From.UnmarshalText([]byte(word[:2])) != nil || m.To.UnmarshalText([]byte(word[2:4])) != nil {
		return m, false
	}
	for kind := rules.Knight; kind <= rules.Queen; kind++ {
		if strings.EqualFold(word[4:], kind.Letter()) {
			m.Promotion = kind
		}
	}
	return m, m.Coordinates() == word
}

// Puzzle returns the line as a puzzle, with its themes and an estimated rating.
func (l Line) Puzzle() Puzzle {
	p := l.unrated()
	p.Rating, p.Themes = l.rating(), l.themes()
	return p
}

func (l Line) unrated() Puzzle {
	words := make([]string, len(l.Moves))
	for i, m := range l.Moves {
		words[i] = m.Coordinates()
	}
	return Puzzle{FEN: l.Positions[0].FEN(), Moves: strings.Join(words, " ")}
}

// ID returns the puzzle's identity. Players' histories and imported libraries
// hold it, so it must never change.
func (l Line) ID() ID {
	placementAndTurn := strings.Fields(l.Positions[1].FEN())[:2]
	sum := sha256.Sum256([]byte(strings.Join(placementAndTurn, " ")))
	return ID(binary.BigEndian.Uint64(sum[:]) >> 1)
}

// Solver returns the side that the player takes.
func (l Line) Solver() rules.Colour { return l.Positions[1].Turn() }

// Length returns how many moves the solver makes.
func (l Line) Length() int { return len(l.Moves) / 2 }

// Mates reports whether the solution ends in checkmate.
func (l Line) Mates() bool { return mated(l.Positions[len(l.Moves)]) }

// Accepts reports whether m is right in Positions[ply]: it is the solution's
// move, or any move that mates.
func (l Line) Accepts(ply int, m rules.Move) bool {
	return m == l.Moves[ply] || MatesAtOnce(l.Positions[ply], m)
}

// MatesAtOnce reports whether m is legal and gives checkmate.
func MatesAtOnce(position rules.Game, m rules.Move) bool {
	_, err := position.Play(m)
	return err == nil && mated(position)
}

func mated(position rules.Game) bool {
	outcome, _ := position.Outcome()
	return outcome.Ending == rules.Checkmate
}

// then returns the line with one more move, which must be legal.
func (l Line) then(m rules.Move) Line {
	next := l.Positions[len(l.Moves)]
	_, _ = next.Play(m)
	return Line{Positions: append(slices.Clip(l.Positions), next), Moves: append(slices.Clip(l.Moves), m)}
}
