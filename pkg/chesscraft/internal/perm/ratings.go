package perm

// The nodes of the commands that change the standings.
const (
	Void   = "chess.void"
	Reset  = "chess.reset"
	Season = "chess.season"
)
