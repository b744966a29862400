package review

import (
	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// hint is how far the player's request for the best move has got.
type hint string

// The stages of a hint, as they are saved.
const (
	hintAsked hint = "asked"
	hintGiven hint = "given"
)

// Hint implements [match.Study]. It shows the best move in the position on the board.
func (r *review) Hint(tx game.Tx, m *match.Match) error {
	if _, over := m.Game.Outcome(); over {
		return game.T("There is no move to make in this position.")
	}
	// The answer waits for a fresh look at the games in progress.
	r.Shown.Hint, r.Shown.Clearance = hintAsked, unchecked
	r.check(tx)
	return nil
}

// comment says whatever has become known of the position on the board, once, and highlights the better move.
func (r *review) comment(tx game.Tx, m *match.Match) {
	m.Hinted = nil
	v, judged := r.verdict(m)
	if judged && v.judgement != computer.Sound && r.tried(m) == 0 {
		m.Hinted = &v.best
	}
	if text, ready := r.remark(m); ready && !r.Shown.Told {
		r.Shown.Told = true
		for _, player := range m.Audience() {
			// Only the answer to a try goes to chat, where its buttons can be clicked.
			if player == m.Host().ID && r.tried(m) == 1 {
				tx.Tell(player, game.T("<0> <1> <2>", text, retryButton(), returnButton()))
			} else {
				chat.Hint(tx, player, text)
			}
		}
	}
	if r.Shown.Hint != "" {
		r.giveHint(tx, m)
	}
}

func (r *review) giveHint(tx game.Tx, m *match.Match) {
	e, known := r.evaluationAt(m, m.Game.Plies())
	if known {
		m.Hinted = &e.Best
	}
	switch {
	case r.Shown.Hint == hintGiven:
	case known:
		best := sanOf(m.Game, e.Best)
		tx.Tell(m.Host().ID, game.T("<green>The best move here is <0>. <1>", best, chat.Button(game.T("Play it"), "move", e.Best.Coordinates())))
		r.Shown.Hint = hintGiven
	case r.Shown.Clearance == withheld:
		tx.Tell(m.Host().ID, chat.Withheld())
		r.Shown.Hint = ""
	}
}

// remark returns one line on the position on the board, unless that waits for an evaluation.
func (r *review) remark(m *match.Match) (text game.Text, ready bool) {
	switch {
	case r.Shown.Clearance == unchecked:
		return text, false
	case r.Shown.Clearance == withheld:
		return chat.Withheld(), true
	case r.Retrying && r.tried(m) == 0:
		return game.T("<green>Find the best move for <0>.", m.Game.Turn()), true
	case m.Game.Plies() == 0:
		return game.T("The game starts here."), true
	}
	move := lastMove(&m.Game)
	if r.Shown.Clearance == positionOnly {
		return game.T("<yellow><0> gets no verdict, since it could help a game in progress.", move), true
	}
	switch v, judged := r.verdict(m); {
	case !judged:
		return text, false
	case v.judgement != computer.Sound && r.tried(m) == 0:
		return game.T("<0> <green><1> was better.", DescribeJudgement(move, v.judgement), betterMove(m, v)), true
	case v.played == v.best:
		return game.T("<green><0> is the best move.", move), true
	case r.tried(m) == 0:
		return game.Plain(move), true
	default:
		return DescribeJudgement(move, v.judgement), true
	}
}

// DescribeJudgement says in a sentence what a move was.
func DescribeJudgement(move string, j computer.Judgement) game.Text {
	switch j {
	case computer.Inaccuracy:
		return game.T("<yellow><0> is an inaccuracy.", move)
	case computer.Mistake:
		return game.T("<gold><0> is a mistake.", move)
	case computer.Blunder:
		return game.T("<red><0> is a blunder.", move)
	default:
		return game.T("<green><0> is fine, though the computer prefers another move.", move)
	}
}

// annotate adds to a move the sign and the colour of its judgement.
func annotate(move string, j computer.Judgement) game.Text {
	switch j {
	case computer.Inaccuracy:
		return game.T("<yellow><0>?!", move)
	case computer.Mistake:
		return game.T("<gold><0>?", move)
	case computer.Blunder:
		return game.T("<red><0>??", move)
	default:
		return game.Plain(move)
	}
}

// lastMove writes a game's latest move with its number, as in "3... Nf6".
func lastMove(g *rules.Game) string {
	number, san := match.LastMove(g)
	return number + " " + san
}

// betterMove writes the move that the computer prefers to the last one on the board.
func betterMove(m *match.Match, v verdict) string {
	return sanOf(positionAt(&m.Game, m.Game.Plies()-1), v.best)
}

func sanOf(position rules.Game, move rules.Move) string {
	// The computer's moves are legal.
	san, _ := position.Play(move)
	return san
}
