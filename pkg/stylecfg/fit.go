package stylecfg

import "github.com/parlormc/parlor/pkg/voxel"

// extent is the most blocks that a set's pieces measure one way, and a piece that does.
type extent struct {
	blocks int
	piece  string
}

func (s Set) extents() (width, height extent) {
	for _, letter := range pieceLetters() {
		for _, model := range []*voxel.Volume{s.White[letter], s.Black[letter]} {
			if model == nil {
				continue
			}
			size := model.Size()
			if size.Y >= height.blocks {
				height = extent{size.Y, pieceNames()[letter]}
			}
			if across := max(size.X, size.Z); across >= width.blocks {
				width = extent{across, pieceNames()[letter]}
			}
		}
	}
	return width, height
}

// checkFit blames the board's file, where the remedy is a single number.
func checkFit(style Style, board section, strict bool) {
	const tooSmall = "%s: %d is too small for the %s of the set %s, which is %d blocks %s: use at least %d, or another piece_style"
	width, height := style.Set.extents()
	if room := style.Board.Height; room > 0 && height.blocks > room {
		board.problems.add(board.find("height").line, tooSmall, "height", room, height.piece, style.Set.Name, height.blocks, "tall", height.blocks)
	}
	line, touching := board.find("square_size").line, board.problems.warn
	if strict {
		touching = board.problems.add
	}
	switch room := style.Board.SquareSize; {
	case room == 0:
	case width.blocks > room:
		board.problems.add(line, tooSmall, "square_size", room, width.piece, style.Set.Name, width.blocks, "wide", width.blocks+1)
	case width.blocks == room:
		touching(line, "square_size: %d is exactly as wide as the %s of the set %s, so pieces can touch: use at least %d, or another piece_style",
			room, width.piece, style.Set.Name, room+1)
	}
}
