package puzzles

import (
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/puzzle"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	// StudyKind is the key of [Solving] among the studies.
	StudyKind = "puzzle"

	replyTimer = "puzzle-reply"
	// replyDelay lets the player see their own move before the answer to it.
	replyDelay = 700 * time.Millisecond
	wrongSound = "minecraft:block.note_block.bass"
)

// Solving is a player at a puzzle. It is a [match.Study].
type Solving struct {
	Puzzle puzzle.Entry `json:"puzzle"`
	// Day is set for a puzzle of the day.
	Day Day `json:"day,omitempty"`
	// Game is the number of the game on this server that it is from, or 0.
	Game int `json:"game,omitempty"`
	// Ply is how many of its moves are on the board. It is the solver's turn when that is odd.
	Ply int `json:"ply"`
	// Hints counts those given for the move to be found.
	Hints int `json:"hints,omitempty"`
	// Counted is set once the attempt has gone to the ledger, and Over once the solution is known.
	Counted bool `json:"counted,omitempty"`
	Over    bool `json:"over,omitempty"`
}

// Kind implements [match.Study].
func (*Solving) Kind() string { return StudyKind }

// Title implements [match.Study].
func (s *Solving) Title(student game.Player) game.Text {
	if s.Day != "" {
		return game.T("<0> is solving the puzzle of the day.", student.Name)
	}
	return game.T("<0> is solving puzzles.", student.Name)
}

// begin sets the puzzle up, under a heading that says what is at stake.
func (s *Solving) begin(tx game.Tx, m *match.Match, player game.Player, heading game.Text) error {
	line, err := s.Puzzle.Line()
	if err != nil {
		return err
	}
	if err := m.BeginStudy(tx, player, line.Solver(), s); err != nil {
		return err
	}
	s.Ply = 1
	m.Show(line.Positions[s.Ply])
	_, san := match.LastMove(&m.Game)
	solver, mistake := line.Solver(), line.Moves[0]
	tx.Tell(player.ID, heading)
	tx.Tell(player.ID, game.T("<0> has just played <1> (<2> to <3>). <green>Find the best move for <4>.</green> <5>",
		solver.Other(), san, mistake.From, mistake.To, solver, helpButtons()))
	m.AnnounceExcept(tx, player.ID, game.T("<gray><0> has a new puzzle, with <1> to move.", player.Name, solver))
	return nil
}

func helpButtons() game.Text {
	return game.T("<0> <1>", chat.Button(game.T("Hint"), "hint"), chat.Button(game.T("Solution"), "puzzle", "solution"))
}

func nextButtons() game.Text {
	return game.T("<0> <1>", chat.Button(game.T("Next puzzle"), "puzzle"), chat.Button(game.T("Leave"), "leave"))
}

func errOver() error { return game.T("This puzzle is over. <0>", nextButtons()) }

// awaited returns the puzzle's line, or says why no move is expected of the player.
func (s *Solving) awaited() (puzzle.Line, error) {
	switch {
	case s.Over:
		return puzzle.Line{}, errOver()
	case s.Ply%2 == 0:
		return puzzle.Line{}, game.T("Wait for the reply to your move.")
	}
	return s.Puzzle.Line()
}

// count sends the attempt to the ledger. Only its first outcome counts.
func (s *Solving) count(tx game.Tx, m *match.Match, solved bool) {
	if !s.Counted {
		s.Counted = true
		tx.Send(LedgerKind().ID(roomName), attemptTopic, Attempt{m.Host(), s.Puzzle.ID, s.Puzzle.Rating, solved, s.Day})
	}
}

// Move implements [match.Study]. A wrong move is not played, so the player can try again.
func (s *Solving) Move(tx game.Tx, m *match.Match, move rules.Move) error {
	line, err := s.awaited()
	if err != nil {
		return err
	}
	player, after := m.Host(), m.Game
	san, err := after.Play(move)
	if err != nil {
		return err
	}
	if !line.Accepts(s.Ply, move) {
		tx.Tell(player.ID, game.T("<red><0> is not the best move.</red> Try again. <1>", san, helpButtons()))
		m.AnnounceExcept(tx, player.ID, game.T("<gray><0> tries <1>, which is not the best move.", player.Name, san))
		chat.Sound(tx, wrongSound, m.Audience()...)
		s.count(tx, m, false)
		return nil
	}
	m.Show(after)
	s.Ply, s.Hints = s.Ply+1, 0
	if _, mated := after.Outcome(); mated || s.Ply == len(line.Moves) {
		s.Over = true
		tx.Tell(player.ID, game.T("<green><0> solves it!</green> <1> <2>", san, s.about(), nextButtons()))
		m.AnnounceExcept(tx, player.ID, game.T("<green><0> solves the puzzle with <1>.", player.Name, san))
		chat.Sound(tx, chat.WinSound, m.Audience()...)
		s.count(tx, m, true)
		return nil
	}
	m.Announce(tx, game.T("<green><0> is right.", san))
	chat.Sound(tx, chat.MoveSound, m.Audience()...)
	tx.After(replyTimer, replyDelay)
	return nil
}

