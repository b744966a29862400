// Package perm names the permission nodes of chess, which a command and its buttons share.
// It imports no other package of chess.
package perm

import "github.com/parlormc/parlor/pkg/game"

// The nodes for playing.
const (
	Play         = "chess.play"
	Challenge    = "chess.challenge"
	Invite       = "chess.invite"
	PlayComputer = "chess.ai"
	SetClock     = "chess.clock"
	SetUp        = "chess.setup"
	Accept       = "chess.accept"
	Decline      = "chess.decline"
	Move         = "chess.move"
	Draw         = "chess.draw"
	TakeBack     = "chess.takeback"
	Resign       = "chess.resign"
	Watch        = "chess.watch"
	View         = "chess.view"
	Leave        = "chess.leave"
	List         = "chess.list"
	FEN          = "chess.fen"
	Games        = "chess.games"
	PGN          = "chess.pgn"
	Top          = "chess.top"
	Stats        = "chess.stats"
	Help         = "chess.help"
	Abort        = "chess.abort"
	Archive      = "chess.archive"
)

// The nodes for building boards.
const (
	CreateBoard = "chess.board.create"
	ListBoards  = "chess.board.list"
	Teleport    = "chess.board.tp"
	Restyle     = "chess.board.restyle"
	Redraw      = "chess.board.redraw"
	DeleteBoard = "chess.board.delete"
	Confirm     = "chess.board.confirm"
	Reload      = "chess.reload"
	Design      = "chess.design"
)

// The nodes for tables and leaderboards.
const (
	AdoptTable  = "chess.table.adopt"
	LabelTable  = "chess.table.label"
	SetChair    = "chess.table.chair"
	CheckTable  = "chess.table.check"
	ListTables  = "chess.table.list"
	RemoveTable = "chess.table.remove"
	Leaderboard = "chess.leaderboard"
)

// Action is what a button does, on a board's panel or in a menu.
type Action func(game.Tx, game.Sender) error

// Require wraps an action so that it is refused to those who lack a permission.
func Require(node string, act Action) Action {
	return func(tx game.Tx, sender game.Sender) error {
		if !sender.Has(node) {
			return game.T("You need the permission <0> to do that.", node)
		}
		return act(tx, sender)
	}
}
