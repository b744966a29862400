package stylecfg

// checkFit blames the board's file, where the remedy is a single number.
func checkFit(style Style, board section) {
	var tallest, widest string
	var height, width int
	for _, letter := range pieceLetters() {
		// Both sides are built from one shape.
		model, ok := style.Set.White[letter]
		if !ok {
			continue
		}
		size := model.Size()
		if size.Y >= height {
			tallest, height = pieceNames()[letter], size.Y
		}
		if across := max(size.X, size.Z); across >= width {
			widest, width = pieceNames()[letter], across
		}
	}
	check := func(key string, room int, piece string, need int, measure string) {
		if room > 0 && need > room {
			board.problems.add(board.find(key).line,
				"%s: %d is too small for the %s of the set %s, which is %d blocks %s: use at least %d, or another piece_style",
				key, room, piece, style.Set.Name, need, measure, need)
		}
	}
	check("height", style.Board.Height, tallest, height, "tall")
	check("square_size", style.Board.SquareSize, widest, width, "wide")
}
