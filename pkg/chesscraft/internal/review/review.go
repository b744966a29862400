// Package review replays finished games on a board or a table, with the computer's opinion of each move. It has
// games analysed and keeps their analyses. It knows boards and tables only through package venue.
package review

import (
	"encoding/json"
	"maps"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// StudyKind is the key under which a review is saved with its match.
const StudyKind = "review"

// The names of a review's timers and slow work.
const (
	checking   = "review/check"
	evaluating = "review/evaluate"
	playing    = "review/play"
)

// checkInterval is how often a review looks for its analysis, and at the games in progress.
const checkInterval = 3 * time.Second

// Config is what reviews need from the rest of chess.
type Config struct {
	// Match has the computer.
	Match *match.Config
	// Adjourned returns each adjourned game, as a saved [match.Pairing].
	Adjourned func(game.Call) []json.RawMessage
	// Analysed is given each game when its analysis is first kept, unless one of its blunders
	// leads to a position of a game in progress.
	Analysed func(tx game.Tx, number int, played rules.Game, analysis computer.Analysis)

	replayed replayCache
}

// NewStudy returns an empty review, for a saved one to be read into.
func (c *Config) NewStudy() match.Study { return &review{config: c} }

// review is one player's walk through a finished game. The match holds the position on the board, which is the
// game up to Ply and then any moves that the player has tried.
type review struct {
	Number int `json:"number"`
	// Players is indexed by side.
	Players [2]history.Entrant `json:"players"`
	Game    rules.Game         `json:"game"`
	// Analysis is nil until it is ready.
	Analysis computer.Analysis `json:"analysis,omitempty"`
	// Withheld are the game's plies whose positions got no evaluation at the last check, in order.
	Withheld []int `json:"withheld,omitempty"`

	Ply int `json:"ply"`
	// Retrying says that the player is looking for another move in place of the one after Ply.
	Retrying bool `json:"retrying,omitempty"`
	// Playing says that the moves follow each other by themselves.
	Playing bool `json:"playing,omitempty"`
	// Extra has, by ply, the evaluations that the analysis lacks of the position on the board and those before it.
	Extra map[int]computer.Evaluation `json:"extra,omitempty"`
	Shown shown                       `json:"shown"`

	config *Config
	// Slow work does not outlast a restart, so these are not saved.
	isChecking, isEvaluating bool
}

// shown is the state of the position on the board. It starts afresh with each.
type shown struct {
	Clearance clearance `json:"clearance,omitempty"`
	// Told says that the verdict on its last move has been announced.
	Told bool `json:"told,omitempty"`
	Hint hint `json:"hint,omitempty"`
}

// Kind implements [match.Study].
func (*review) Kind() string { return StudyKind }

// Title implements [match.Study].
func (r *review) Title(student game.Player) game.Text {
	return game.T("<0> is reviewing game <1>.", student.Name, r.Number)
}

// begin shows the game's first position, and has the game analysed if it never has been.
func (r *review) begin(tx game.Tx, m *match.Match, live liveGames) {
	student := m.Host().ID
	tx.Tell(student, game.T("<green>You are reviewing game <0>: <1> - <2>, <3>.", r.Number, r.Players[rules.White], r.Players[rules.Black], r.outcome().Result()))
	tx.Tell(student, game.T("<gray>Click an empty square on your right to go forward, or on your left to go back. Move a piece to try something else."))
	r.goTo(tx, m, 0)
	if r.assess(tx, m, live); r.Analysis == nil {
		requestAnalysis(tx, r.Number)
		tx.Tell(student, game.T("<gray>The computer is analysing the game. You can start meanwhile."))
		tellControls(tx, student)
	}
}

func (r *review) outcome() rules.Outcome {
	outcome, _ := r.Game.Outcome()
	return outcome
}

// show puts a position on the board, which has its first shared plies in common with the one before. Nothing is
// said of it until it has been assessed.
func (r *review) show(tx game.Tx, m *match.Match, position rules.Game, shared int) {
	m.Show(position)
	maps.DeleteFunc(r.Extra, func(ply int, _ computer.Evaluation) bool { return ply > shared })
	r.Shown, r.Playing, r.isEvaluating = shown{}, false, false
	tx.Go(evaluating, nil)
	tx.Cancel(playing)
	chat.Sound(tx, chat.MoveSound, m.Audience()...)
}

// check has the position assessed once the games in progress have been read. One reading runs at a time, however
// fast the player moves.
func (r *review) check(tx game.Tx) {
	if config := r.config; !r.isChecking {
		r.isChecking = true
		tx.GoCall(checking, func(call game.Call) any { return config.liveGames(call) })
	}
}

// Handle implements [match.Study].
func (r *review) Handle(tx game.Tx, m *match.Match, event game.Event) error {
	switch event := event.(type) {
	case game.Resumed:
		r.isChecking, r.isEvaluating = false, false
		if r.check(tx); r.Analysis == nil {
			requestAnalysis(tx, r.Number)
		}
	case game.Timer:
		switch event.Name {
		case checking:
			r.check(tx)
		case playing:
			r.playOn(tx, m)
			r.check(tx)
		}
	case game.Finished:
		if live, read := event.Result.(liveGames); event.Name == checking {
			if r.isChecking = false; read {
				r.assess(tx, m, live)
			}
		}
		if found, done := event.Result.(map[int]computer.Evaluation); done && event.Name == evaluating {
			maps.Copy(found, r.Extra)
			r.Extra = found
			r.comment(tx, m)
		}
	}
	return nil
}

// End implements [match.Study].
func (r *review) End(tx game.Tx, _ *match.Match) {
	tx.Go(checking, nil)
	tx.Go(evaluating, nil)
	tx.Cancel(checking)
	tx.Cancel(playing)
	if r.Analysis == nil {
		withdrawRequest(tx)
	}
}
