package review

import (
	"fmt"
	"math"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	// barLength is how many strokes the evaluation bar has.
	barLength = 40
	// movesAround is how many moves the sidebar lists before the one on the board, and after it.
	movesAround = 3
)

// Describe implements [match.Study]. Everybody at the board gets the evaluation on a boss bar, and the moves in a sidebar.
func (r *review) Describe(scene game.Scene, m *match.Match) {
	evaluation := r.describeEvaluation(m)
	for _, player := range m.Audience() {
		scene.Put("review/evaluation/"+string(player), game.Banner{Player: player, Text: evaluation})
	}
	texts := []game.Text{game.T("<white>■ <0>", r.Players[rules.White]), game.T("<gray>□ <0>", r.Players[rules.Black])}
	texts = append(append(texts, r.listMoves(m)...), r.describeState(m)...)
	sidebar := game.Sidebar{Players: m.Audience(), Title: game.T("<gold>Review of game <0>", r.Number)}
	for _, text := range texts {
		sidebar.Lines = append(sidebar.Lines, game.Line{Text: text})
	}
	scene.Put("review/moves", sidebar)
}

func (r *review) describeEvaluation(m *match.Match) game.Text {
	e, known := r.evaluationAt(m, m.Game.Plies())
	switch {
	case r.Shown.Clearance == withheld:
		return chat.Withheld()
	case !known:
		return game.T("<gray>Evaluating...")
	}
	white := int(math.Round((e.Score.Chances() + 1) / 2 * barLength))
	return game.T("<white><0></white><dark_gray><1></dark_gray> <2>",
		strings.Repeat("|", white), strings.Repeat("|", barLength-white), DescribeScore(e.Score, &m.Game))
}

// DescribeScore says who is ahead in a position, and by how much.
func DescribeScore(s computer.Score, position *rules.Game) game.Text {
	// A lead of less than this many centipawns means nothing.
	const level = 50
	leader, pawns := rules.White, fmt.Sprintf("%+.1f", float64(s.Centipawns/10)/10)
	if s.Chances() < 0 {
		leader = rules.Black
	}
	switch outcome, over := position.Outcome(); {
	case over:
		return describeOutcome(outcome)
	case s.Mate != 0:
		return game.T("<0> mates in <1>", leader, s.For(leader).Mate)
	case s.For(leader).Centipawns < level:
		return game.T("<0>, about level", pawns)
	default:
		return game.T("<0>, <1> is ahead", pawns, leader)
	}
}

func describeOutcome(outcome rules.Outcome) game.Text {
	if outcome.Drawn() {
		return game.T("Drawn by <0>", outcome.Ending)
	}
	return game.T("<0> wins by <1>", outcome.Winner, outcome.Ending)
}

// listMoves returns the moves around the one on the board. Those that the player has tried take the place of the
// game's later ones.
func (r *review) listMoves(m *match.Match) (lines []game.Text) {
	current, san, marks := m.Game.Plies(), r.Game.SAN(), r.marks()
	if r.isAside(m) {
		san = m.Game.SAN()
	}
	for ply := max(current-movesAround, 1); ply <= min(current+movesAround, len(san)); ply++ {
		move := game.T("<aqua><0>", r.numbered(ply, san))
		if ply <= r.Ply || !r.isAside(m) {
			move = annotate(r.numbered(ply, san), marks[ply])
		}
		if ply == current {
			lines = append(lines, game.T("<white>» <0>", move))
		} else {
			lines = append(lines, game.T("<gray>  <0>", move))
		}
	}
	return lines
}

// describeState returns the sidebar's last lines, which stay when the same words have faded from above the hotbar.
func (r *review) describeState(m *match.Match) (lines []game.Text) {
	if v, judged := r.verdict(m); judged && v.judgement != computer.Sound {
		lines = append(lines, DescribeJudgement(lastMove(&m.Game), v.judgement))
		if r.tried(m) == 0 {
			lines = append(lines, game.T("<green><0> was better.", betterMove(m, v)))
		}
	}
	switch {
	case r.isAside(m):
		lines = append(lines, game.T("<aqua>Trying other moves"))
	case r.Ply == r.Game.Plies():
		lines = append(lines, game.T("<gold><0>", describeOutcome(r.outcome())))
	}
	if r.Analysis == nil {
		lines = append(lines, game.T("<gray>Analysing the game..."))
	}
	return lines
}
