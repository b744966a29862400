// Package perm names the permission nodes of chess, which a command and its buttons share.
// It imports no other package of chess.
package perm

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
	Hint         = "chess.hint"
	Adjourn      = "chess.adjourn"
	Resume       = "chess.resume"
	Rematch      = "chess.rematch"
	Claim        = "chess.claim"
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
	CreateBoard  = "chess.board.create"
	ListBoards   = "chess.board.list"
	Teleport     = "chess.board.tp"
	BoardOptions = "chess.board.options"
	Restyle      = "chess.board.restyle"
	Redraw       = "chess.board.redraw"
	DeleteBoard  = "chess.board.delete"
	Confirm      = "chess.board.confirm"
	Reload       = "chess.reload"
	Design       = "chess.design"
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