// about says what would have given the solution away, had it been said before.
func (s *Solving) about() game.Text {
	text := game.T("<gray>This puzzle is rated <0>.", s.Puzzle.Rating)
	if theme, found := s.Puzzle.Theme(); found {
		text = game.T("<0> <gray>Theme: <1>.", text, theme)
	}
	if s.Game != 0 {
		text = game.T("<0> <gray>It comes from game <1> on this server.", text, s.Game)
	}
	return text
}

// Handle implements [match.Study].
func (s *Solving) Handle(tx game.Tx, m *match.Match, event game.Event) error {
	if timer, _ := event.(game.Timer); timer.Name != replyTimer || s.Over || s.Ply%2 != 0 {
		return nil
	}
	line, err := s.Puzzle.Line()
	if err != nil {
		return err
	}
	reply := line.Moves[s.Ply]
	s.Ply++
	m.Show(line.Positions[s.Ply])
	_, san := match.LastMove(&m.Game)
	said := game.T("<0> replies <1> (<2> to <3>).", line.Solver().Other(), san, reply.From, reply.To)
	tx.Tell(m.Host().ID, game.T("<0> <green>Find the next move.", said))
	m.AnnounceExcept(tx, m.Host().ID, said)
	chat.Sound(tx, chat.MoveSound, m.Audience()...)
	return nil
}

// Hint implements [match.Study]. The first shows the piece, and the second its move.
func (s *Solving) Hint(tx game.Tx, m *match.Match) error {
	line, err := s.awaited()
	if err != nil {
		return err
	}
	move := line.Moves[s.Ply]
	piece, _ := m.Game.At(move.From)
	if s.Hints = min(s.Hints+1, 2); s.Hints == 1 {
		m.Hinted = &rules.Move{From: move.From, To: move.From}
		tx.Tell(m.Host().ID, game.T("<yellow>Move the <0> on <1>. <2>", piece.Kind, move.From, chat.Button(game.T("Another hint"), "hint")))
	} else {
		m.Hinted = &move
		_, san := match.LastMove(&line.Positions[s.Ply+1])
		tx.Tell(m.Host().ID, game.T("<yellow>Play <0>: the <1> from <2> to <3>. <4>", san, piece.Kind, move.From, move.To, chat.Button(game.T("Play it"), "move", move.Coordinates())))
	}
	// Were it free, a player could ask for one whenever unsure, and never lose rating.
	s.count(tx, m, false)
	return nil
}

// reveal gives the puzzle up, and shows its solution.
func (s *Solving) reveal(tx game.Tx, m *match.Match) error {
	if s.Over {
		return errOver()
	}
	line, err := s.Puzzle.Line()
	if err != nil {
		return err
	}
	var moves []string
	for ply := 1; ply < len(line.Moves); ply++ {
		number, san := match.LastMove(&line.Positions[ply+1])
		if ply == 1 || line.Positions[ply].Turn() == rules.White {
			moves = append(moves, number)
		}
		moves = append(moves, san)
	}
	s.Over, s.Ply = true, len(line.Moves)
	m.Show(line.Positions[s.Ply])
	solution := game.T("The solution is <yellow><0></yellow>.", strings.Join(moves, " "))
	tx.Tell(m.Host().ID, game.T("<0> <1> <2>", solution, s.about(), nextButtons()))
	m.AnnounceExcept(tx, m.Host().ID, solution)
	s.count(tx, m, false)
	return nil
}

// Describe implements [match.Study].
func (s *Solving) Describe(scene game.Scene, m *match.Match) {
	for side, seat := range m.Seated() {
		text := game.T("Puzzle: find the best move for <0>", side)
		if s.Over {
			text = game.T("Type /chess puzzle for another, or /chess leave")
		}
		scene.Put("puzzle", game.Banner{Player: seat.ID, Text: text})
	}
}

// End implements [match.Study]. Leaving counts for nothing, since the same puzzle comes next time.
func (*Solving) End(tx game.Tx, _ *match.Match) { tx.Cancel(replyTimer) }
