package review

import (
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	// playInterval is the time between two moves of a game that plays itself.
	playInterval = 2 * time.Second
	// maxTried is how many moves can be tried in a row, counting each side's.
	maxTried = 40
)

// positionAt returns a game as it stood after some of its plies.
func positionAt(g *rules.Game, ply int) rules.Game {
	position := g.Start()
	for _, move := range g.Moves()[:ply] {
		// It was legal when it was played.
		_, _ = position.Play(move)
	}
	return position
}

// tried returns how many of the plies on the board are not the game's.
func (r *review) tried(m *match.Match) int { return m.Game.Plies() - r.Ply }

// isAside reports whether the player has left the game's moves, or is about to.
func (r *review) isAside(m *match.Match) bool { return r.Retrying || r.tried(m) > 0 }

func (r *review) goTo(tx game.Tx, m *match.Match, ply int) {
	r.show(tx, m, positionAt(&r.Game, ply), min(r.Ply, ply))
	r.Ply, r.Retrying = ply, false
}

// note tells the player why nothing has happened. It stays out of chat, so that the buttons stay in view.
func note(tx game.Tx, m *match.Match, text game.Text) {
	chat.Hint(tx, m.Host().ID, game.T("<yellow><0>", text))
}

func (r *review) start(tx game.Tx, m *match.Match) { r.goTo(tx, m, 0) }

func (r *review) end(tx game.Tx, m *match.Match) { r.goTo(tx, m, r.Game.Plies()) }

func (r *review) next(tx game.Tx, m *match.Match) {
	if r.Ply == r.Game.Plies() && !r.isAside(m) {
		note(tx, m, game.T("This is the end of the game."))
		return
	}
	r.goTo(tx, m, min(r.Ply+1, r.Game.Plies()))
}

// back takes back a move of the game, or the last one that was tried.
func (r *review) back(tx game.Tx, m *match.Match) {
	switch ply := m.Game.Plies() - 1; {
	case r.tried(m) > 0:
		r.show(tx, m, positionAt(&m.Game, ply), ply)
	case ply < 0:
		note(tx, m, game.T("This is the start of the game."))
	default:
		r.goTo(tx, m, ply)
	}
}

// goToMove shows the position after a side's move of a number, or with no side after the first of that number.
func (r *review) goToMove(tx game.Tx, m *match.Match, number int, side *rules.Colour) error {
	for ply := 1; ply <= r.Game.Plies(); ply++ {
		if n, mover := r.moveAt(ply); n == number && (side == nil || *side == mover) {
			r.goTo(tx, m, ply)
			return nil
		}
	}
	first, _ := r.moveAt(1)
	last, _ := r.moveAt(r.Game.Plies())
	if first <= number && number <= last {
		return game.T("<0> has no move <1> in this game.", *side, number)
	}
	return game.T("This game has no move <0>. Its first is <1>, and its last is <2>.", number, first, last)
}

// moveAt returns the number and the side of the move that leads to a ply.
func (r *review) moveAt(ply int) (number int, mover rules.Colour) {
	start := r.Game.Start()
	half := int(start.Turn()) + ply - 1
	return start.MoveNumber() + half/2, rules.Colour(half % 2)
}

func (r *review) nextMistake(tx game.Tx, m *match.Match) {
	if r.Analysis == nil {
		note(tx, m, game.T("The analysis is not ready yet."))
		return
	}
	marks, seen := r.marks(), r.Ply
	if r.Retrying {
		seen++
	}
	for ply := seen + 1; ply < len(marks); ply++ {
		if marks[ply] != computer.Sound {
			r.goTo(tx, m, ply)
			return
		}
	}
	note(tx, m, game.T("No later move is marked."))
}

// play has the game play itself, or stops that.
func (r *review) play(tx game.Tx, m *match.Match) {
	if !r.Playing {
		r.playOn(tx, m)
		return
	}
	r.Playing = false
	tx.Cancel(playing)
	note(tx, m, game.T("Paused."))
}

// playOn makes the next move, and goes on later unless it is the last, a mistake or a blunder.
func (r *review) playOn(tx game.Tx, m *match.Match) {
	r.next(tx, m)
	if r.Playing = r.Ply < r.Game.Plies() && r.marks()[r.Ply] < computer.Mistake; r.Playing {
		tx.After(playing, playInterval)
	}
}

// retry takes back the game's last move, or all that have been tried, for the player to find another.
func (r *review) retry(tx game.Tx, m *match.Match) {
	ply := r.Ply
	if !r.isAside(m) {
		ply = max(ply-1, 0)
	}
	r.goTo(tx, m, ply)
	r.Retrying = true
}

// rejoin goes back to where the player left the game's moves.
func (r *review) rejoin(tx game.Tx, m *match.Match) {
	switch {
	case r.Retrying:
		r.next(tx, m)
	case r.isAside(m):
		r.goTo(tx, m, r.Ply)
	default:
		note(tx, m, game.T("The board already shows the game."))
	}
}

// Step implements [match.Stepper]. Unlike a button in chat it is no command, of which a server allows only so many.
func (r *review) Step(tx game.Tx, m *match.Match, forward bool) {
	if forward {
		r.next(tx, m)
	} else {
		r.back(tx, m)
	}
	r.check(tx)
}

// Move implements [match.Study]. The game's own next move is a step forward, and any other is tried.
func (r *review) Move(tx game.Tx, m *match.Match, move rules.Move) error {
	switch tried := r.tried(m); {
	case tried == 0 && r.Ply < r.Game.Plies() && move == r.Game.Moves()[r.Ply]:
		r.next(tx, m)
	case tried >= maxTried:
		return game.TN(maxTried/2, "You can try at most <0> move for each side in a row. <1>",
			"You can try at most <0> moves for each side in a row. <1>", maxTried/2, returnButton())
	default:
		position := m.Game
		if _, err := position.Play(move); err != nil {
			return err
		}
		r.show(tx, m, position, m.Game.Plies())
	}
	r.check(tx)
	return nil
}
