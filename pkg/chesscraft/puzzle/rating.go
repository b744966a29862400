package puzzle

// rating estimates how hard the solution is for a person to find, on lichess's
// scale. The weights are rounded from a least-squares fit to 300 of its puzzles.
func (l Line) rating() int {
	rating := 400 + 250*min(l.Length(), 4) + 230*min(l.count(Line.isQuiet), 2) + 10*len(l.Positions[1].Legal())
	if l.Mates() {
		rating -= 220
	}
	if first := l.Moves[1]; sign(first.To.Rank()-first.From.Rank()) == -forward(l.Solver()) {
		rating += 130
	}
	// Players learn these two patterns first.
	if l.count(Line.forks)+l.count(Line.matesOnBackRank) > 0 {
		rating -= 240
	}
	return rating
}
