package perm

// The nodes for puzzles.
const (
	Puzzle      = "chess.puzzle"
	PuzzleStats = "chess.puzzle.stats"
)
